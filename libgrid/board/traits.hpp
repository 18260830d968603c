#pragma once

#include "libpuzzle/base/names.hpp"

#include <cstdint>

namespace tumblegrid::inline grid {

/// How a board responds to the controls.
enum class Steering : std::uint8_t {
    Steps, ///< A tap sets off a move of one step or quarter turn, which takes a few ticks.
    Force, ///< Taps do the same, and a key that stays down pushes or twists freely.
    Exact  ///< Each intent moves the piece on the lattice at once, or not at all.
};

/// The two kinds of steering that a physics board offers.
inline const Names<Steering> controlNames{
    "control",
    {{"steps", "Steps", "A tap is one step or a quarter turn, as on the grid."},
     {"force", "Force", "A tap is one step or a quarter turn. Hold a key to push or twist freely."}}};

/// What a board can do. The traits never change during a game, and no code should infer them from a view's
/// other values.
struct BoardTraits {
    Steering steering = Steering::Exact;
    bool rigidBodies = false; ///< Pieces collide with force, and only the same build repeats a game exactly.
    /// Landed pieces never freeze on the lattice, and the next piece does not wait for them to rest.
    bool pileLives = false;
    bool slices = false; ///< Rows are cut out once they are covered enough, whatever lies across them.
    bool staged = false; ///< A tower stage takes the place of walls and rows, and the view has a tower.

    bool operator==(const BoardTraits&) const = default;
};

/// What becomes of the pieces that land in a physics board's well.
enum class PhysicsStyle : std::uint8_t { Snap, Free };
inline const Names<PhysicsStyle> styleNames{
    "style",
    {{"snap", "Snap", "Pieces tip and tumble, then snap to the cells. Clears set off chains."},
     {"free", "Free", "Nothing snaps. A row that is covered enough is sliced out of a living pile."}}};

constexpr Steering defaultSteering(PhysicsStyle style) {
    return style == PhysicsStyle::Free ? Steering::Force : Steering::Steps;
}

} // namespace tumblegrid::inline grid
