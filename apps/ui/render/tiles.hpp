#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"
#include "libgrid/board/body.hpp"

#include <array>
#include <span>

namespace tumblegrid::inline ui {

/// Maps cells, y up, onto the canvas.
struct CellView {
    Vec2 origin; ///< Where the point (0, 0) is.
    double cell = 1;

    Vec2 toCanvas(Vec2 point) const { return origin + Vec2{point.x, -point.y} * cell; }
    Vec2 toCells(Vec2 point) const { return Vec2{point.x - origin.x, origin.y - point.y} / cell; }
    Rect toCells(const Rect& rect) const {
        return {toCells(Vec2{rect.min.x, rect.max.y}), toCells(Vec2{rect.max.x, rect.min.y})};
    }
    Rect toCanvas(const Rect& rect) const {
        return {toCanvas(Vec2{rect.min.x, rect.max.y}), toCanvas(Vec2{rect.max.x, rect.min.y})};
    }
};

/// Draws bodies, whole or sliced, each with one outline and one bevel that is lit from overhead. They are
/// sharpest when the view's origin and cell are whole pixels.
class TilePainter {
public:
    /// A ghost and a silhouette are white, so the tint is their colour.
    enum class Look { Solid, Ghost, Silhouette };

    TilePainter(Canvas& canvas, const CellView& view);

    void draw(const Body& body, const Pose& pose, Look look = Look::Solid, Rgba tint = white);
    void draw(const Body& body) { draw(body, body.pose); }
    void draw(Cell cell, Colour colour) { draw(Body::ofCell(cell, colour)); }

    /// Draws the soft shadows that bodies cast on what is behind them, within `bounds`. Call it before
    /// drawing the bodies.
    void drawShadows(std::span<const Body> bodies, const Rect& bounds);

private:
    Canvas& m_canvas;
    const Theme& m_theme;
    CellView m_view;
};

} // namespace tumblegrid::inline ui
