#include "apps/blocks/store/game_store.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/store/replay_files.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/replay/file/journal.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/parallel_for.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <iterator>
#include <random>
#include <unordered_map>

namespace tumblegrid::blocks {
namespace {

// A finished game has a replay_name. An unfinished one has the name of its file in saved_game, where version
// 1 had the whole replay. Such a row stays as it is until its game is next saved.
constexpr std::array gameMigrations{R"(
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL,
        board TEXT NOT NULL, rules TEXT NOT NULL, goal TEXT NOT NULL, variant TEXT NOT NULL,
        player TEXT NOT NULL, ending TEXT NOT NULL,
        score INTEGER NOT NULL, lines INTEGER NOT NULL, pieces INTEGER NOT NULL, ticks INTEGER NOT NULL,
        replay_name TEXT NOT NULL, saved_game TEXT NOT NULL);
)",
                                    "-- The columns stay the same."};

/// An SQL expression for the name of a row's file. Its last case invents a name for an unfinished game of
/// version 1.
const std::string nameOfRow =
    "CASE WHEN replay_name != '' THEN replay_name WHEN saved_game LIKE '%.tumble' THEN saved_game"
    " ELSE printf('%s-%s-%d.tumble', strftime('%Y-%m-%d-%H%M%S', time, 'unixepoch'), goal, id) END";

/// A file's name begins with the date of its first save, so that the names sort by time.
constexpr const char* dateInName = "%Y-%m-%d-%H%M%S";

std::string newReplayName(const GameRecord& record) {
    return fmt::format("{}-{}-{}-{}{}", localDate(std::time(nullptr), dateInName),
                       record.category.board.substr(0, record.category.board.find(':')), record.category.goal,
                       std::random_device{}(), replayExtension);
}

void deleteRow(Database& database, const std::string& name) {
    database.run("DELETE FROM games WHERE " + nameOfRow + " = ?", name);
}

void insertRow(Database& database, const GameRecord& record) {
    const GameRecord::Category& category = record.category;
    database.run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", record.time,
                 category.board, category.rules, category.goal, category.variant, record.player,
                 record.ending, record.score, record.lines, record.pieces, record.ticks,
                 record.unfinished ? "" : record.replayName, record.unfinished ? record.replayName : "");
}

/// For the name of each listed game, whether its row calls it unfinished.
using Listing = std::unordered_map<std::string, bool>;

Listing listingOf(const Database& database) {
    Listing listing;
    for (auto row = database.query("SELECT " + nameOfRow + ", replay_name = '' FROM games"); row.next();)
        listing.emplace(row.text(0), row.integer(1) != 0);
    return listing;
}

/// Builds the record of a replay file. Empty if the file is not one of the store's, or cannot be read.
std::optional<GameRecord> recordOfFile(const std::filesystem::path& file, bool unfinished) try {
    const std::optional<std::int64_t> time = parseLocalDate(file.filename().string(), dateInName);
    if (std::error_code ignored; !time || !is_regular_file(file, ignored))
        return std::nullopt;
    const Replay replay = readReplay(file);
    // A recorded track already holds the result, and physics is slow to simulate.
    GameRecord record = recordOf(replay.setup, replay.track.empty() ? verify(replay, makeBoard).outcome
                                                                    : recordedOutcome(replay));
    record.time = *time;
    record.replayName = file.filename().string();
    record.unfinished = unfinished;
    return record;
} catch (const InputError&) {
    return std::nullopt;
}

/// Reads the files on all cores, since there may be thousands.
std::vector<std::optional<GameRecord>> recordsOfFiles(const std::vector<std::filesystem::path>& files,
                                                      bool unfinished) {
    std::vector<std::optional<GameRecord>> records(files.size());
    parallelFor(files.size(), processorCount(),
                [&](std::size_t index) { records[index] = recordOfFile(files[index], unfinished); });
    return records;
}

} // namespace

GameRecord recordOf(const MatchSetup& setup, const Outcome& outcome) {
    const BoardChoice& board = setup.sides.front().board;
    return GameRecord::of(setup, outcome, !board.backend.empty() && !tumblesOn(board));
}

GameRecord recordOf(const Match& match) {
    Outcome outcome(match.sides()); // Without the history, which is slow to copy in a long game.
    for (int side = 0; side < match.sides(); ++side)
        match.describe(side, outcome[side].snapshot);
    return recordOf(match.setup(), outcome);
}

