#pragma once

#include "apps/options/common_options.hpp"
#include "apps/options/options.hpp"
#include "libgrid/match/match.hpp"
#include "libgrid/practice/timeline.hpp"
#include "libpuzzle/base/random.hpp"

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::blocks {

/// The practice room without its window: a game that can be painted on, stepped back and forth, and moved to
/// another board.
class PracticeEditor {
public:
    /// Whatever holds and runs the editor's match. It should call follow() after the game has changed.
    class Runner {
    public:
        virtual ~Runner() = default;
        /// Replaces the match.
        virtual void run(Match match) = 0;
        virtual void goTo(const Checkpoint& checkpoint) = 0;
        virtual const Game& game() const = 0;
    };

    /// `setup` gives the board, and whether pieces fall and lock. `options` give the handling and the
    /// physics. Throws InputError if the board cannot be created.
    PracticeEditor(Runner& runner, const MatchSetup& setup, Timeline::Step first, Options options);

    const Timeline::Step& step() const { return m_timeline.now(); }
    const Timeline::Origin& origin() const { return *step().origin; }
    const BoardChoice& board() const { return m_board; }
    bool falls() const { return m_falls; }
    bool locksAlone() const { return m_locksAlone; }

    /// Returns the position of the game. It may differ from the present step: a piece may have been held
    /// since, or the pile may have moved.
    Checkpoint present() const;
    /// Returns the set-up that starts at `checkpoint`, with the editor's board and switches.
    MatchSetup setupAt(const Checkpoint& checkpoint) const;

    /// Whether latestSetUp() may have changed since markSaved(). It is false until the player edits
    /// something, because merely viewing a replay or a fumen must not overwrite the room's saved set-up.
    bool unsaved() const { return m_unsaved; }
    void markSaved() { m_unsaved = false; }
    MatchSetup latestSetUp() const { return setupAt(m_timeline.latestSetUp().checkpoint); }

    /// Adds a step if a piece has landed.
    void follow() {
        if (m_timeline.follow(m_runner.game()))
            m_runner.goTo(m_timeline.now().checkpoint);
    }
    bool canUndo() const { return m_timeline.canUndo(m_runner.game()); }
    bool canRedo() const { return m_timeline.canRedo(); }
    void undo();
    void redo();
    /// Goes back to the latest set-up.
    void restart();

    /// A stroke paints cells, or erases them if it has no colour, and is undone as one step. One that starts
    /// on a cell of its own colour erases too. Points are in cells.
    void beginStroke(Vec2 point, std::optional<Colour> colour);
    void continueStroke(Vec2 point);
    void endStroke() { m_stroke.reset(); }
    bool stroking() const { return m_stroke.has_value(); }

    /// These take what the player typed, and throw InputError if it does not name pieces.
    void setQueue(const std::string& typed);
    void setHeld(const std::string& typed);

    /// Steps through no garbage, a little and a lot.
    void cycleGarbage();
    std::string_view garbageLabel() const;
    /// Returns an attack for the game, if one is due. Call it often.
    std::optional<Input> takeAttack();

    void toggleGravity();
    void toggleLockDelay();
    /// Switches between classic and modern rules, keeping the queue and the cells that fit.
    void switchRules();
    void clear();

    /// These move the latest set-up to another board, without the pieces played since. If that board cannot
    /// be created, they go to the grid and throw.
    void useGrid() { useBoard({}); }
    void usePhysics(PhysicsStyle style);
    /// Goes from physics to the grid, or from the grid to the style of physics last used.
    void switchBoard();
    void open(const MatchSetup& kept);

    /// These throw InputError if the fumen, or its page, cannot be used.
    void openFumen(std::string_view text);
    void turnPage(int by);

private:
    struct Stroke {
        std::optional<Colour> colour;
        Vec2 last;
    };

    /// Replaces the match with a new one that starts at `checkpoint`. If this throws, the old match goes on.
    void rebuild(const Checkpoint& checkpoint);
    /// Brings the match to the timeline's present step.
    void show();
    void navigate(const std::function<void()>& move);
    void add(Timeline::Step added);
    void edit(const std::function<void(Checkpoint&)>& change);
    void paintTo(Vec2 point);
    void useBoard(const BoardChoice& wanted);
    GameSetup freshGame(const Rules& rules) const;

    Runner& m_runner;
    Options m_options;
    Timeline m_timeline;
    BoardChoice m_board;
    PhysicsStyle m_style; ///< The style of physics last used.
    bool m_falls;
    bool m_locksAlone;
    std::shared_ptr<const Timeline::Origin> m_built; ///< The origin that the present match was built from.
    std::optional<Stroke> m_stroke;
    bool m_edited = false;
    bool m_unsaved = false;
    std::size_t m_garbage = 0; ///< An index into the rates of garbage.
    int m_attackedAt = 0;      ///< The count of pieces at the latest attack.
    Random m_holes{RunOptions{}.seedOrRandom(), Stream::Garbage};
};

} // namespace tumblegrid::blocks
