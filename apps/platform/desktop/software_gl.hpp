#pragma once

#include <SFML/Graphics.hpp>

#include <optional>
#include <span>

namespace tumblegrid::desktop {

/// Empties the texture, and makes OpenGL store it in the BGRA order that SoftwareGl needs. It is still
/// written and read as RGBA.
void storeAsBgra(sf::Texture& texture);

/// Keeps Mesa's software renderer on its fast path, which fills a pixel in a third of the time.
///
/// That path takes upright rectangles that are plain or copy a BGRA texture, but only in those parts of the
/// window where no other triangle is waiting to be drawn.
class SoftwareGl {
public:
    /// Whether the active context has no graphics card behind it.
    static bool inUse();

    /// Call this before each draw. Returns the shader to draw with, or null.
    const sf::Shader* prepare(std::span<const sf::Vertex> triangles, bool opaqueTexture);
    void endFrame();

private:
    sf::Shader m_copyShader;
    std::optional<bool> m_hasShader; ///< It is compiled when it is first needed.
    double m_waitingPixels = 0; ///< The area of the queued rectangles, which can still take the fast path.
    bool m_trianglesWait = false;
};

} // namespace tumblegrid::desktop
