#pragma once

#include "apps/blocks/game_store.hpp"
#include "apps/blocks/practice_store.hpp"
#include "apps/blocks/view/results.hpp"
#include "libgrid/match/match.hpp"

#include <cstddef>
#include <functional>
#include <future>
#include <optional>
#include <string>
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

/// Sees to it that one match is never lost: kept while unfinished, then in the history and in --record's
/// file. What cannot be stored becomes a warning, and play goes on.
class GameKeeper {
public:
    /// `slot` is that of the unfinished game that the match goes on from, or a new one.
    GameKeeper(Shell& shell, std::string recordFile, GameSlot slot);

    /// The best game so far of the match's category.
    std::optional<GameCard> recordFor(const Match& match) const;

    /// Keeps a person's game for going on with later, on another thread so that play does not hitch.
    void save(const Match& match);

    /// Saves now and then, in case the program is killed.
    void update(const Match& match);

    MatchResult finish(const Match& match);

    /// The match is left unfinished. With `toGoOn`, a person's game stays in the menu; any other game
    /// goes to the history.
    void leave(const Match& match, bool toGoOn);

private:
    struct Saved {
        GameSlot slot;
        std::string notice;
    };

    void awaitSave();
    void writeRecordFile(const Replay& replay);

    Shell* m_shell;
    std::string m_recordFile;
    GameSlot m_slot;
    /// The ticks and inputs that --record has got. A stream must not get the same replay twice.
    std::optional<std::pair<int, std::size_t>> m_recorded;
    std::optional<int> m_savedTicks;
    std::future<Saved> m_saving;
    std::string m_lastNotice;
};

} // namespace tumblegrid::blocks
