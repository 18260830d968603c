#pragma once

#include <cstdint>
#include <vector>

namespace tumblegrid::inline ui {

inline constexpr unsigned iconSide = 64;

/// The window's icon as RGBA bytes: three blocks at rest and one tumbling. It is worked out here because
/// loading an SVG renderer would slow every start.
std::vector<std::uint8_t> iconPixels();

} // namespace tumblegrid::inline ui
