#pragma once

#include "libgrid/board/controls.hpp"
#include "libgrid/board/moves.hpp"
#include "libphysics/board/clearance.hpp"

#include <optional>

namespace tumblegrid::physics {

/// A control scheme: it turns keys and the pointer into moves of the aim, which is where a carried piece
/// is headed. It moves the aim only to places that the room holds, and leaves the fall to its owner.
class Control {
public:
    Control() = default;
    Control(const Control&) = delete;
    Control& operator=(const Control&) = delete;
    virtual ~Control() = default;

    /// Each of these is false, and leaves the aim alone, if nothing comes of it.
    virtual bool shift(Shift shift, Pose& aim) = 0;
    virtual bool turn(int quarters, Pose& aim) = 0;
    /// Follows the pointer sideways for one tick.
    virtual bool drag(double x, Pose& aim) = 0;

    /// One tick of the keys that are held.
    virtual void hold(const Controls& controls, Pose& aim) = 0;

    /// The speed of the fall, in cells a second.
    virtual double fallSpeed(const Controls& controls) const = 0;

    /// Ends the sideways and turning motion, and gives what it was.
    virtual Velocity halt() = 0;

    /// How the last turn went on the lattice, for spins.
    virtual std::optional<TurnResult> lastTurn() const { return std::nullopt; }
};

} // namespace tumblegrid::physics
