#pragma once

#include "libgrid/board/rules.hpp"

#include <variant>

namespace tumblegrid::inline grid {

/// Move sideways by one step.
struct Shift {
    int direction = 0;     ///< -1 left, 1 right.
    bool repeated = false; ///< From a held key, not a fresh press.
    bool toWall = false;   ///< Move as far as the piece can go.
    /// Stop over a gap on the way to the wall: the piece falls so fast that it would miss none.
    bool stopsOverGap = false;
};

struct Turn {
    int quarters = 1; ///< 1 clockwise, 2 a half turn, 3 anticlockwise.
};

struct HardDrop {};

/// Shoves the piece half a cell sideways, and into whatever is in its way. Only a living pile feels it.
struct Nudge {
    int direction = 0; ///< -1 left, 1 right.
};

/// Drags the centre of the piece's box towards `target`. The piece follows as far as it legally can, and
/// never upwards, until LetGo or the next piece.
struct DragTo {
    Vec2 target;
};

struct LetGo {};

/// A one-off command for the piece in play.
using Intent = std::variant<Shift, Turn, HardDrop, DragTo, LetGo, Nudge>;

/// The controls that stay in effect for the whole of a tick.
struct Controls {
    FallSpeed fallSpeed = 0; ///< Soft drop included. It may be far more than a row a tick.
    bool softDrop = false;
    int push = 0;  ///< The sideways key being held: -1 left, 1 right.
    int twist = 0; ///< The turning key being held: 1 clockwise, -1 anticlockwise.
};

} // namespace tumblegrid::inline grid
