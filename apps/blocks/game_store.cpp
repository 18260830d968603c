#include "apps/blocks/game_store.hpp"

#include "apps/platform/system/write_file.hpp"
#include "apps/storage/database.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>

namespace tumblegrid::blocks {
namespace {

// A finished game has a replay_name; an unfinished one has its replay in saved_game.
constexpr std::array gameMigrations{R"(
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL,
        board TEXT NOT NULL, rules TEXT NOT NULL, goal TEXT NOT NULL, variant TEXT NOT NULL,
        player TEXT NOT NULL, ending TEXT NOT NULL,
        score INTEGER NOT NULL, lines INTEGER NOT NULL, pieces INTEGER NOT NULL, ticks INTEGER NOT NULL,
        replay_name TEXT NOT NULL, saved_game TEXT NOT NULL);
)"};

std::int64_t insertGame(Database& database, const GameCard& card, std::string_view savedGame,
                        std::int64_t replaces) {
    const GameCard::Category& category = card.category;
    std::int64_t id = 0;
    database.transaction([&] {
        database.run("DELETE FROM games WHERE id = ? AND replay_name = ''", replaces);
        database.run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", card.time,
                     category.board, category.rules, category.goal, category.variant, card.player,
                     card.ending, card.score, card.lines, card.pieces, card.ticks, card.replayName,
                     savedGame);
        id = database.lastId();
    });
    return id;
}

/// Readable, in order of time, and different for games that end in the same second.
std::string freshReplayName(const std::filesystem::path& folder, const GameCard& card) {
    const std::string stem = fmt::format("{}-{}-{}-{}", card.date("%Y-%m-%d-%H%M%S"),
                                         card.category.board.substr(0, card.category.board.find(':')),
                                         card.category.goal, getpid());
    std::string name = stem + std::string(replayExtension);
    for (int copy = 2; exists(folder / name); ++copy)
        name = fmt::format("{}-{}{}", stem, copy, replayExtension);
    return name;
}

} // namespace

GameStore::GameStore(std::filesystem::path folder, std::function<void(const std::string&)> setAside)
    : m_folder(std::move(folder)), m_setAside(std::move(setAside)) {}

void GameStore::use(bool writes, const std::function<void(Database&)>& work) const {
    const std::filesystem::path file = m_folder / "games.db";
    const auto attempt = [&] {
        if (std::error_code ignored; !writes && !exists(file, ignored))
            return;
        Database database(file, gameMigrations);
        work(database);
    };
    try {
        attempt();
    } catch (const DamagedData& damage) {
        m_setAside(fmt::format("{}. It was set aside as {}; the replays are untouched.", damage.what(),
                               setAside(file).filename().string()));
        attempt();
    }
}

std::vector<GameCard> GameStore::list(bool finished) const {
    std::vector<GameCard> cards;
    use(false, [&](Database& database) {
        std::vector<GameCard> read;
        for (auto row = database.query(
                 "SELECT board, rules, goal, variant, player, ending, score, lines, pieces, ticks,"
                 " id, time, replay_name FROM games WHERE (replay_name != '') = ? ORDER BY id DESC",
                 finished ? 1 : 0);
             row.next();) {
            const auto small = [&](int column) { return static_cast<int>(row.integer(column)); };
            read.push_back({{row.text(0), row.text(1), row.text(2), row.text(3)},
                            row.text(4),
                            row.text(5),
                            row.integer(6),
                            small(7),
                            small(8),
                            small(9),
                            row.integer(10),
                            row.integer(11),
                            row.text(12)});
        }
        cards = std::move(read);
    });
    return cards;
}

std::vector<GameCard> GameStore::history() const {
    return list(true);
}

std::vector<GameCard> GameStore::unfinished() const {
    return list(false);
}

GameCard GameStore::finish(GameCard card, const Replay& replay, std::int64_t replaces) {
    // The file comes first: a crash in between leaves a spare replay, not a record without one.
    card.time = std::time(nullptr);
    create_directories(replayFolder());
    card.replayName = freshReplayName(replayFolder(), card);
    writeAtomically(replayFolder() / card.replayName, formatReplay(replay));
    use(true, [&](Database& database) { card.id = insertGame(database, card, "", replaces); });
    return card;
}

std::int64_t GameStore::keep(const GameCard& card, const Replay& replay, std::int64_t replaces) {
    GameCard kept = card;
    kept.time = std::time(nullptr);
    const std::string text = formatReplay(replay);
    use(true, [&](Database& database) { kept.id = insertGame(database, kept, text, replaces); });
    return kept.id;
}

Replay GameStore::replayOf(const GameCard& card) const {
    if (!card.replayName.empty()) {
        const std::filesystem::path file = replayFolder() / std::filesystem::path(card.replayName).filename();
        return parseReplay(readText(file, maxReplayFileBytes), file.string());
    }
    std::string text;
    use(false, [&](Database& database) {
        if (auto row = database.query("SELECT saved_game FROM games WHERE id = ?", card.id); row.next())
            text = row.text(0);
    });
    if (text.empty())
        throw std::runtime_error("That game is no longer saved: another copy of Tumblegrid went on with it.");
    return parseReplay(text, "the saved game");
}

void GameStore::remove(const GameCard& card) {
    use(false, [&](Database& database) { database.run("DELETE FROM games WHERE id = ?", card.id); });
    if (!card.replayName.empty())
        std::filesystem::remove(replayFolder() / std::filesystem::path(card.replayName).filename());
}

} // namespace tumblegrid::blocks
