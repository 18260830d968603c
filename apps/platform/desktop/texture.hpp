#pragma once

#include "libpuzzle/base/vec2.hpp"

#include <memory>

namespace sf {
class Texture;
} // namespace sf

namespace tumblegrid::desktop {

/// A picture on the graphics card, as RGBA bytes.
class Texture {
public:
    /// Throws std::runtime_error if OpenGL cannot make a texture of that size.
    Texture(int width, int height);

    /// Replaces a part, whose top-left corner is at x, y.
    void update(const void* pixels, int width, int height, int x = 0, int y = 0);
    void setSmooth(bool smooth);
    Vec2 size() const;

private:
    friend class Window;

    std::unique_ptr<sf::Texture, void (*)(sf::Texture*)> m_texture;
};

} // namespace tumblegrid::desktop
