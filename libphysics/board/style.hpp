#pragma once

#include "libgrid/board/board_resume_state.hpp"
#include "libphysics/board/piece_in_play.hpp"

#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::physics {

/// The rules of one kind of physics game: where pieces come in, when they have landed, and what then
/// becomes of the pile. A tick calls simulate(), receive() if there is a piece, and judge().
class Style {
public:
    /// Both must outlive it.
    Style(const Rules& rules, Pile& pile) : m_rules(rules), m_pile(pile) {}
    Style(const Style&) = delete;
    Style& operator=(const Style&) = delete;
    virtual ~Style() = default;

    /// The board's phase when it has no piece.
    Phase phase() const { return m_phase; }
    void topOut(Events& events);

    virtual CarryRules carryRules() const { return {}; }
    /// Where a piece comes in, turned so. Empty if it has no room.
    virtual std::optional<Pose> entry(const Shape& shape, int turns, const Clearance& clearance) const = 0;

    /// Puts down a starting pile. By default its bodies are dynamic.
    virtual void lay(const std::vector<Body>& bodies);

    /// In place of lay(): takes up the remembered pile with its motion, and whatever state is the style's
    /// own.
    virtual void restore(const BoardResumeState& memory);

    /// See Board::raise(). The rows fit, and there is at least one. A stage has none.
    virtual void raise(std::span<const int> /*holes*/) {}

    /// Advances the world, and the pile with it, by one tick.
    virtual void simulate(Events& events);

    /// Takes the piece into the pile, if it has landed for good. By default that is shortly after it
    /// first lands, and it lives on as it is.
    virtual bool receive(PieceInPlay& piece, Events& events);
    /// How near the piece is to that, from 0 to 1 or more.
    virtual double locking(const PieceInPlay& piece) const;

    /// Looks at the pile, for rows to clear and for the end of the game.
    virtual void judge(Events& events) = 0;

    /// Nothing more will happen until the next piece.
    virtual bool pileRests() const = 0;

    /// Adds what is its own to the view.
    virtual void describe(BoardView& view) const = 0;
    virtual void addTo(Checksum& sum) const = 0;

protected:
    const Rules& rules() const { return m_rules; }
    Pile& pile() const { return m_pile; }
    World& world() const { return m_pile.world(); }
    void enter(Phase phase) { m_phase = phase; }

    /// Gives a solid the velocity that took its body from its earlier pose, if it had one, to its last.
    void keepMoving(BodyId solid, const Body& last, std::span<const Body> earlier, int ticksApart) const;

    /// Rows of garbage on the floor, the first hole's on top. Rows with one hole make a slab on each side of
    /// it.
    std::vector<Body> garbageSlabs(std::span<const int> holes, double clearAt) const;

    /// Builds the floor and the two walls.
    void buildWell() const;

private:
    const Rules& m_rules;
    Pile& m_pile;
    Phase m_phase = Phase::Ready;
};

} // namespace tumblegrid::physics
