#include "apps/tumblegrid/logo.hpp"

#include "apps/ui/render/tiles.hpp"

namespace tumblegrid {

void drawLogo(Canvas& canvas, const Theme& theme, Vec2 at) {
    const double cell = canvas.snapped(28.0);
    TilePainter tiles(canvas, theme, {canvas.snapped(at + Vec2{0, cell}), cell});
    tiles.draw(Cell{0, 0}, 0);
    tiles.draw(Cell{1, 0}, 2);
    tiles.draw(Cell{0, 1}, 1);
    tiles.draw(Body::ofCell({}, 6), {{1.75, 1.72}, -0.42});

    const Vec2 pen = at + Vec2{3 * cell, 0};
    const double width = canvas.text("Tumble", pen, {.size = 56, .colour = theme.text, .bold = true}).x;
    canvas.text("grid", pen + Vec2{width, 0}, {.size = 56, .colour = theme.accent, .bold = true});
}

} // namespace tumblegrid
