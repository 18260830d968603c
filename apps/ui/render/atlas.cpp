#include "apps/ui/render/atlas.hpp"

#include <cairo.h>

#include <bit>
#include <vector>

namespace tumblegrid::inline ui {
namespace {

/// Paints a picture inside a transparent border, and returns its RGBA bytes.
std::vector<std::uint8_t> painted(int width, int height, const Atlas::Painter& paint) {
    std::vector<std::uint32_t> words(static_cast<std::size_t>(width) * height);
    cairo_surface_t* surface = cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(words.data()), CAIRO_FORMAT_ARGB32, width, height, width * 4);
    cairo_t* cairo = cairo_create(surface);
    cairo_rectangle(cairo, 1, 1, width - 2, height - 2);
    cairo_clip(cairo);
    cairo_translate(cairo, 1, 1);
    paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);

    std::vector<std::uint8_t> bytes;
    bytes.reserve(words.size() * 4);
    for (const std::uint32_t argb : words)
        for (const int shift : {16, 8, 0, 24})
            bytes.push_back(static_cast<std::uint8_t>(argb >> shift));
    return bytes;
}

} // namespace

Atlas::Atlas(std::function<void()> beforeReset) : m_beforeReset(std::move(beforeReset)) {
    reset();
}

void Atlas::reset() {
    constexpr int blankSide = 4;
    const std::vector<std::uint8_t> opaque(blankSide * blankSide * 4, 255);
    m_texture.update(opaque.data(), blankSide, blankSide, 0, 0);
    m_places.clear();
    m_shelfX = m_shelfHeight = blankSide;
    m_shelfY = 0;
}

Rect Atlas::find(std::uint64_t key, int width, int height, const Painter& paint) {
    if (const auto found = m_places.find(key); found != m_places.end())
        return found->second;

    width = std::min(width + 2, side / 2);
    height = std::min(height + 2, side / 2);
    if (m_shelfX + width > side) {
        m_shelfY += m_shelfHeight;
        m_shelfX = m_shelfHeight = 0;
    }
    if (const auto tall = static_cast<int>(m_texture.size().y); m_shelfY + height > tall) {
        m_beforeReset();
        if (tall < side) {
            m_texture = {
                side, std::min(side, 2 * static_cast<int>(std::bit_ceil<unsigned>(std::max(tall, height))))};
            m_texture.setSmooth(m_filtered);
        }
        reset();
    }
    m_texture.update(painted(width, height, paint).data(), width, height, m_shelfX, m_shelfY);
    const Rect place = Rect::at({1.0 * m_shelfX, 1.0 * m_shelfY}, {1.0 * width, 1.0 * height}).grown(-1);
    m_shelfX += width;
    m_shelfHeight = std::max(m_shelfHeight, height);
    return m_places[key] = place;
}

} // namespace tumblegrid::inline ui
