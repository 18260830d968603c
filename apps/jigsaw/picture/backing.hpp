#pragma once

#include "apps/jigsaw/picture/picture.hpp"

namespace tumblegrid::jigsaw {

/// Makes a picture with premultiplied alpha opaque, by laying it on a patterned paper. The paper is of middle
/// tones, so both white and black show on it, and no two parts of it look the same.
void layOnBacking(Picture& picture);

} // namespace tumblegrid::jigsaw
