#include "apps/jigsaw/shelf/solve_times.hpp"

#include "apps/storage/data_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <array>
#include <chrono>

namespace tumblegrid::jigsaw {
namespace {

constexpr std::array solveTimesMigrations{R"(
    CREATE TABLE solved (id INTEGER PRIMARY KEY, title, seed, count, cut_style, rotate, seconds, solved_at,
                         UNIQUE (seed, count, seconds));
    CREATE TABLE note (name PRIMARY KEY, value);
)",
                                          R"(
    ALTER TABLE solved ADD picture DEFAULT '';
    ALTER TABLE solved ADD daily DEFAULT '';
    ALTER TABLE solved ADD together DEFAULT '';
)"};

void insertTime(Database& database, const SolvedTime& time) {
    database.run("INSERT OR IGNORE INTO solved VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", time.title,
                 time.seed, time.count, static_cast<int>(time.cut), time.rotate, time.seconds, time.solvedAt,
                 time.picture, time.daily, time.together);
}

} // namespace

void SolveTimes::read(const char* query, const std::function<void(const Statement&)>& use) const {
    if (std::error_code ignored; !exists(m_file, ignored))
        return;
    const Database database(m_file, solveTimesMigrations, Database::quickRead);
    for (Statement row = database.query(query); row.next();)
        use(row);
}

std::string SolveTimes::write(const std::function<void(Database&)>& work) const {
    const auto change = [&](Database& database) { database.transaction([&] { work(database); }); };
    const auto startAnew = [&](Database& database) {
        work(database);
        for (const SolvedTime& time : m_recover())
            insertTime(database, time);
    };
    const auto aside =
        DataFile(m_file, solveTimesMigrations).use({.timeout = std::chrono::seconds(1)}, change, startAnew);
    return aside ? tr("The jigsaws' records were damaged, and are set aside as {}. The best time of each "
                      "jigsaw on the shelf is back in Records.",
                      aside->string())
                 : "";
}

std::string SolveTimes::repair() const {
    try {
        if (std::error_code ignored; !times().empty() || exists(m_file, ignored) || m_recover().empty())
            return {};
    } catch (const DamagedData&) { // NOLINT(bugprone-empty-catch): writing meets the same damage
    }
    return write([](Database& database) {
        for (Statement row = database.query("SELECT * FROM solved"); row.next();) {
        }
    });
}

std::vector<SolvedTime> SolveTimes::times() const {
    std::vector<SolvedTime> times;
    read("SELECT title, seed, count, cut_style, rotate, seconds, solved_at, id, picture, daily, together "
         "FROM solved ORDER BY id",
         [&](const Statement& row) {
             const int style =
                 std::clamp(static_cast<int>(row.integer(3)), 0, static_cast<int>(CutStyle::Irregular));
             times.push_back({row.text(0), static_cast<std::uint64_t>(row.integer(1)),
                              static_cast<int>(row.integer(2)), static_cast<CutStyle>(style),
                              row.integer(4) != 0, std::clamp(row.real(5), 0.0, 1e9), row.integer(6),
                              row.integer(7), row.text(8), row.text(9), row.text(10)});
         });
    return times;
}

std::string SolveTimes::add(const SolvedTime& time) const {
    return write([&](Database& database) { insertTime(database, time); });
}

void SolveTimes::remove(std::int64_t id) const {
    write([&](Database& database) { database.run("DELETE FROM solved WHERE id = ?", id); });
}

SolveTimes::Notes SolveTimes::notes() const {
    Notes notes;
    read("SELECT name, value FROM note", [&](const Statement& row) { notes[row.text(0)] = row.text(1); });
    return notes;
}

std::string SolveTimes::note(const Notes& notes) const {
    return write([&](Database& database) {
        for (const auto& [name, value] : notes)
            database.run("INSERT OR REPLACE INTO note VALUES (?, ?)", name, value);
    });
}

} // namespace tumblegrid::jigsaw
