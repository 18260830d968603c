#pragma once

#include "libgrid/replay/file/container.hpp"

namespace tumblegrid {

/// An edited replay with its seal made right again, for tests of what lies behind the seal.
inline std::string resealed(std::string_view text) {
    return withSeal(text.substr(0, text.rfind("\nseal")));
}

} // namespace tumblegrid
