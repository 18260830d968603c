#pragma once

#include "apps/platform/desktop/window.hpp"
#include "apps/ui/render/text_style.hpp"
#include "libpuzzle/base/polygon.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

using cairo_t = struct _cairo; // NOLINT(readability-identifier-naming): Cairo's own name

namespace tumblegrid::inline ui {

/// A small picture that is painted with Cairo when first needed, at exactly this size in pixels.
struct Sprite {
    std::uint64_t key = 0; ///< A hash of everything that affects the picture.
    int width = 0;
    int height = 0;
    std::function<void(cairo_t*)> paint;
    bool opaque = false; ///< Whether the part that a quad shows is opaque, and so needs no blending.
};

/// Draws smooth shapes and crisp text, in few draw calls.
///
/// Lengths are in units that grow with the window, y down: area() is always at least 1024 by 720, and as
/// wide or as tall as the window's shape makes it. Edges are feathered by one pixel, since multisampling
/// costs more than a whole frame under software OpenGL.
class Canvas {
public:
    static constexpr Vec2 minSize{1024, 720};

    explicit Canvas(desktop::Window& target);
    ~Canvas();

    /// A frame is drawn between these two.
    void begin(const Theme& theme);
    void end();

    const Theme& theme() const { return m_theme; }
    Rgba colourOf(const Ink& ink) const;

    /// Returns the pixels per unit for a window of that size. A window larger than minSize first shows more,
    /// and only then shows things larger.
    static double scaleFor(Vec2 pixels);
    double scale() const { return m_scale; }
    Rect area() const { return m_area; }

    /// Rounds a length or a point to whole pixels.
    double snapped(double length) const;
    Vec2 snapped(Vec2 point) const { return {snapped(point.x), snapped(point.y)}; }

    /// Rectangles are snapped to pixels, so their straight edges are sharp.
    void fill(const Rect& rect, Rgba colour, double radius = 0);
    void gradient(const Rect& rect, Rgba top, Rgba bottom);
    /// The line lies inside the rectangle.
    void outline(const Rect& rect, Rgba colour, double width = 1, double radius = 0);
    /// A soft halo around a rectangle, which is not itself filled.
    void shadow(const Rect& rect, Rgba colour, double blur, double radius = 0);

    /// The polygon must be convex; its corners may run either way.
    void fill(std::span<const Vec2> convex, Rgba colour);
    void disc(Vec2 centre, double radius, Rgba colour);
    void ring(Vec2 centre, double radius, Rgba colour, double width = 1);
    void line(Vec2 from, Vec2 to, Rgba colour, double width = 1);
    void path(std::span<const Vec2> points, Rgba colour, double width = 1, bool closed = false);

    /// Draws text and returns its size. `at` is on the text's left edge, centre or right edge, halfway down
    /// its first line.
    Vec2 text(std::string_view text, Vec2 at, const TextStyle& style);
    Vec2 measure(std::string_view text, const TextStyle& style);

    /// A corner of a quadrilateral. The corners' colours are interpolated across it.
    struct Corner {
        Vec2 at;
        Rgba colour;
        Vec2 texel; ///< In pixels from a sprite's top-left corner.
    };
    using Quad = std::array<Corner, 4>;

    /// Quads are not feathered, so two that share a side join without a seam. With a sprite the corners run
    /// clockwise from its top left, and their colours tint it.
    void quad(const Quad& corners);
    void quad(const Sprite& sprite, const Quad& corners);

    /// A sprite turned about its centre. Unturned and at its own size, it is copied pixel for pixel.
    void sprite(const Sprite& sprite, Vec2 centre, Vec2 size, double angle = 0, Rgba tint = white);

    /// A whole texture, opaque or with premultiplied alpha, with rounded corners if asked.
    void image(const desktop::Texture& texture, const Rect& rect, double radius = 0, Rgba tint = white);

    /// Keeps drawing inside the rectangle, until this is called with an empty optional.
    void clip(const std::optional<Rect>& rect);

    /// Flushes the canvas and returns the window, for drawing in pixels above all that has been drawn so far.
    desktop::Window& target();

private:
    struct Parts;

    Rect pixels(const Rect& rect) const;
    const Polygon& pixels(std::span<const Vec2> points);

    std::unique_ptr<Parts> m_parts;
    Theme m_theme;
    double m_scale = 1;
    Rect m_area{{}, minSize};
    Polygon m_scratch;
};

} // namespace tumblegrid::inline ui
