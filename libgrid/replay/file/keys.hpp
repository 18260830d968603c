#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tumblegrid::inline grid {

inline constexpr std::string_view replayMagic = "tumblegrid-replay";

/// What the keys and sections of one side begin with: nothing if it is the only one.
inline std::string sidePrefix(std::size_t side, std::size_t sides) {
    return sides == 1 ? "" : side == 0 ? "left-" : "right-";
}

} // namespace tumblegrid::inline grid
