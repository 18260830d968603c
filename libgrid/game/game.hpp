#pragma once

#include "libgrid/board/situation.hpp"
#include "libgrid/game/auto_shift.hpp"
#include "libgrid/game/checkpoint.hpp"
#include "libgrid/game/keys.hpp"
#include "libgrid/game/side_state.hpp"
#include "libpuzzle/base/clone_ptr.hpp"
#include "libpuzzle/puzzle/drag.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// One game on any board: queue, hold, key repeat, score and goal. The same setup and the same inputs
/// before the same ticks give the same game.
class Game final : public SideState {
public:
    enum class Dealing : std::uint8_t { Automatic, OnRequest };

    /// The first piece is in play at once. If a ResumeState from a game with the same set-up is given, that
    /// game is resumed instead.
    Game(GameSetup setup, std::unique_ptr<Board> board, Dealing dealing = Dealing::Automatic,
         const std::optional<ResumeState>& saved = {});

    bool respondsTo(const Input& input) const override;
    void apply(const Input& input) override { apply(input, true); }
    /// If `keepEarly` is set, a press with no piece to act on is buffered for the next piece.
    void apply(const Input& input, bool keepEarly);
    void tick();
    void end(Ending ending) override;

    bool wantsPiece() const;
    /// Brings the next piece into play. Call it only if wantsPiece().
    void deal();

    /// Whether a hard drop is ignored now: a piece has just locked by itself, so the press was probably meant
    /// for that piece.
    bool guardsHardDrop() const { return m_guardTicks > 0 && hasPiece(); }
    bool hasPiece() const { return !m_ending && m_board->phase() == Phase::Falling; }
    bool undoable() const { return m_undoable; }
    bool canUndo() const {
        return m_undoPoints.size() > 0 && m_ending.value_or(Ending::ToppedOut) == Ending::ToppedOut;
    }

    /// Whether the game has topped out, but can still be undone and has time left.
    bool canWait() const {
        return m_ending && canUndo() && (!m_setup.maxTicks || tally().ticks < *m_setup.maxTicks);
    }
    /// Advances only the game's clock by a tick, if canWait().
    void wait() { m_state.tally.ticks += canWait() ? 1 : 0; }

    /// The present state as a checkpoint, with the piece in play, if any, put back at the head of the queue.
    Checkpoint checkpoint() const;
    /// Continues from a checkpoint, as undo does. The clock is not set back.
    void goTo(const Checkpoint& checkpoint);

    /// Continues from another game's checkpoint. If this game has fallen behind that one, it takes over its
    /// clock and the pieces that it has missed.
    void catchUp(const Game& other, const Checkpoint& checkpoint);

    Attacks& attacks() { return m_attacks; }
    /// The powers that have been thrown at the rival since the last call, as they arrive there.
    std::vector<Power> takeThrown() { return std::exchange(m_thrown, {}); }
    int load() const override { return m_view.occupancy.stackHeight() + linesIn(m_attacks.incoming()); }

    const GameSetup& setup() const { return m_setup; }
    const GoalRules& goal() const { return rulesOf(m_setup.goal); }
    const Board& board() const { return *m_board; }
    const Tally& tally() const override { return m_state.tally; }
    int level() const;
    std::optional<Ending> ending() const override { return m_ending; }
    const PieceHistory& history() const override { return m_history; }
    /// The tick at which each row was cleared, if the goal has splits.
    const std::vector<int>& rowTicks() const { return m_rowTicks; }

    void describe(Snapshot& snapshot) const override;
    Situation situation() const;
    std::uint64_t checksum() const override;

    std::string fingerprint() const override { return m_board->fingerprint(); }

private:
    /// What the player has done with the piece in play.
    struct Attempt {
        char letter = 0;
        bool fromHold = false;
        int steeringPresses = 0;
        bool halfTurned = false;
        bool dropsStraight = true; ///< No soft drop or drag was used, so finesse can be checked.
        std::optional<Drag> drag;
        std::optional<Cell> draggedTo;
    };

    void restore(const ResumeState& saved);
    void press(Action action, bool keepEarly);
    void release(Action action);
    void applyPointer(const Input& input);
    Cell dragCell(const Input& input) const;
    void act(Action action);
    void spawn(char letter, int turns, bool fromHold);
    void hold(int turns);
    void undo();
    void restoreCheckpoint(const Checkpoint& checkpoint);
    void repeatShifts();
    Controls controls() const;
    FallSpeed levelSpeed() const;
    FallSpeed gravity() const { return m_setup.rules.falls ? levelSpeed() : 0; }
    std::optional<int> rowsToGoal() const;
    bool canHold() const;

    bool hasPowers() const { return m_setup.powers && m_board->takesPowers(); }
    bool canThrow() const { return m_setup.versus && m_view.traits.staged; }
    bool usePower(Action action);
    void earnPower();

    void resolveEvents();
    void countEvents();
    void countLock(const event::Locked& lock);
    void countClear(const event::RowsCleared& clear);
    void admitGarbage();
    int garbageRowsAtStart() const;
    int garbageRowsToCome() const;
    void sendRisingRow();
    void award(const Award& award);
    void measurePile();
    std::optional<Ending> dueEnding() const;

    GameSetup m_setup;
    ClonePtr<Board> m_board;
    Dealing m_dealing;
    GameState m_state;
    Attempt m_attempt;
    Keys m_keys;
    AutoShift m_autoShift;
    int m_spawns = 0;
    int m_guardTicks = 0;
    int m_garbageRows = 0;
    bool m_summitHeld = false;
    bool m_undoable = false;
    Attacks m_attacks;
    std::vector<Power> m_thrown;
    std::optional<Ending> m_ending;
    UndoStack m_undoPoints;
    PieceHistory m_history;
    std::vector<int> m_rowTicks;
    Events m_boardEvents;
    BoardView m_view; ///< As of the last measurePile().
};

} // namespace tumblegrid::inline grid
