#include "apps/jigsaw/screens/picture_texture.hpp"

namespace tumblegrid::jigsaw {

PictureTexture::PictureTexture(const Picture& picture) : m_texture(picture.width, picture.height) {
    m_texture.update(picture.pixels.data(), picture.width, picture.height);
    m_texture.setSmooth(true);
}

Rect PictureTexture::fittedIn(const Rect& room) const {
    const Vec2 size = m_texture.size();
    return Rect::around(room.centre(), size * std::min(room.width() / size.x, room.height() / size.y));
}

} // namespace tumblegrid::jigsaw
