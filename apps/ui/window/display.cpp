#include "apps/ui/window/display.hpp"

#include "apps/ui/window/icon.hpp"
#include "libpuzzle/base/lines.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Context.hpp>

#include <cstring>

namespace tumblegrid::inline ui {
namespace {

/// Such a renderer has no vertical sync to wait for, and every frame more costs the processor dearly.
bool drawsInSoftware() {
    constexpr unsigned glRenderer = 0x1F01;
    const auto getString =
        reinterpret_cast<const char* (*)(unsigned)>(sf::Context::getFunction("glGetString"));
    const char* renderer = getString != nullptr ? getString(glRenderer) : nullptr;
    return renderer == nullptr || std::strstr(renderer, "llvmpipe") != nullptr ||
           std::strstr(renderer, "softpipe") != nullptr;
}

} // namespace

Display::Display(const DisplayOptions& options) {
    open(options);
    follow(options);
}

void Display::open(const DisplayOptions& options) {
    m_fullscreen = options.fullscreen;
    const std::string size = options.window.value_or("1280x720");
    const auto sides = wordsOf(size, "x");
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    sf::VideoMode mode(*toNumber<unsigned>(sides[0]), *toNumber<unsigned>(sides[1]));
    if (!options.window) {
        // The usual size would be a postage stamp on a 4K screen, and must not overhang a small one.
        const unsigned times = std::max(1U, std::min(desktop.width / 1920, desktop.height / 1080));
        mode = {std::min(mode.width * times, desktop.width), std::min(mode.height * times, desktop.height)};
    }
    m_window.create(m_fullscreen ? desktop : mode, "Tumblegrid",
                    m_fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
    if (!m_window.isOpen() || !m_window.setActive())
        throw std::runtime_error("the display has no OpenGL; to play without a window, add --headless");
    m_window.setKeyRepeatEnabled(false);
    m_window.setIcon(iconSide, iconSide, iconPixels().data());
    m_softwareDrawn = drawsInSoftware();
    m_window.setVerticalSyncEnabled(!m_softwareDrawn);
}

bool Display::follow(const DisplayOptions& options) {
    const bool reopens = options.fullscreen != m_fullscreen;
    if (reopens)
        open(options);
    m_frameSeconds = 1.0 / options.frameRate.value_or(m_softwareDrawn ? 60 : 360);
    return reopens;
}

void Display::saveScreenshot(const std::filesystem::path& file) const {
    sf::Texture texture;
    if (texture.create(m_window.getSize().x, m_window.getSize().y)) {
        texture.update(m_window);
        if (texture.copyToImage().saveToFile(file.string()))
            return;
    }
    throw std::runtime_error("--screenshot: cannot write " + file.string());
}

} // namespace tumblegrid::inline ui
