#pragma once

#include "apps/platform/system/file_lock.hpp"
#include "apps/storage/data_file.hpp"
#include "libgrid/match/match.hpp"
#include "libgrid/records/game_record.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// GameRecord::of(), for the engines of this build.
GameRecord recordOf(const MatchSetup& setup, const Outcome& outcome);
GameRecord recordOf(const Match& match);

/// An unfinished game that has run for longer than this stays unfinished, whatever is played after it.
inline constexpr int longGameTicks = 120 * ticksPerSecond;

/// Identifies one game's entry in the store, which stays the same through all its saves, endings and undos.
struct GameSlot {
    std::string replayName; ///< Empty until the game is first stored.
    bool unfinished = false;
    std::optional<FileLock> claim; ///< Keeps other copies of the program from opening an unfinished game.
};

/// The block games of one data folder. Each is a replay file, under unfinished/ while it can be continued
/// and under replays/ afterwards. games.db is their index: a file that it does not list, as after damage, is
/// read and listed again.
///
/// Every call opens the database afresh, so any thread and any number of programs may use it at once.
/// Calls throw std::runtime_error, with nothing stored harmed, if the disk is full or read-only or the
/// database is from a newer version.
class GameStore {
public:
    /// `setAside` is called with a notice when a damaged database has been renamed and replaced by a new one.
    GameStore(std::filesystem::path folder, std::function<void(const std::string&)> setAside);

    /// These three list games, newest first. They give up soon if the database is locked.
    std::vector<GameRecord> history() const;
    std::vector<GameRecord> unfinished() const;
    std::vector<GameRecord> historyOf(const GameRecord::Category& category) const;
    /// Lists the tries at daily games, finished or not.
    std::vector<GameRecord> dailyTries() const;

    /// Locks a stored game for this program, and returns its slot. Throws if another copy of the program is
    /// playing it.
    GameSlot claim(const GameRecord& record) const;

    /// Adds a game to the history, in place of whatever the slot held.
    GameRecord finish(GameRecord record, const Replay& replay, GameSlot& slot);

    /// Stores an unfinished game, in place of whatever the slot held.
    void keep(GameRecord record, const Replay& replay, GameSlot& slot);

    /// Moves the unfinished games of a category that are not long to the history, except any that is open.
    void retireShortGames(const GameRecord::Category& category);

    /// Appends to the game that finish() or keep() has put in the slot. See extendReplay().
    void extend(GameRecord record, const Continuation& part, const GameSlot& slot);

    /// Reads the replay of a record from history() or unfinished().
    Replay replayOf(const GameRecord& record) const;
    void remove(const GameRecord& record) { remove(claim(record)); }
    void remove(const GameSlot& slot);

    std::filesystem::path replayFolder() const { return folderOf(false); }

private:
    std::filesystem::path folderOf(bool unfinished) const {
        return m_folder / (unfinished ? "unfinished" : "replays");
    }
    template <class... Values>
    std::vector<GameRecord> list(bool unfinished, const std::string& condition,
                                 const Values&... values) const;
    void indexUnlisted(bool unfinished) const;
    void copyToFile(const GameRecord& record) const;
    std::string savedGameColumnOf(const GameRecord& record) const;
    GameRecord store(GameRecord record, GameSlot& slot, bool unfinished,
                     const std::function<void(const std::filesystem::path&)>& write);
    void index(GameRecord& record, const GameSlot& slot);

    std::filesystem::path m_folder;
    DataFile m_games;
};

} // namespace tumblegrid::blocks
