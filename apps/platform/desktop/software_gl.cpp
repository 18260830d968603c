#include "apps/platform/desktop/software_gl.hpp"
#include "apps/platform/desktop/opengl.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace tumblegrid::desktop {
namespace {

/// A flush costs about as much time as the fast path saves on this many pixels.
constexpr double worthAFlush = 30'000;

const char* const vertexShader = R"(
    varying vec2 texel;
    void main() {
        gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
        texel = (gl_TextureMatrix[0] * gl_MultiTexCoord0).xy;
    })";

// This shader does not tint: Mesa 22 would run a tint on its fast path too, and get the colours wrong.
const char* const copyShader = R"(
    uniform sampler2D picture;
    varying vec2 texel;
    void main() { gl_FragColor = texture2D(picture, texel); })";

/// Returns the area of the triangles in pixels, or 0 unless each pair of them makes an upright rectangle with
/// its diagonal from the first corner.
double pixelsOfRectangles(std::span<const sf::Vertex> triangles) {
    double pixels = 0;
    for (; triangles.size() >= 6; triangles = triangles.subspan(6)) {
        const sf::Vector2f from = triangles[0].position;
        const sf::Vector2f to = triangles[2].position;
        if (triangles[1].position != sf::Vector2f(to.x, from.y) ||
            triangles[5].position != sf::Vector2f(from.x, to.y))
            return 0;
        pixels += std::abs((to.x - from.x) * (to.y - from.y));
    }
    return triangles.empty() ? pixels : 0;
}

} // namespace

void storeAsBgra(sf::Texture& texture) {
    int bound = 0; // SFML caches which texture is bound, so the binding must be restored.
    callGl("glGetIntegerv", Gl::BoundTexture2D, &bound);
    callGl("glBindTexture", Gl::Texture2D, texture.getNativeHandle());
    callGl("glTexImage2D", Gl::Texture2D, 0, Gl::Rgba, texture.getSize().x, texture.getSize().y, 0, Gl::Bgra,
           Gl::UnsignedByte, static_cast<const void*>(nullptr));
    callGl("glBindTexture", Gl::Texture2D, bound);
}

bool SoftwareGl::inUse() {
    const char* renderer = callGl<const char*>("glGetString", Gl::Renderer);
    return renderer == nullptr || std::strstr(renderer, "llvmpipe") != nullptr ||
           std::strstr(renderer, "softpipe") != nullptr;
}

const sf::Shader* SoftwareGl::prepare(std::span<const sf::Vertex> triangles, bool opaqueTexture) {
    const auto plain = [](const sf::Vertex& vertex) { return vertex.color == sf::Color::White; };
    const bool copies = opaqueTexture && std::ranges::all_of(triangles, plain);
    const double pixels = pixelsOfRectangles(triangles);
    if (m_trianglesWait ? pixels > worthAFlush : pixels == 0 && m_waitingPixels > worthAFlush) {
        callGl("glFlush");
        endFrame();
    }
    m_trianglesWait = m_trianglesWait || pixels == 0;
    m_waitingPixels += pixels;
    if (!copies || pixels == 0)
        return nullptr;
    if (!m_hasShader)
        m_hasShader = m_copyShader.loadFromMemory(vertexShader, copyShader);
    return *m_hasShader ? &m_copyShader : nullptr;
}

void SoftwareGl::endFrame() {
    m_trianglesWait = false;
    m_waitingPixels = 0;
}

} // namespace tumblegrid::desktop
