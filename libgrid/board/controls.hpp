#pragma once

#include "libgrid/board/rules.hpp"

#include <variant>

namespace tumblegrid::inline grid {

/// Move sideways by one step.
struct Shift {
    int direction = 0;         ///< -1 left, 1 right.
    bool repeated = false;     ///< From a held key, not a fresh press.
    bool toWall = false;       ///< As far as it goes.
    bool stopsOverGap = false; ///< On the way to the wall: the piece falls so fast that it would miss no gap.
};

struct Turn {
    int quarters = 1; ///< 1 clockwise, 2 a half turn, 3 anticlockwise.
};

struct HardDrop {};

/// The pointer wants the centre of the piece's box here. The piece follows as far as it legally can,
/// and never upwards, until LetGo or the next piece.
struct DragTo {
    Vec2 target;
};

struct LetGo {};

/// Something that a player wants done once.
using Intent = std::variant<Shift, Turn, HardDrop, DragTo, LetGo>;

/// What holds for the length of a tick.
struct Controls {
    FallSpeed fallSpeed = 0; ///< Soft drop included. It may be far more than a row a tick.
    bool softDrop = false;
    int push = 0;  ///< The sideways key being held: -1 left, 1 right.
    int twist = 0; ///< The turning key being held: 1 clockwise, -1 anticlockwise.
};

} // namespace tumblegrid::inline grid
