#pragma once

#include "apps/blocks/store/game_store.hpp"
#include "apps/blocks/store/match_autosave.hpp"
#include "apps/blocks/view/results.hpp"
#include "libgrid/match/match.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace tumblegrid::inline ui {
class Shell;
} // namespace tumblegrid::inline ui

namespace tumblegrid::blocks {

/// Makes sure that one match is never lost. It autosaves the match during play, and then writes it to the
/// history and to the file of --record. A failure to store becomes a warning, and play goes on.
class GameSaver {
public:
    /// For `canBeSaved`, see PlaySession. `slot` is the slot of the unfinished game that the match resumes,
    /// or an empty one for a new game.
    GameSaver(Shell& shell, bool canBeSaved, const MatchSetup& setup, std::string recordFile, GameSlot slot);

    /// Returns the best game so far in a category. Call it before play begins.
    std::optional<GameRecord> bestIn(const GameRecord::Category& category) const;

    /// Saves every second, on another thread.
    void update(const Match& match);
    void saveNow(const Match& match);

    /// Stores a match that has ended, and returns its result. A failure is only a warning, since leave()
    /// tries again.
    MatchResult finish(const Match& match);

    /// Stores the match when its screen closes. With `keepResumable`, a person's unfinished game stays in the
    /// menu to be continued, in place of earlier short games of its kind. Any other game goes to the history.
    void leave(const Match& match, bool keepResumable);

private:
    MatchAutosave::Destination storeAsDestination();
    bool worthSaving(const Match& match) const;
    void stopSaving();
    void writeRecordFile(const Replay& replay);

    Shell* m_shell;
    bool m_resumable; ///< Whether the match can be resumed: a person plays it, on this machine alone.
    std::string m_recordFile;

    // The autosave's thread owns these three until stopSaving().
    MatchAutosave::Listener m_notify; ///< Where the store's notices go.
    GameStore m_store;
    GameSlot m_slot;

    /// The counts of ticks and inputs last written to --record. A stream must not get the same replay twice.
    std::optional<std::pair<int, std::size_t>> m_recorded;
    bool m_inHistory = false; ///< finish() has stored the match, and nothing has been undone since.
    MatchAutosave m_autosave;
    /// Autosaves --record in a network match, which could not be recorded again.
    std::optional<MatchAutosave> m_recordAutosave;
};

} // namespace tumblegrid::blocks
