#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "apps/platform/desktop/window.hpp"
#include "libpuzzle/base/rect.hpp"

#include <algorithm>

namespace tumblegrid::jigsaw {

/// Copies a picture to the graphics card. It should be `smooth` unless it is drawn pixel for pixel.
inline desktop::Texture textureOf(const Picture& picture, bool smooth = false) {
    desktop::Texture texture(picture.width, picture.height);
    texture.update(picture.pixels.data(), picture.width, picture.height);
    texture.setSmooth(smooth);
    return texture;
}

/// Returns the largest rectangle of a picture's shape that is centred in `room`.
inline Rect fittedIn(Vec2 size, const Rect& room) {
    return Rect::around(room.centre(), size * std::min(room.width() / size.x, room.height() / size.y));
}

} // namespace tumblegrid::jigsaw
