#include "apps/platform/desktop/texture.hpp"

#include "apps/platform/desktop/display_lost.hpp"
#include "apps/platform/desktop/sfml.hpp"
#include "apps/platform/desktop/software_gl.hpp"
#include "libpuzzle/base/translate.hpp"

#include <stdexcept>

namespace tumblegrid::desktop {

Texture::Texture(int width, int height)
    : m_texture(new sf::Texture, [](sf::Texture* texture) {
          if (!DisplayLost::happened()) // The texture's destructor would use the lost display.
              delete texture;
      }) {
    if (!sfml::resize(*m_texture, sf::Vector2u(width, height)))
        throw std::runtime_error(tr("OpenGL cannot make a texture of {} by {} pixels", width, height));
    storeAsBgra(*m_texture);
}

void Texture::update(const void* pixels, int width, int height, int x, int y) {
    sfml::update(*m_texture, static_cast<const std::uint8_t*>(pixels), sf::Vector2u(width, height),
                 sf::Vector2u(x, y));
}

void Texture::setSmooth(bool smooth) {
    m_texture->setSmooth(smooth);
}

Vec2 Texture::size() const {
    return {1.0 * m_texture->getSize().x, 1.0 * m_texture->getSize().y};
}

} // namespace tumblegrid::desktop
