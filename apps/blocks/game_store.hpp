#pragma once

#include "apps/blocks/game_card.hpp"
#include "apps/platform/system/file_lock.hpp"
#include "apps/storage/data_file.hpp"
#include "libgrid/match/recording.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::blocks {

/// The one place that a game has in the store, through all its saves, endings and undos.
struct GameSlot {
    std::int64_t id = 0; ///< 0 until it is first stored.
    std::int64_t time = 0;
    std::string replayName;        ///< Where its replay is, or will be.
    std::optional<FileLock> claim; ///< Keeps other copies of the program from an unfinished game.
};

/// The block games of one data folder: games.db lists them and holds the unfinished ones, and each
/// finished one has a file under replays/.
///
/// Every call opens the database afresh, so any thread and any number of programs may use it at once.
/// Calls throw std::runtime_error, with nothing stored harmed, if the disk is full or read-only or the
/// database is from a newer version.
class GameStore {
public:
    /// `setAside` hears when a damaged database has been renamed and an empty one has taken its place.
    GameStore(std::filesystem::path folder, std::function<void(const std::string&)> setAside);

    /// Newest first. These give up soon if the database is locked.
    std::vector<GameCard> history() const;
    std::vector<GameCard> unfinished() const;
    std::vector<GameCard> historyOf(const GameCard::Category& category) const;

    /// Takes up an unfinished game. Throws if another copy of the program is playing it.
    GameSlot claim(const GameCard& card) const;

    /// Adds a game to the history, in place of whatever the slot held.
    GameCard finish(GameCard card, const Replay& replay, GameSlot& slot);

    /// Keeps an unfinished game, likewise.
    void keep(GameCard card, const Replay& replay, GameSlot& slot);

    /// Of a card from either list.
    Replay replayOf(const GameCard& card) const;
    void remove(const GameCard& card);

    std::filesystem::path replayFolder() const { return m_folder / "replays"; }

private:
    template <class... Values>
    std::vector<GameCard> list(const std::string& condition, const Values&... values) const;
    void store(GameCard& card, std::string_view savedGame, GameSlot& slot);

    std::filesystem::path m_folder;
    DataFile m_games;
};

/// Throws InputError.
Replay readReplay(const std::filesystem::path& file);

/// Writes a replay, unless it is past a limit and could not be read back. Throws std::runtime_error.
void writeReplay(const std::filesystem::path& file, const Replay& replay);

} // namespace tumblegrid::blocks
