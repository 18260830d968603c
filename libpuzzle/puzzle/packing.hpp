#pragma once

#include "libpuzzle/base/random.hpp"
#include "libpuzzle/base/rect.hpp"

#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::inline puzzle {

/// Scatters up to a thousand or so boxes far more tightly than the grid shuffle can, by letting them push
/// each other apart. Returns their centres: each box is inside the area, and clear of the others and of the
/// obstacles. Returns nothing if `tries` attempts find no room.
std::optional<std::vector<Vec2>> packBoxes(std::span<const Vec2> sizes, const Rect& area,
                                           std::span<const Rect> obstacles, int tries, Random& random);

} // namespace tumblegrid::inline puzzle
