#include "apps/ui/window/display.hpp"

#include "apps/platform/system/write_file.hpp"
#include "assets/assets.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <fmt/format.h>
#include <stb_image_write.h>

#include <algorithm>
#include <stdexcept>
#include <string>

namespace tumblegrid::inline ui {
namespace {

desktop::Window::Shape shapeFor(const DisplayOptions& options) {
    const std::string size = options.window.value_or("0x0");
    const auto sides = wordsOf(size, "x");
    return {{1.0 * *toNumber<int>(sides[0]), 1.0 * *toNumber<int>(sides[1])}, options.maximised};
}

} // namespace

Display::Display(const DisplayOptions& options)
    : m_window(shapeFor(options), options.fullscreen, *assets::find("icon.png")) {
    follow(options);
}

void Display::follow(const DisplayOptions& options) {
    m_window.setFullscreen(options.fullscreen);
    m_pace = {1.0 / options.frameRate.value_or(m_window.drawsInSoftware() ? 60 : 360),
              options.vsync && !m_window.drawsInSoftware()};
    m_window.setVsync(m_pace.vsync);
}

void Display::rememberIn(Settings& settings) const {
    const auto [size, maximised] = m_window.shape();
    const Setting& row = settingOf(&DisplayOptions::window);
    const auto allowed = [&](double side) {
        return static_cast<int>(std::clamp<double>(side, row.value.min, row.value.max));
    };
    if (size != m_firstShape.size)
        settings.change(row, fmt::format("{}x{}", allowed(size.x), allowed(size.y)));
    if (maximised != m_firstShape.maximised)
        settings.change(settingOf(&DisplayOptions::maximised), maximised ? "on" : "");
}

void Display::saveScreenshot(const std::filesystem::path& file) const {
    constexpr int jpegQuality = 90;
    const auto width = static_cast<int>(m_window.size().x);
    const auto height = static_cast<int>(m_window.size().y);
    std::vector<std::uint8_t> rgb = m_window.pixels();
    for (std::size_t index = 0; index < rgb.size() / 4 * 3; ++index)
        rgb[index] = rgb[index + index / 3];

    // SFML 2.5 encodes only straight into a file, and does not notice when the disk is full.
    std::string bytes;
    const auto append = [](void* all, void* part, int size) {
        static_cast<std::string*>(all)->append(static_cast<const char*>(part), size);
    };
    const std::string kind = lowerCase(file.extension().string());
    const int encoded =
        kind.starts_with(".jp")
            ? stbi_write_jpg_to_func(append, &bytes, width, height, 3, rgb.data(), jpegQuality)
        : kind == ".bmp" ? stbi_write_bmp_to_func(append, &bytes, width, height, 3, rgb.data())
                         : stbi_write_png_to_func(append, &bytes, width, height, 3, rgb.data(), 0);
    if (encoded == 0)
        throw std::runtime_error(tr("there is not enough memory to write {}", file.string()));
    writeAtomically(file, bytes);
}

} // namespace tumblegrid::inline ui
