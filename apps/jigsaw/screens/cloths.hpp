#pragma once

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/picture/picture.hpp"

#include <string>

namespace tumblegrid::jigsaw {

Pixel colourOf(Cloth cloth);

/// The next, going round, as a value of its setting.
std::string clothAfter(Cloth cloth);

} // namespace tumblegrid::jigsaw