GameStore::GameStore(std::filesystem::path folder, std::function<void(const std::string&)> setAside)
    : m_folder(std::move(folder)),
      m_games(m_folder / "games.db", gameMigrations,
              [notify = std::move(setAside)](const std::string& notice) {
                  notify(tr("{}; your games are listed again from their replays.", notice));
              }) {}

void GameStore::indexUnlisted(bool unfinished) const {
    std::vector<std::filesystem::path> files;
    for (const FolderEntry& entry : entriesOf(folderOf(unfinished)))
        if (entry.path.extension() == replayExtension)
            files.push_back(entry.path);
    if (files.empty() || !whyUnwritable(m_folder / "games.db").empty())
        return;
    Listing listing;
    // A database from a backup may still list a game in the folder that it has since left.
    const auto isListed = [&](const std::string& name) {
        const auto row = listing.find(name);
        return row != listing.end() && (row->second == unfinished || exists(folderOf(row->second) / name));
    };
    m_games.use(Database::quickRead, [&](Database& database) { listing = listingOf(database); });
    std::erase_if(files, [&](const auto& file) { return isListed(file.filename().string()); });
    if (files.empty())
        return;
    std::ranges::sort(files);
    std::vector<std::optional<GameRecord>> records = recordsOfFiles(files, unfinished);
    std::erase(records, std::nullopt);
    if (records.empty())
        return;
    m_games.use({}, [&](Database& database) {
        database.transaction([&] {
            // Another copy of the program may have changed the list meanwhile.
            listing = listingOf(database);
            for (const std::optional<GameRecord>& record : records) {
                if (isListed(record->replayName) || !exists(folderOf(unfinished) / record->replayName))
                    continue;
                if (listing.contains(record->replayName))
                    deleteRow(database, record->replayName);
                insertRow(database, *record);
            }
        });
    });
}

template <class... Values>
std::vector<GameRecord> GameStore::list(bool unfinished, const std::string& condition,
                                        const Values&... values) const {
    try {
        indexUnlisted(unfinished);
    } catch (const StorageUnavailable&) { // NOLINT(bugprone-empty-catch)
        // On a full disk, the games that are listed already can still be shown.
    }
    std::vector<GameRecord> records;
    m_games.use(Database::quickRead, [&](Database& database) {
        records.clear();
        for (auto row = database.query(
                 fmt::format(
                     "SELECT board, rules, goal, variant, player, ending, score, lines, pieces, ticks,"
                     " id, time, {} FROM games WHERE replay_name {} '' AND {}"
                     " ORDER BY time DESC, id DESC",
                     nameOfRow, unfinished ? "=" : "!=", condition),
                 values...);
             row.next();) {
            const auto small = [&](int column) { return static_cast<int>(row.integer(column)); };
            records.push_back({{row.text(0), row.text(1), row.text(2), row.text(3)},
                               row.text(4),
                               row.text(5),
                               row.integer(6),
                               small(7),
                               small(8),
                               small(9),
                               row.integer(10),
                               row.integer(11),
                               std::filesystem::path(row.text(12)).filename().string(),
                               unfinished});
        }
    });
    return records;
}

std::vector<GameRecord> GameStore::history() const {
    return list(false, "TRUE");
}

std::vector<GameRecord> GameStore::unfinished() const {
    std::vector<GameRecord> records = list(true, "TRUE");
    const auto hasFile = [&](bool unfinished, const GameRecord& record) {
        std::error_code ignored;
        return exists(folderOf(unfinished) / record.replayName, ignored);
    };
    // These have ended since a database from a backup listed them.
    std::erase_if(records,
                  [&](const GameRecord& record) { return !hasFile(true, record) && hasFile(false, record); });
    for (const GameRecord& record : records)
        if (!hasFile(true, record))
            copyToFile(record);
    return records;
}

/// Version 1 of the database held unfinished games itself. With a file, such a game outlives damage too.
void GameStore::copyToFile(const GameRecord& record) const {
    try {
        if (const std::string text = savedGameColumnOf(record); !text.empty() && text != record.replayName) {
            makePrivateFolder(folderOf(true));
            writeAtomically(folderOf(true) / record.replayName, text);
        }
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch)
        // In a read-only folder, the game still opens from its row.
    }
}

std::string GameStore::savedGameColumnOf(const GameRecord& record) const {
    std::string text;
    m_games.use(Database::quickRead, [&](Database& database) {
        if (auto row = database.query("SELECT saved_game FROM games WHERE id = ?", record.id); row.next())
            text = row.text(0);
    });
    return text;
}

