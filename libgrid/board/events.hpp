#pragma once

#include "libgrid/board/powers.hpp"
#include "libgrid/board/rules.hpp"

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

/// What happened on a board. Score, sound, particles and statistics read nothing else.
namespace tumblegrid::inline grid::event {

struct Moved {};
struct Turned {};

/// The player sent the piece down by whole rows.
struct Dropped {
    int rows = 0;
    bool hard = false;
};

struct Impact {
    Vec2 point;
    double speed = 0; ///< The speed of approach, in cells a second.
};

/// Where the player set a piece down, before it could tip or slide.
struct Touchdown {
    std::vector<Cell> cells; ///< The nearest whole cells.
    bool askew = false;      ///< The piece was tilted, or between two columns.

    bool operator==(const Touchdown&) const = default;
};

/// The piece in play has landed for good. Exactly one Locked follows each spawn that is not withdrawn or
/// blocked. Rows that the piece fills at once are reported in the same call.
struct Locked {
    std::vector<Cell> cells; ///< The nearest whole cells.
    Colour colour = 0;
    Spin spin = Spin::None;
    bool automatic = false; ///< By a timer, not by a hard drop.
    /// Only of a piece that has been loose. A track does not store it.
    std::optional<Touchdown> touchdown{};
};

struct RowsCleared {
    std::vector<int> rows; ///< Lowest first.
    int chain = 0;         ///< 0 for the first clear after a lock, 1 for the one that it sets off, and so on.
    bool perfect = false;  ///< Nothing is left on the board.
    bool partial = false;  ///< A row was sliced out before it was full. A track does not store this.
};

/// Landed bodies have lost their balance, and begin to fall.
struct Toppled {
    Vec2 point;     ///< The middle of what falls.
    int pieces = 0; ///< How many bodies fall. One may be the piece that has just landed.
};

/// Bodies have visibly left the place where a grid would have kept them. A track stores none of the members.
struct Strayed {
    enum class How : std::uint8_t { Tipped, Slid, Fell };

    How how = How::Tipped;
    bool inPlay = false;                 ///< The body is the piece in play, which has yet to lock.
    std::vector<std::uint32_t> bodies{}; ///< Their ids.
    std::vector<Cell> from{};            ///< The cells of that place, sorted.
};

/// A piece fell off a tower, at the cost of a life.
struct PieceLost {
    Vec2 point;
};

/// A tower has stood at its finish line for long enough.
struct SummitHeld {};

struct ToppedOut {};

/// Rows of garbage have come in under the pile.
struct Raised {
    int rows = 0;
};

/// Something has happened to a power.
struct Powered {
    /// Cast is the player's own use of it, and Struck the arrival of a rival's. Acted follows either, each
    /// time that the power does something at `point`.
    enum class Step : std::uint8_t { Earned, Cast, Thrown, Struck, Acted };

    Power power = Power::Glue;
    Step step = Step::Earned;
    Vec2 point{};
};

} // namespace tumblegrid::inline grid::event

namespace tumblegrid::inline grid {

using Event = std::variant<event::Moved, event::Turned, event::Dropped, event::Impact, event::Locked,
                           event::RowsCleared, event::PieceLost, event::SummitHeld, event::ToppedOut,
                           event::Raised, event::Toppled, event::Strayed, event::Powered>;
using Events = std::vector<Event>;

} // namespace tumblegrid::inline grid
