#include "apps/jigsaw/screens/picture_texture.hpp"

namespace tumblegrid::jigsaw {

PictureTexture::PictureTexture(const Picture& picture) {
    m_texture.create(picture.width, picture.height);
    upload(m_texture, picture);
    m_texture.setSmooth(true);
}

Rect PictureTexture::fittedIn(const Rect& room) const {
    const Vec2 size{1.0 * m_texture.getSize().x, 1.0 * m_texture.getSize().y};
    return Rect::around(room.centre(), size * std::min(room.width() / size.x, room.height() / size.y));
}

void upload(sf::Texture& texture, const Picture& picture, int x, int y) {
    texture.update(reinterpret_cast<const sf::Uint8*>(picture.pixels.data()), picture.width, picture.height,
                   x, y);
}

} // namespace tumblegrid::jigsaw
