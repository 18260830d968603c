#pragma once

#include "libgrid/board/controls.hpp"
#include "libgrid/board/moves.hpp"
#include "libphysics/board/clearance.hpp"

#include <optional>

namespace tumblegrid::physics {

/// A control scheme: it turns keys and the pointer into moves of the aim, which is where a carried piece is
/// headed. It moves the aim only to places where Clearance says that the piece fits, and leaves the fall to
/// its owner.
class Control {
public:
    Control() = default;
    Control(const Control&) = delete;
    Control& operator=(const Control&) = delete;
    virtual ~Control() = default;

    /// shift(), turn() and drag() return false, and leave the aim alone, if the input has no effect.
    virtual bool shift(Shift shift, Pose& aim) = 0;
    virtual bool turn(int quarters, Pose& aim) = 0;
    /// Follows the pointer sideways for one tick.
    virtual bool drag(double x, Pose& aim) = 0;

    /// Applies the held keys for one tick.
    virtual void hold(const Controls& controls, Pose& aim) = 0;

    /// The speed of the fall, in cells a second.
    virtual double fallSpeed(const Controls& controls) const = 0;

    /// Ends the sideways and turning motion, and returns the velocity that it had.
    virtual Velocity halt() = 0;

    /// The result of the last turn on the lattice, for detecting spins.
    virtual std::optional<TurnResult> lastTurn() const { return std::nullopt; }
};

} // namespace tumblegrid::physics
