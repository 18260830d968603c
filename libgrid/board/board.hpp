#pragma once

#include "libgrid/board/controls.hpp"
#include "libgrid/board/events.hpp"
#include "libgrid/board/view.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// A board's last state as a recording shows it, which is all that a different build has to resume from. It
/// comes from a file, so a board uses only the parts that are valid.
struct BoardResumeState {
    BoardView last;
    BoardView earlier; ///< An earlier view, for estimating velocities. A body has the same id in both.
    int ticksApart = 0;
    int age = 0;                                 ///< The ticks that the board had run.
    std::optional<event::RowsCleared> sinceLock; ///< The latest clear, if no piece has landed since.
};

/// A well that pieces fall into. It takes intent and gives back plain data, so nothing needs to know which
/// kind it is. It knows nothing of keys, queues or scores: those belong to Game.
///
/// There is no tryMove() -> bool, because a rigid body cannot answer at once. Events report the result of a
/// move.
class Board {
public:
    Board() = default;

    Board& operator=(const Board&) = delete;
    virtual ~Board() = default;

    virtual BoardTraits traits() const = 0;
    virtual Phase phase() const = 0;

    /// Whether the board is Ready or ToppedOut, with nothing still moving.
    virtual bool atRest() const = 0;

    /// Puts a piece in play, already turned by `turns` clockwise quarter turns if it fits that way. If there
    /// is no room for the piece, the board tops out. Throws std::logic_error unless the phase is Ready.
    virtual void spawn(const Shape& shape, int turns, Events& events) = 0;

    /// Takes the piece in play away, as if it had never come. Only while Falling; the board is then Ready.
    virtual void withdraw() = 0;

    /// Acts on an intent now, between ticks. Ignored unless the phase is Falling.
    virtual void steer(const Intent& intent, Events& events) = 0;

    /// Advances by one tick.
    virtual void step(const Controls& controls, Events& events) = 0;

    /// Pushes the pile up by one row of garbage for each entry of `holes`, with the first row on top. Each
    /// entry is the column that its row leaves open. Bodies keep their ids, and keep moving. Rows that would
    /// lift something past the hidden rows stay out, and the board tops out. Throws std::logic_error unless
    /// the phase is Ready, and always on a tower stage.
    virtual void raise(std::span<const int> holes, Events& events) = 0;

    /// Whether powers act on this board. They need dynamics.
    virtual bool takesPowers() const { return false; }
    /// Starts a power, the player's own or a rival's. Returns false if it has nothing to act on now. A shake
    /// needs the phase to be Ready.
    virtual bool cast(Power /*power*/, Events& /*events*/) { return false; }

    /// Replaces everything on the board with bodies at rest, and makes it Ready. Their area becomes `spawned`
    /// and `present` in the view's AreaTotals; their ids are ignored.
    virtual void setPile(const std::vector<Body>& bodies) = 0;

    /// Restores the board from a saved state, as closely as that state allows. `piece` is the shape of the
    /// piece in play, if there was one.
    virtual void restore(const BoardResumeState& saved, const Shape* piece) = 0;

    /// Overwrites the view, reusing its memory.
    virtual void describe(BoardView& view) const = 0;

    /// The piece in play alone, which is far cheaper than the whole view.
    virtual std::optional<Piece> piece() const = 0;

    virtual Diagnostics diagnose() const { return {}; }

    /// A checksum of the state. It differs between two boards as soon as their states do.
    virtual std::uint64_t checksum() const = 0;

    /// Names what a game on this board depends on besides our own code. Empty if the board plays the same on
    /// every machine.
    virtual std::string fingerprint() const { return {}; }
    /// A board that goes on exactly as this one would. There is none with rigid bodies, since an engine has
    /// state that cannot be read.
    virtual std::unique_ptr<Board> clone() const { throw std::logic_error("this board cannot be copied"); }

protected:
    Board(const Board&) = default;
};

} // namespace tumblegrid::inline grid
