#pragma once

#include "libgrid/board/board.hpp"
#include "libphysics/board/piece_in_play.hpp"
#include "libphysics/board/settings.hpp"
#include "libphysics/board/shake.hpp"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::physics {

/// The rules of one kind of physics game: where pieces come in, when they have landed, and what then
/// becomes of the pile. A tick calls simulate(), receive() if there is a piece, and judge().
class Style {
public:
    /// The rules and the pile must outlive this object.
    Style(const Rules& rules, Pile& pile) : m_rules(rules), m_pile(pile) {}
    Style(const Style&) = delete;
    Style& operator=(const Style&) = delete;
    virtual ~Style() = default;

    /// The board's phase when it has no piece.
    Phase phase() const { return m_phase; }
    void topOut(Events& events);
    /// Called when the piece in play is withdrawn, since another must be able to take its place at once.
    void makeReady() { m_phase = Phase::Ready; }

    virtual CarryRules carryRules() const { return {}; }
    /// Called before a piece spawns, to put on it any power that waits for it.
    virtual void beginPiece() {}
    /// The shape that the piece in play has, if it was dealt as `dealt`.
    virtual Shape shapeOf(const Shape& dealt) const { return dealt; }
    /// Returns the pose at which a piece spawns with that many quarter turns, or nothing if there is no room.
    virtual std::optional<Pose> entry(const Shape& shape, int turns, const Clearance& clearance) const = 0;

    /// Puts down a starting pile. By default its bodies are dynamic.
    virtual void lay(const std::vector<Body>& bodies);

    /// Called in place of lay() to resume a game. Restores the saved pile with its motion, and the style's
    /// own state.
    virtual void restore(const BoardResumeState& saved);

    /// See Board::raise(). The rows fit, and there is at least one. It is never called on a tower's stage.
    virtual void raise(std::span<const int> /*holes*/) {}

    /// See Board::cast(). `piece` is null if none is in play. By default the only power is a shake.
    virtual bool cast(Power power, const PieceInPlay* piece, Events& events);

    /// Advances the world, and the pile with it, by one tick.
    virtual void simulate(Events& events);

    /// Takes the piece into the pile, and returns true, if it has landed for good. By default that is shortly
    /// after it first lands, and its body stays dynamic.
    virtual bool receive(PieceInPlay& piece, Events& events);
    /// How near the piece is to locking, from 0 to 1 or more.
    virtual double locking(const PieceInPlay& piece) const;

    /// Looks at the pile, for rows to clear and for the end of the game.
    virtual void judge(Events& events) = 0;

    /// Whether nothing more will happen until the next piece.
    virtual bool pileRests() const = 0;

    /// Adds the style's own state to the view.
    virtual void describe(BoardView& view) const = 0;
    virtual void addTo(Checksum& sum) const = 0;

protected:
    const Rules& rules() const { return m_rules; }
    Pile& pile() const { return m_pile; }
    World& world() const { return m_pile.world(); }
    void enter(Phase phase) { m_phase = phase; }
    bool shaking() const { return m_shake.running(); }
    /// Called when a shake begins, to let loose whatever is frozen. The rows that it fills count as a chain.
    virtual void loosen() {}

    /// Sets a solid's velocity from its body's last two poses. Does nothing if the body is not in `earlier`.
    void keepMoving(BodyId solid, const Body& last, std::span<const Body> earlier, int ticksApart) const;

    /// Returns rows of garbage that lie on the floor, with the first hole's row on top. Adjacent rows with
    /// the same hole are welded into a slab on each side of it.
    std::vector<Body> garbageSlabs(std::span<const int> holes, double clearAt) const;

    /// Builds the floor and the two walls.
    void buildWell() const;

private:
    const Rules& m_rules;
    Pile& m_pile;
    Phase m_phase = Phase::Ready;
    Shake m_shake;
};

// The settings and the pile must outlive the style.

std::unique_ptr<Style> makeSnapStyle(const PhysicsBoardSettings& settings, Pile& pile);
std::unique_ptr<Style> makeFreeStyle(const PhysicsBoardSettings& settings, Pile& pile);
std::unique_ptr<Style> makeTowerStyle(const PhysicsBoardSettings& settings, Pile& pile);

} // namespace tumblegrid::physics
