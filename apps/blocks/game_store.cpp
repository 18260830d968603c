#include "apps/blocks/game_store.hpp"

#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>

#include <array>
#include <ctime>
#include <random>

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

/// Readable, and in order of time.
std::string replayNameOf(const GameCard& card, std::int64_t number) {
    return fmt::format("{}-{}-{}-{}{}", card.date("%Y-%m-%d-%H%M%S"),
                       card.category.board.substr(0, card.category.board.find(':')), card.category.goal,
                       number, replayExtension);
}

} // namespace

GameStore::GameStore(std::filesystem::path folder, std::function<void(const std::string&)> setAside)
    : m_folder(std::move(folder)),
      m_games(m_folder / "games.db", gameMigrations, [tell = std::move(setAside)](const std::string& notice) {
          tell(notice + "; the replays are untouched.");
      }) {}

template <class... Values>
std::vector<GameCard> GameStore::list(const std::string& condition, const Values&... values) const {
    std::vector<GameCard> cards;
    m_games.use(Database::glance, [&](Database& database) {
        cards.clear();
        for (auto row = database.query(
                 "SELECT board, rules, goal, variant, player, ending, score, lines, pieces, ticks,"
                 " id, time, replay_name FROM games WHERE " +
                     condition + " ORDER BY id DESC",
                 values...);
             row.next();) {
            const auto small = [&](int column) { return static_cast<int>(row.integer(column)); };
            cards.push_back({{row.text(0), row.text(1), row.text(2), row.text(3)},
                             row.text(4),
                             row.text(5),
                             row.integer(6),
                             small(7),
                             small(8),
                             small(9),
                             row.integer(10),
                             row.integer(11),
                             std::filesystem::path(row.text(12)).filename().string()});
        }
    });
    return cards;
}

std::vector<GameCard> GameStore::history() const {
    return list("replay_name != ''");
}

std::vector<GameCard> GameStore::unfinished() const {
    return list("replay_name = ''");
}

std::vector<GameCard> GameStore::historyOf(const GameCard::Category& category) const {
    return list("replay_name != '' AND (board, rules, goal, variant) = (?, ?, ?, ?)", category.board,
                category.rules, category.goal, category.variant);
}

GameSlot GameStore::claim(const GameCard& card) const {
    // The name follows from the saved game, so a replay whose record was never made is replaced, not doubled.
    const std::filesystem::path name = std::filesystem::path(replayNameOf(card, card.id)).filename();
    GameSlot slot{card.id, card.time, name.string(),
                  FileLock::tryFor(m_folder / fmt::format("game-{}", card.id))};
    if (!slot.claim)
        throw StorageUnavailable("That game is open in another window of Tumblegrid.");
    return slot;
}

void GameStore::store(GameCard& card, std::string_view savedGame, GameSlot& slot) {
    const GameCard::Category& category = card.category;
    GameSlot next;
    m_games.use({.writes = true}, [&](Database& database) {
        database.transaction([&] {
            // The time tells it from the game that has its id in a database that was started afresh.
            database.run("DELETE FROM games WHERE id = ? AND time = ?", slot.id, slot.time);
            database.run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", card.time,
                         category.board, category.rules, category.goal, category.variant, card.player,
                         card.ending, card.score, card.lines, card.pieces, card.ticks, card.replayName,
                         savedGame);
            card.id = database.lastId();
            next = {card.id, card.time, savedGame.empty() ? card.replayName : replayNameOf(card, card.id)};
            if (!savedGame.empty())
                next.claim = FileLock::tryFor(m_folder / fmt::format("game-{}", card.id));
        });
    });
    slot = next;
}

GameCard GameStore::finish(GameCard card, const Replay& replay, GameSlot& slot) {
    card.time = std::time(nullptr);
    if (slot.replayName.empty())
        slot.replayName = replayNameOf(card, std::random_device{}());
    card.replayName = slot.replayName;
    // The file comes first: a crash in between leaves a replay without a record, not the reverse.
    makePrivateFolder(replayFolder());
    writeReplay(replayFolder() / card.replayName, replay);
    store(card, "", slot);
    return card;
}

void GameStore::keep(GameCard card, const Replay& replay, GameSlot& slot) {
    card.time = std::time(nullptr);
    const std::string ended = slot.replayName; // It is there if an ending was undone.
    store(card, formatReplay(replay), slot);
    if (std::error_code ignored; !ended.empty())
        std::filesystem::remove(replayFolder() / ended, ignored);
}

Replay GameStore::replayOf(const GameCard& card) const {
    if (!card.replayName.empty())
        return readReplay(replayFolder() / card.replayName);
    std::string text;
    m_games.use(Database::glance, [&](Database& database) {
        if (auto row = database.query("SELECT saved_game FROM games WHERE id = ?", card.id); row.next())
            text = row.text(0);
    });
    if (text.empty())
        throw std::runtime_error("That game is no longer saved: another copy of Tumblegrid went on with it.");
    return parseReplay(text, "the saved game");
}

void GameStore::remove(const GameCard& card) {
    const GameSlot slot = claim(card);
    m_games.use({.writes = true},
                [&](Database& database) { database.run("DELETE FROM games WHERE id = ?", card.id); });
    if (!card.replayName.empty())
        std::filesystem::remove(replayFolder() / card.replayName);
}

Replay readReplay(const std::filesystem::path& file) {
    return parseReplay(readText(file, maxReplayFileBytes), file.string());
}

void writeReplay(const std::filesystem::path& file, const Replay& replay) {
    const std::string text = formatReplay(replay);
    try {
        if (text.size() > maxReplayFileBytes)
            throw InputError(fmt::format("too large: the limit is {} MB", maxReplayFileBytes >> 20));
        parseReplay(text, "replay");
    } catch (const InputError& error) {
        throw std::runtime_error(
            fmt::format("{}: not written, since it could not be read back: {}", file.string(), error.what()));
    }
    writeAtomically(file, text);
}

} // namespace tumblegrid::blocks
