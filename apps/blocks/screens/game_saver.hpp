#pragma once

#include "apps/blocks/game_store.hpp"
#include "apps/blocks/match_autosave.hpp"
#include "apps/blocks/practice_store.hpp"
#include "apps/blocks/view/results.hpp"
#include "libgrid/match/match.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace tumblegrid::inline ui {
class Shell;
} // namespace tumblegrid::inline ui

namespace tumblegrid::blocks {

/// The store of the shell's data folder, which warns the player if it has to set a database aside.
/// For the main thread only.
GameStore gameStoreOf(Shell& shell);
PracticeStore practiceStoreOf(Shell& shell);

/// What `work` throws becomes a warning, and the answer false.
bool attempt(Shell& shell, const std::function<void()>& work);

/// The same for storing what the player has made. A failure also makes the run end with status 1.
bool attemptSave(Shell& shell, std::string_view heading, const std::function<void()>& work);

/// Sees to it that one match is never lost: saved as it is played, and then put in the history and in the
/// file of --record. What cannot be stored becomes a warning, and play goes on.
class GameSaver {
public:
    /// `slot` is that of the unfinished game that the match goes on from, or a new one.
    GameSaver(Shell& shell, const MatchSetup& setup, std::string recordFile, GameSlot slot);

    /// The best game so far of the match's category.
    std::optional<GameRecord> recordFor(const Match& match) const;

    /// Saves every second, on another thread.
    void update(const Match& match);
    void saveNow(const Match& match);

    /// A failure is only a warning, since leave() tries again.
    MatchResult finish(const Match& match);

    /// With `toGoOn`, a person's unfinished game stays in the menu. Any other game goes to the history.
    void leave(const Match& match, bool toGoOn);

private:
    MatchAutosave::Destination storeAsDestination();
    bool worthSaving(const Match& match) const;
    void stopSaving();
    void writeRecordFile(const Replay& replay);

    Shell* m_shell;
    bool m_canGoOn; ///< A person plays it, on this machine alone.
    std::string m_recordFile;
    GameSlot m_slot; ///< The autosave's thread has it until stopSaving().
    /// The ticks and inputs that --record has got. A stream must not get the same replay twice.
    std::optional<std::pair<int, std::size_t>> m_recorded;
    bool m_inHistory = false; ///< finish() has stored it, and nothing has been undone since.
    MatchAutosave m_autosave;
    std::optional<MatchAutosave> m_recordAutosave; ///< A match between machines cannot be recorded again.
};

} // namespace tumblegrid::blocks
