#include "apps/ui/render/tile_art.hpp"

#include "apps/ui/render/outline.hpp"

#include <cairo.h>

namespace tumblegrid::inline ui {
namespace {

using Loops = std::vector<OutlineLoop>;

// Lengths are cells.
constexpr double cornerRadius = 0.06;
constexpr double rimWidth = 0.035;
constexpr double bevelWidth = 0.12;

void setInk(cairo_t* cairo, Rgba colour) {
    cairo_set_source_rgba(cairo, colour.r, colour.g, colour.b, colour.a);
}

void traceThrough(cairo_t* cairo, std::initializer_list<Vec2> points) {
    cairo_new_sub_path(cairo);
    for (const Vec2 point : points)
        cairo_line_to(cairo, point.x, point.y);
}

void strokeWith(cairo_t* cairo, Rgba colour, double width) {
    setInk(cairo, colour);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

/// Corners that stick out are rounded, but those of a cut stay sharp.
void traceLoops(cairo_t* cairo, const Loops& loops) {
    for (const OutlineLoop& loop : loops) {
        cairo_new_sub_path(cairo);
        for (std::size_t index = 0; index < loop.size(); ++index) {
            const OutlineEdge& in = loop[index];
            const OutlineEdge& out = loop[(index + 1) % loop.size()];
            const double radius =
                in.cut || out.cut || cross(in.normal(), out.normal()) < 0.5 ? 0 : cornerRadius;
            const Vec2 start = in.to + capped((in.from - in.to) / 2, radius);
            const Vec2 end = in.to + capped((out.to - in.to) / 2, radius);
            const Vec2 first = lerp(start, in.to, 0.55);
            const Vec2 second = lerp(end, in.to, 0.55);
            cairo_line_to(cairo, start.x, start.y);
            cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y);
        }
        cairo_close_path(cairo);
    }
}

/// A band along the inside of one edge, mitred to those before and after it.
void traceBand(cairo_t* cairo, const OutlineLoop& loop, std::size_t index, double depth) {
    const OutlineEdge& edge = loop[index];
    const auto mitre = [&](const OutlineEdge& other) {
        const Vec2 own = edge.normal();
        return (own + other.normal()) * (depth / std::max(1 + dot(own, other.normal()), 0.15));
    };
    traceThrough(cairo, {edge.from, edge.to, edge.to - mitre(loop[(index + 1) % loop.size()]),
                         edge.from - mitre(loop[(index + loop.size() - 1) % loop.size()])});
}

/// A mark for each colour, chosen to stay distinct when the tile is turned.
void paintMark(cairo_t* cairo, Colour colour, Rgba ink) {
    const auto stroke = [&](std::initializer_list<Vec2> points) {
        cairo_new_sub_path(cairo);
        for (const Vec2 point : points)
            cairo_line_to(cairo, point.x * 0.2, -point.y * 0.2);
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
        cairo_arc(cairo, 0, 0, 0.19, 0, 4 * quarterTurn);
        break;
    case 2:
        stroke({{0, -1}, {1, 0.8}, {-1, 0.8}, {0, -1}});
        break;
    case 3:
        stroke({{-1, 0}, {1, 0}});
        stroke({{0, -1}, {0, 1}});
        break;
    case 4:
        cairo_arc(cairo, 0, 0, 0.12, 0, 4 * quarterTurn);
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

/// A faint groove along each side of the square. The bevel then covers those that are on the outline.
void paintGrooves(cairo_t* cairo, Rgba face, double hair) {
    for (const double at : {-0.5, 0.5})
        for (const double side : {-0.5, 0.5}) {
            traceThrough(cairo, {{at - side * hair, -1}, {at - side * hair, 1}});
            traceThrough(cairo, {{-1, at + side * hair}, {1, at + side * hair}});
            strokeWith(cairo, side > 0 ? rimColour(face).faded(0.2) : white.faded(0.13), hair);
        }
}

/// Paints the band along a sliced edge: paler than the face, with saw marks.
void paintCutFace(cairo_t* cairo, const OutlineEdge& edge, Rgba face, double depth) {
    constexpr double pitch = 0.16;
    setInk(cairo, face.mixed(white, 0.8));
    cairo_fill(cairo);
    const Vec2 along = normalised(edge.to - edge.from);
    const int marks = static_cast<int>(std::min(distance(edge.from, edge.to), 2.0) / pitch);
    for (int mark = 0; mark < marks; ++mark) {
        const Vec2 start = lerp(edge.from, edge.to, (mark + 0.25) / marks);
        traceThrough(cairo, {start, start + along * (pitch / 2) - edge.normal() * depth});
    }
    strokeWith(cairo, face.faded(0.5), 0.04);
}

void paintShade(cairo_t* cairo, const TileArt& art) {
    cairo_pattern_t* shade = cairo_pattern_create_linear(0, 0.5, 0, -0.5);
    for (const auto& [at, tint] :
         {std::pair{0, tintOfShade(art.shadeAbove)}, {1, tintOfShade(art.shadeBelow)}})
        cairo_pattern_add_color_stop_rgb(shade, at, tint.r, tint.g, tint.b);
    cairo_set_source(cairo, shade);
    cairo_set_operator(cairo, CAIRO_OPERATOR_MULTIPLY);
    cairo_paint(cairo);
    cairo_pattern_destroy(shade);
}

void paintSolid(cairo_t* cairo, const TileArt& art, const Loops& loops) {
    // Widths are whole pixels, which keeps an upright body sharp.
    const auto whole = [&](double width) { return std::max(1.0, std::round(width * art.side)) / art.side; };
    const double depth = whole(rimWidth) + whole(bevelWidth);
    const Rotation shown = Rotation::of(art.tilt);
    setInk(cairo, art.ink);
    cairo_paint(cairo);
    paintGrooves(cairo, art.ink, whole(0.025));
    if (art.mark)
        paintMark(cairo, *art.mark, art.ink.r + 2 * art.ink.g > 1.3 ? black.faded(0.7) : white.faded(0.9));
    for (const OutlineLoop& loop : loops)
        for (std::size_t index = 0; index < loop.size(); ++index) {
            const OutlineEdge& edge = loop[index];
            if (const Vec2 middle = lerp(edge.from, edge.to, 0.5); length(middle) > 1.45)
                continue;
            traceBand(cairo, loop, index, depth);
            if (edge.cut) {
                paintCutFace(cairo, edge, art.ink, depth);
            } else {
                setInk(cairo, bevelColour(art.ink, shown(edge.normal())));
                cairo_fill(cairo);
            }
        }
    traceLoops(cairo, loops);
    strokeWith(cairo, rimColour(art.ink), 2 * whole(rimWidth));
    if (art.shadeBelow > 0)
        paintShade(cairo, art);
}

} // namespace

Rgba bevelColour(Rgba face, Vec2 normal) {
    const double light = dot(normal, {-0.33, 0.94});
    const auto brightened = [](double part) { return std::min(1.0, 0.42 + 0.85 * part); };
    return light > 0 ? face.mixed({brightened(face.r), brightened(face.g), brightened(face.b), face.a}, light)
                     : face.mixed(rimColour(face), -0.58 * light);
}

Rgba tintOfShade(double shade) {
    return {1 - 0.85 * shade, 1 - shade, 1 - 0.7 * shade, 1};
}

Rgba rimColour(Rgba face) {
    // Squaring deepens the colour, where black alone would muddy it.
    return {0.42 * face.r * face.r, 0.36 * face.g * face.g, 0.05 + 0.42 * face.b * face.b, face.a};
}

void TileArt::paint(cairo_t* cairo) const {
    const Loops loops = outlineAround(tiles);
    cairo_translate(cairo, margin + side / 2.0, margin + side / 2.0);
    cairo_scale(cairo, side, -side);
    cairo_push_group(cairo);
    if (look == TilePainter::Look::Solid) {
        paintSolid(cairo, *this, loops);
    } else {
        setInk(cairo, white.faded(look == TilePainter::Look::Ghost ? 0.15 : 1));
        cairo_paint(cairo);
        traceLoops(cairo, loops);
        strokeWith(cairo, white, 2 * std::max(1.0, std::round(0.06 * side)) / side);
    }
    cairo_pop_group_to_source(cairo);
    traceLoops(cairo, loops);
    cairo_fill(cairo);
}

} // namespace tumblegrid::inline ui
