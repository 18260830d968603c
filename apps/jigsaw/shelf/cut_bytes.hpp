#pragma once

#include "libpuzzle/jigsaw/cut_plan.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::jigsaw {

/// A cut as little-endian 32-bit integers: width, height, columns, rows; each cell's owner; each corner's
/// x and y; and for each seam the number of its points, then their x and y.
std::string cutToBytes(const CutPlan& plan);

/// None if the bytes do not have that form.
std::optional<CutPlan> cutFromBytes(std::string_view bytes);

} // namespace tumblegrid::jigsaw
