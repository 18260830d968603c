#pragma once

#include "libgrid/board/body.hpp"
#include "libgrid/board/occupancy.hpp"
#include "libgrid/board/traits.hpp"

#include <optional>

namespace tumblegrid::inline grid {

enum class Phase : std::uint8_t {
    Ready,    ///< Waiting for a piece.
    Falling,  ///< A piece is in the player's hands.
    Clearing, ///< Full rows are vanishing.
    Settling, ///< Bodies are moving, and none is the player's.
    ToppedOut
};

/// The piece in play.
struct Piece {
    char letter = 0;
    Body body;           ///< Its form is formOf(shape).
    Placement placement; ///< The nearest place on the lattice.
    Pose ghost;          ///< Where a hard drop would bring it to first touch.
    double locking = 0;  ///< From 0 to 1 as the lock timer runs.
};

/// What became of the area of the starting field and of all landed pieces, in cells.
/// Always spawned = present + cleared + discarded.
struct AreaLedger {
    double spawned = 0;
    double present = 0;
    double cleared = 0;
    double discarded = 0; ///< Slivers too thin to simulate, and pieces lost off a tower.
};

/// A board without walls or rows, on which the pile is to be built up to a line.
struct TowerView {
    static constexpr double stride = 0.5; ///< How far a tap moves a piece.

    std::vector<Body> scenery; ///< The base and whatever else the stage holds.
    double finishLine = 0;
    double top = 0;  ///< The height of what stands.
    double held = 0; ///< From 0 to 1 while the tower stands at the line.
    double wind = 0; ///< Sideways acceleration, in cells a second squared.
    int lives = 0;
};

/// A board at one moment, as plain data. Lengths are cells from the well's bottom-left corner, y up.
struct BoardView {
    int width = 0;
    int height = 0;
    Phase phase = Phase::Ready;
    BoardTraits traits;

    std::vector<Body> pile; ///< Everything that has landed.
    std::optional<Piece> piece;
    Occupancy occupancy;         ///< Cells whose centre the pile covers.
    std::vector<double> rowFill; ///< The covered share of each visible row, bottom first.
    double clearAt = 1;          ///< The share at which a row goes.

    std::vector<int> clearingRows; ///< While Clearing. Their cells have already left the pile.
    double clearing = 0;           ///< From 0 to 1 while Clearing.

    AreaLedger area;
    std::optional<TowerView> tower;
};

/// What goes on inside a board that has bodies, for the overlay that shows it.
struct Diagnostics {
    struct Contact {
        Vec2 point;
        Vec2 normal;
    };
    std::vector<Contact> contacts;
    std::vector<std::uint32_t> sleeping; ///< Ids of bodies.
};

} // namespace tumblegrid::inline grid
