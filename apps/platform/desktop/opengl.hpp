#pragma once

#include <SFML/Window/Context.hpp>

namespace tumblegrid::desktop {

/// The few OpenGL constants that we need.
enum class Gl : unsigned {
    Front = 0x0404,
    Back = 0x0405,
    Texture2D = 0x0DE1,
    UnsignedByte = 0x1401,
    Rgba = 0x1908,
    Renderer = 0x1F01,
    BoundTexture2D = 0x8069,
    Bgra = 0x80E1
};

/// The functions are looked up through SFML, so that no OpenGL library or header is needed.
template <class Result = void, class... Arguments>
Result callGl(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(sf::Context::getFunction(name))(arguments...);
}

} // namespace tumblegrid::desktop
