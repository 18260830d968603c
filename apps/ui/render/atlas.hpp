#pragma once

#include "apps/platform/desktop/texture.hpp"
#include "libpuzzle/base/rect.hpp"

#include <cstdint>
#include <functional>
#include <unordered_map>

using cairo_t = struct _cairo; // NOLINT(readability-identifier-naming): Cairo's own name

namespace tumblegrid::inline ui {

/// Small pictures (glyphs, tiles) packed into one texture, so that a frame takes few draw calls.
/// Each is painted once, at the size at which it is shown. Alpha is premultiplied.
class Atlas {
public:
    /// Paints with the origin at the picture's top-left corner, in pixels.
    using Painter = std::function<void(cairo_t*)>;

    /// The texture begins small, since software OpenGL takes long to clear a large one. When it is full it
    /// starts again empty, and twice as tall if it may be. `beforeReset` must draw whatever still uses it.
    explicit Atlas(std::function<void()> beforeReset);

    /// Returns where the picture with this key lies, in texels, and paints it first if it is not there yet.
    /// Each picture has a transparent border of one texel.
    Rect find(std::uint64_t key, int width, int height, const Painter& paint);

    const desktop::Texture& texture() const { return m_texture; }
    void setFiltered(bool filtered) { m_texture.setSmooth(m_filtered = filtered); }

    /// A point of plain white, for shapes that have no picture.
    static constexpr Vec2 blank{2, 2};

private:
    static constexpr int side = 2048;

    void reset();

    std::function<void()> m_beforeReset;
    desktop::Texture m_texture{side, side / 8};
    bool m_filtered = false;
    std::unordered_map<std::uint64_t, Rect> m_places;
    int m_shelfX = 0;
    int m_shelfY = 0;
    int m_shelfHeight = 0;
};

} // namespace tumblegrid::inline ui
