#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"
#include "libgrid/board/body.hpp"

namespace tumblegrid::inline ui {

/// Maps cells, y up, onto the canvas.
struct CellView {
    Vec2 origin; ///< Where the point (0, 0) is.
    double cell = 1;

    Vec2 toCanvas(Vec2 point) const { return origin + Vec2{point.x, -point.y} * cell; }
    Vec2 toCells(Vec2 point) const { return Vec2{point.x - origin.x, origin.y - point.y} / cell; }
    Rect toCanvas(const Rect& rect) const {
        return {toCanvas(Vec2{rect.min.x, rect.max.y}), toCanvas(Vec2{rect.max.x, rect.min.y})};
    }
};

/// Draws the squares that pieces are made of, whole or sliced. They are sharpest when the view's origin
/// and cell are whole pixels.
class TilePainter {
public:
    enum class Look { Solid, Ghost };

    TilePainter(Canvas& canvas, const Theme& theme, const CellView& view);

    void draw(const Body& body, const Pose& pose, Look look = Look::Solid, Rgba tint = white);
    void draw(const Body& body) { draw(body, body.pose); }
    void draw(Cell cell, Colour colour, Look look = Look::Solid, Rgba tint = white);

private:
    const Sprite& spriteOf(Colour colour, Look look);

    Canvas& m_canvas;
    const Theme& m_theme;
    CellView m_view;
    std::array<std::array<Sprite, garbageColour + 1>, 2> m_sprites;
};

} // namespace tumblegrid::inline ui
