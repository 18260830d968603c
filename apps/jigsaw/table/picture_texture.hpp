#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "apps/ui/render/canvas.hpp"

#include <algorithm>

namespace tumblegrid::jigsaw {

/// A picture on the graphics card, to be drawn at about its size or smaller.
class PictureTexture {
public:
    explicit PictureTexture(const Picture& picture) : m_texture(picture.width, picture.height) {
        m_texture.update(picture.pixels.data(), picture.width, picture.height);
        m_texture.setSmooth(true);
    }

    const desktop::Texture& texture() const { return m_texture; }

    /// Returns the largest rectangle of the picture's shape that is centred in `room`.
    Rect fittedIn(const Rect& room) const {
        const Vec2 size = m_texture.size();
        return Rect::around(room.centre(), size * std::min(room.width() / size.x, room.height() / size.y));
    }
    void draw(Canvas& canvas, const Rect& room) const { canvas.image(m_texture, fittedIn(room), 6); }

private:
    desktop::Texture m_texture;
};

} // namespace tumblegrid::jigsaw
