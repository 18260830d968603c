#include "apps/ui/render/tiles.hpp"

#include "libpuzzle/base/random.hpp"

#include <cairo.h>

namespace tumblegrid::inline ui {
namespace {

// These paint in a unit square.

void traceSquare(cairo_t* cairo, double inset, double radius) {
    const Polygon centres = corners(Rect{{0, 0}, {1, 1}}.grown(-inset - radius));
    cairo_new_path(cairo);
    for (int corner = 0; corner < 4; ++corner)
        cairo_arc(cairo, centres[corner].x, centres[corner].y, radius, (corner + 2) * quarterTurn,
                  (corner + 3) * quarterTurn);
    cairo_close_path(cairo);
}

void setInk(cairo_t* cairo, Rgba colour) {
    cairo_set_source_rgba(cairo, colour.r, colour.g, colour.b, colour.a);
}

void fillShaded(cairo_t* cairo, Rgba top, Rgba bottom) {
    cairo_pattern_t* shade = cairo_pattern_create_linear(0.3, 0, 0.7, 1);
    cairo_pattern_add_color_stop_rgb(shade, 0, top.r, top.g, top.b);
    cairo_pattern_add_color_stop_rgb(shade, 1, bottom.r, bottom.g, bottom.b);
    cairo_set_source(cairo, shade);
    cairo_fill(cairo);
    cairo_pattern_destroy(shade);
}

/// A mark for each colour, chosen to stay distinct when the tile is turned.
void paintMark(cairo_t* cairo, Colour colour, Rgba ink) {
    const auto stroke = [&](std::initializer_list<Vec2> points) {
        cairo_new_sub_path(cairo);
        for (const Vec2 point : points)
            cairo_line_to(cairo, 0.5 + point.x * 0.2, 0.5 + point.y * 0.2);
    };
    setInk(cairo, ink);
    cairo_set_line_width(cairo, 0.09);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    switch (colour) {
    case 0:
        stroke({{-1, 0}, {1, 0}});
        break;
    case 1:
        cairo_arc(cairo, 0.5, 0.5, 0.19, 0, 4 * quarterTurn);
        break;
    case 2:
        stroke({{0, -1}, {1, 0.8}, {-1, 0.8}, {0, -1}});
        break;
    case 3:
        stroke({{-1, 0}, {1, 0}});
        stroke({{0, -1}, {0, 1}});
        break;
    case 4:
        cairo_arc(cairo, 0.5, 0.5, 0.12, 0, 4 * quarterTurn);
        cairo_fill_preserve(cairo);
        break;
    case 5:
        stroke({{-1, -0.6}, {1, -0.6}});
        stroke({{-1, 0.6}, {1, 0.6}});
        break;
    case 6:
        stroke({{-0.9, -0.9}, {0.9, -0.9}, {-0.9, 0.9}, {0.9, 0.9}});
        break;
    default:
        break;
    }
    cairo_stroke(cairo);
}

void paintSolid(cairo_t* cairo, Rgba colour) {
    traceSquare(cairo, 0.02, 0.14);
    fillShaded(cairo, colour.mixed(white, 0.42), colour.mixed(black, 0.34));
    traceSquare(cairo, 0.1, 0.08);
    fillShaded(cairo, colour.mixed(white, 0.1), colour.mixed(black, 0.08));
}

void paintGhost(cairo_t* cairo, Rgba colour) {
    traceSquare(cairo, 0.06, 0.11);
    setInk(cairo, colour.faded(0.16));
    cairo_fill_preserve(cairo);
    setInk(cairo, colour.faded(0.8));
    cairo_set_line_width(cairo, 0.06);
    cairo_stroke(cairo);
}

} // namespace

TilePainter::TilePainter(Canvas& canvas, const Theme& theme, const CellView& view)
    : m_canvas(canvas), m_theme(theme), m_view(view) {}

const Sprite& TilePainter::spriteOf(Colour colour, Look look) {
    Sprite& sprite = m_sprites[static_cast<int>(look)][std::min(colour, garbageColour)];
    if (sprite.paint)
        return sprite;
    constexpr long largest = 256;
    const int side = static_cast<int>(std::clamp(std::lround(m_view.cell * m_canvas.scale()), 2L, largest));
    const Rgba ink = m_theme.pieces[std::min(colour, garbageColour)];
    const bool marked = m_theme.patterns;
    std::uint64_t key = 0;
    for (const double part :
         {ink.r, ink.g, ink.b, 1.0 * side, 1.0 * colour, marked ? 1.0 : 0.0, look == Look::Ghost ? 1.0 : 0.0})
        key = scrambled(key + static_cast<std::uint64_t>(part * 255) + 1);
    return sprite = {key, side, side, [=](cairo_t* cairo) {
                         cairo_scale(cairo, side, side);
                         (look == Look::Solid ? paintSolid : paintGhost)(cairo, ink);
                         if (marked && look == Look::Solid)
                             paintMark(cairo, colour,
                                       ink.r + 2 * ink.g > 1.3 ? black.faded(0.7) : white.faded(0.9));
                     }};
}

void TilePainter::draw(Cell cell, Colour colour, Look look, Rgba tint) {
    m_canvas.sprite(spriteOf(colour, look), m_view.toCanvas(cell.centre()), {m_view.cell, m_view.cell}, 0,
                    tint);
}

void TilePainter::draw(const Body& body, const Pose& pose, Look look, Rgba tint) {
    const Sprite& sprite = spriteOf(body.colour, look);
    const Rotation turn = Rotation::of(pose.angle);
    const auto onCanvas = [&](Vec2 local) { return m_view.toCanvas(pose.position + turn(local)); };
    // A square looks the same after a quarter turn, so its light can always come from above.
    const double tilt = std::remainder(pose.angle, quarterTurn);
    const Rotation upright = Rotation::of(pose.angle - tilt);

    for (const Tile& tile : *body.form) {
        if (tile.outline.size() == 4 && area(tile.outline) > 0.995) {
            m_canvas.sprite(sprite, onCanvas(tile.centre), {m_view.cell, m_view.cell}, -tilt, tint);
            continue;
        }
        Polygon points;
        Polygon within;
        for (const Vec2 corner : tile.outline) {
            const Vec2 local = upright(corner - tile.centre);
            points.push_back(onCanvas(corner));
            within.push_back({std::clamp(0.5 + local.x, 0.0, 1.0), std::clamp(0.5 - local.y, 0.0, 1.0)});
        }
        m_canvas.spritePart(sprite, points, within, tint);
    }
}

} // namespace tumblegrid::inline ui
