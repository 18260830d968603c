#include "apps/blocks/store/practice_store.hpp"

#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <array>
#include <ctime>
#include <utility>

namespace tumblegrid::blocks {
namespace {

// A set-up is stored as a replay of no ticks, which holds all that a game starts from and has its own version
// number.
constexpr std::array practiceMigrations{R"(
    CREATE TABLE set_ups (name TEXT NOT NULL UNIQUE, time INTEGER NOT NULL, replay TEXT NOT NULL);
    CREATE TABLE drills_passed (name TEXT NOT NULL UNIQUE, time INTEGER NOT NULL);
)"};

} // namespace

PracticeStore::PracticeStore(const std::filesystem::path& folder, DataFile::Listener setAside)
    : m_file(folder / "practice.db", practiceMigrations, std::move(setAside)) {}

std::vector<PracticeStore::Entry> PracticeStore::setUps() const {
    std::vector<Entry> entries;
    m_file.use(Database::quickRead, [&](Database& database) {
        entries.clear();
        for (auto row = database.query("SELECT name, time FROM set_ups WHERE name != '' ORDER BY rowid DESC");
             row.next();)
            entries.push_back({row.text(0), row.integer(1)});
    });
    return entries;
}

std::optional<MatchSetup> PracticeStore::setUp(const std::string& name) const {
    std::optional<std::string> text;
    m_file.use(Database::quickRead, [&](Database& database) {
        if (auto row = database.query("SELECT replay FROM set_ups WHERE name = ?", name); row.next())
            text = row.text(0);
    });
    return text ? std::optional(parseReplay(*text, tr("the set-up")).setup) : std::nullopt;
}

void PracticeStore::keep(const std::string& name, const MatchSetup& setup) const {
    const std::string text = formatReplay({.setup = setup, .checksums = {0}});
    m_file.use({}, [&](Database& database) {
        database.run("INSERT OR REPLACE INTO set_ups VALUES (?, ?, ?)", name, std::time(nullptr), text);
    });
}

void PracticeStore::remove(const std::string& name) const {
    m_file.use({}, [&](Database& database) { database.run("DELETE FROM set_ups WHERE name = ?", name); });
}

std::set<std::string> PracticeStore::passedDrills() const {
    std::set<std::string> names;
    m_file.use(Database::quickRead, [&](Database& database) {
        for (auto row = database.query("SELECT name FROM drills_passed"); row.next();)
            names.insert(row.text(0));
    });
    return names;
}

void PracticeStore::pass(const std::string& drill) const {
    m_file.use({}, [&](Database& database) {
        database.run("INSERT OR IGNORE INTO drills_passed VALUES (?, ?)", drill, std::time(nullptr));
    });
}

} // namespace tumblegrid::blocks