std::vector<GameRecord> GameStore::historyOf(const GameRecord::Category& category) const {
    return list(false, "(board, rules, goal, variant) = (?, ?, ?, ?)", category.board, category.rules,
                category.goal, category.variant);
}

std::vector<GameRecord> GameStore::dailyTries() const {
    const std::string condition = "variant LIKE '%daily %'";
    std::vector<GameRecord> games = list(false, condition);
    std::ranges::move(list(true, condition), std::back_inserter(games));
    std::erase_if(games, [](const GameRecord& game) { return !game.category.day(); });
    return games;
}

GameSlot GameStore::claim(const GameRecord& record) const {
    GameSlot slot{record.replayName, record.unfinished, FileLock::tryFor(m_folder / record.replayName)};
    if (!slot.claim)
        throw StorageUnavailable(tr("That game is open in another window of Tumblegrid."));
    return slot;
}

void GameStore::index(GameRecord& record, const GameSlot& slot) {
    if (record.time == 0)
        record.time = std::time(nullptr);
    record.replayName = slot.replayName;
    record.unfinished = slot.unfinished;
    m_games.use({}, [&](Database& database) {
        database.transaction([&] {
            deleteRow(database, record.replayName);
            insertRow(database, record);
            record.id = database.lastId();
        });
    });
}

/// The new file is written first and the old one removed last, so a crash at any point leaves the game
/// listed.
GameRecord GameStore::store(GameRecord record, GameSlot& slot, bool unfinished,
                            const std::function<void(const std::filesystem::path&)>& write) {
    makePrivateFolder(folderOf(unfinished));
    if (slot.replayName.empty())
        slot.replayName = newReplayName(record);
    if (unfinished && !slot.claim)
        slot.claim = FileLock::tryFor(m_folder / slot.replayName);
    write(folderOf(unfinished) / slot.replayName);
    slot.unfinished = unfinished;
    index(record, slot);
    std::error_code ignored;
    std::filesystem::remove(folderOf(!unfinished) / slot.replayName, ignored);
    if (!unfinished)
        slot.claim.reset();
    return record;
}

GameRecord GameStore::finish(GameRecord record, const Replay& replay, GameSlot& slot) {
    return store(std::move(record), slot, false, [&](const auto& file) { writeReplay(file, replay); });
}

void GameStore::keep(GameRecord record, const Replay& replay, GameSlot& slot) {
    MatchSetup players = replay.setup;
    for (Side& side : players.sides)
        if (!side.program.empty()) // The game may be resumed from another working folder.
            side.program = fullPathOf(side.program).string();
    store(std::move(record), slot, true,
          [&](const auto& file) { writeAtomically(file, formatReplay(replay) + formatPlayers(players)); });
}

void GameStore::retireShortGames(const GameRecord::Category& category) {
    for (const GameRecord& record : unfinished()) {
        if (record.category != category || record.ticks > longGameTicks)
            continue;
        if (GameSlot slot{record.replayName, true, FileLock::tryFor(m_folder / record.replayName)};
            slot.claim)
            finish(record, replayOf(record), slot);
    }
}

void GameStore::extend(GameRecord record, const Continuation& part, const GameSlot& slot) {
    extendReplay(folderOf(slot.unfinished) / slot.replayName, part);
    index(record, slot);
}

Replay GameStore::replayOf(const GameRecord& record) const {
    const std::filesystem::path file = folderOf(record.unfinished) / record.replayName;
    if (!record.unfinished || exists(file))
        return readReplay(file);
    const std::string text = savedGameColumnOf(record);
    if (text == record.replayName)
        throw std::runtime_error(tr("That game's file is gone: {}", file.string()));
    if (text.empty())
        throw std::runtime_error(
            tr("That game is no longer saved: another copy of Tumblegrid went on with it."));
    return parseReplay(text, tr("the saved game"));
}

/// The file is removed before the row, or the game would be listed again from the file.
void GameStore::remove(const GameSlot& slot) {
    std::filesystem::remove(folderOf(slot.unfinished) / slot.replayName);
    m_games.use({}, [&](Database& database) {
        database.run("DELETE FROM games WHERE (replay_name = '') = ? AND " + nameOfRow + " = ?",
                     slot.unfinished, slot.replayName);
    });
}

} // namespace tumblegrid::blocks
