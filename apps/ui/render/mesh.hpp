#pragma once

#include "apps/platform/desktop/window.hpp"
#include "apps/ui/render/rgba.hpp"
#include "libpuzzle/base/polygon.hpp"

#include <span>
#include <vector>

namespace tumblegrid::inline ui {

/// Gathers triangles, in pixels, and draws each batch in one call. Alpha is premultiplied.
class Mesh {
public:
    struct Corner {
        Vec2 position;
        Rgba colour;
        Vec2 texel;
    };

    explicit Mesh(desktop::Window& target) : m_target(target) {}

    /// Draws what has been gathered, and starts a batch. The texture is null for plain colour; `blank` is
    /// the texel that shapes without their own texels take.
    void start(const desktop::Texture* texture, bool blended, Vec2 blank);
    void flush();

    void quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d);

    /// A convex polygon with a feathered edge. `texels`, if given, has one for each corner.
    void convex(std::span<const Vec2> points, Rgba colour, std::span<const Vec2> texels = {});

    /// A band along a path, between two distances to its outer side (the left, with y down), in which
    /// one colour turns into another.
    void band(std::span<const Vec2> points, bool closed, double from, Rgba fromColour, double to,
              Rgba toColour);

    /// A line with feathered sides.
    void stroke(std::span<const Vec2> points, bool closed, double width, Rgba colour);

private:
    void add(const Corner& corner);
    void findMitres(std::span<const Vec2> points, bool closed);

    desktop::Window& m_target;
    const desktop::Texture* m_texture = nullptr;
    bool m_blended = true;
    Vec2 m_blank;
    std::vector<desktop::Vertex> m_vertices;
    std::vector<Vec2> m_mitres; ///< How each corner moves when its edges move outwards by one.
};

/// Returns the outline of a rounded rectangle. Its points run clockwise on the screen, and there are enough
/// of them to look round at that size in pixels.
Polygon roundedRect(const Rect& rect, double radius);

} // namespace tumblegrid::inline ui
