#pragma once

#include "libgrid/board/body.hpp"
#include "libgrid/board/occupancy.hpp"
#include "libgrid/board/powers.hpp"
#include "libgrid/board/traits.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

enum class Phase : std::uint8_t {
    Ready,    ///< Waiting for a piece.
    Falling,  ///< The player controls a piece.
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
    int balloons = 0;    ///< While it has any, it floats and cannot be dropped.
};

/// What became of the area of the starting field and of all landed pieces, in cells.
/// Always spawned = present + cleared + discarded.
struct AreaTotals {
    double spawned = 0;
    double present = 0;
    double cleared = 0;
    double discarded = 0; ///< Slivers too thin to simulate, and pieces lost off a tower.
};

/// The goal of a tower stage, and an index into the table of tower_kinds.hpp.
enum class TowerKind : std::uint8_t {
    Race,    ///< Build up to the line.
    Survive, ///< Last for a number of pieces.
    Fit,     ///< Get the most pieces under the line.
    Climb    ///< Build for as long as the lives last.
};
inline const Names<TowerKind> towerKindNames{
    "kind", {{"race", "Race"}, {"survive", "Survive"}, {"fit", "Fit"}, {"climb", "Climb"}}};

/// A stage's backdrop. It changes only the looks.
enum class Sky : std::uint8_t { Meadow, Coast, Desert, Glacier, City, Storm, Volcano };

/// What powers have done to a tower, and are about to do.
struct TowerPowers {
    static constexpr int gustWarningTicks = 90;
    static constexpr int gustTicks = 150;
    static constexpr int maxComing = 8;

    /// A weld between two bodies, by their ids. The second may be scenery.
    struct Tie {
        Power power = Power::Glue;
        std::uint32_t first = 0;
        std::uint32_t second = 0;
    };

    std::optional<Power> own;       ///< The player's power that acts when the piece in play lands.
    std::optional<Power> hostile;   ///< The rival's power that is on the piece in play.
    std::vector<Power> coming;      ///< The rival's powers that wait, one for each piece to come.
    int gustLeft = 0;               ///< The ticks until a gust has passed, its warning included.
    int gustWay = 1;                ///< 1 if the gust blows to the right, and -1 if to the left.
    std::vector<std::uint32_t> icy; ///< The ids of the bodies of ice.
    std::vector<Tie> ties;
};

/// A board without walls or rows, on which the pile is a tower.
struct TowerView {
    static constexpr double stride = 0.5; ///< How far a tap moves a piece.
    static constexpr int tallest = 900;   ///< The height at which even a climb ends.

    /// A height as it is shown and recorded. Pieces settle a little, so a cell counts when it is nearly full.
    static constexpr int wholeCells(double height) { return height > 0 ? static_cast<int>(height + 0.2) : 0; }

    std::vector<Body> scenery; ///< The base and whatever else the stage holds.
    double finishLine = 0;     ///< To be reached in a race, and to be kept under in a fit.
    double top = 0;            ///< The height of the standing tower.
    double held = 0; ///< From 0 to 1 during the final seconds for which the tower must stay standing.
    double wind = 0; ///< Sideways acceleration, in cells a second squared.
    int lives = 0;

    TowerKind kind = TowerKind::Race;
    Sky sky = Sky::Meadow;
    int fullLives = 0;
    int reached = 0;     ///< The greatest height at which the tower has stood still, in whole cells.
    int quota = 0;       ///< The pieces to survive, or the fewest to fit.
    int landed = 0;      ///< The pieces that have landed, whether or not they stayed.
    int fitted = 0;      ///< Pieces that stand wholly under the line.
    double collapse = 0; ///< From 0 to 1 between the loss of the last life and the end.
    double setLine = 0;  ///< Bodies that come to rest under this height set solid.
    std::vector<std::uint32_t> set{}; ///< The ids of the bodies that have set, in rising order.
    TowerPowers powers{};

    int height() const { return wholeCells(top); }
};

/// How a body moves: the velocity of its centre of mass, and its spin.
struct Motion {
    std::uint32_t id = 0;
    Vec2 velocity;
    double spin = 0;
};

/// A board at one moment, as plain data. Lengths are cells from the well's bottom-left corner, y up.
struct BoardView {
    int width = 0;
    int height = 0;
    Phase phase = Phase::Ready;
    BoardTraits traits;

    std::vector<Body> pile;     ///< Everything that has landed.
    std::vector<Motion> motion; ///< Of the bodies that are awake. A track stores this only in its last frame.
    std::optional<Piece> piece;
    Occupancy occupancy;         ///< Cells whose centre the pile covers.
    std::vector<double> rowFill; ///< The covered fraction of each visible row, bottom first.
    double clearAt = 1;          ///< The covered fraction at which a row clears.

    /// The rows that vanish while Clearing. Their cells have already left the pile.
    std::vector<int> clearingRows;
    double clearing = 0; ///< From 0 to 1 while Clearing.

    AreaTotals area;
    std::optional<TowerView> tower;
    double danger = 0; ///< From 0 to 1 while the board counts down to topping out.
};

/// The internals of a physics board, for the diagnostic overlay.
struct Diagnostics {
    struct Contact {
        Vec2 point;
        Vec2 normal;
    };
    std::vector<Contact> contacts;
    std::vector<std::uint32_t> sleeping; ///< Ids of bodies.
};

} // namespace tumblegrid::inline grid
