#include "apps/ui/render/canvas.hpp"

#include "apps/ui/render/passes.hpp"
#include "apps/ui/render/typesetter.hpp"

#include <array>

namespace tumblegrid::inline ui {

struct Canvas::Parts {
    desktop::Window& target;
    Passes passes{target};
    Typesetter typesetter;

    const Typesetter::Block& set(std::string_view text, const TextStyle& style, double scale) {
        return typesetter.set({.text = text,
                               .size = std::max(1, static_cast<int>(std::lround(style.size * scale))),
                               .bold = style.bold,
                               .width = static_cast<int>(std::ceil(style.width * scale)),
                               .lines = style.lines,
                               .centred = style.align == Align::Centre});
    }
};

Canvas::Canvas(desktop::Window& target) : m_parts(new Parts{target}) {}
Canvas::~Canvas() = default;

double Canvas::scaleFor(Vec2 pixels) {
    constexpr double roomGained = 1.2;
    const double fit = std::min(pixels.x / minSize.x, pixels.y / minSize.y);
    return std::max({0.05, std::min(fit, 1.0), fit / roomGained});
}

void Canvas::begin(const Theme& theme) {
    m_theme = theme;
    const Rgba background = theme.background;
    const Vec2 size = m_parts->target.size();
    m_scale = scaleFor(size);
    m_area = {{}, size / m_scale};
    clip({});
    const auto byte = [](double fraction) { return static_cast<std::uint8_t>(std::lround(fraction * 255)); };
    m_parts->target.clear({byte(background.r), byte(background.g), byte(background.b)});
}

void Canvas::end() {
    m_parts->passes.flush();
}

Rgba Canvas::colourOf(const Ink& ink) const {
    const auto* role = std::get_if<Rgba Theme::*>(&ink);
    return role != nullptr ? m_theme.**role : std::get<Rgba>(ink);
}

desktop::Window& Canvas::target() {
    m_parts->passes.flush();
    return m_parts->target;
}

void Canvas::clip(const std::optional<Rect>& rect) {
    target().clip(pixels(rect.value_or(m_area)));
}

double Canvas::snapped(double length) const {
    return std::round(length * m_scale) / m_scale;
}

Rect Canvas::pixels(const Rect& rect) const {
    const auto whole = [&](Vec2 point) {
        return Vec2{std::round(point.x * m_scale), std::round(point.y * m_scale)};
    };
    return {whole(rect.min), whole(rect.max)};
}

const Polygon& Canvas::pixels(std::span<const Vec2> points) {
    m_scratch.clear();
    for (const Vec2 point : points)
        if (m_scratch.empty() || point * m_scale != m_scratch.back())
            m_scratch.push_back(point * m_scale);
    return m_scratch;
}

void Canvas::fill(const Rect& rect, Rgba colour, double radius) {
    const Rect box = pixels(rect);
    const auto corner =
        static_cast<int>(std::min({std::round(radius * m_scale), box.width() / 2, box.height() / 2}));
    if (corner > 0)
        m_parts->passes.fillRoundedBox(box, colour, corner);
    else
        gradient(rect, colour, colour);
}

void Canvas::gradient(const Rect& rect, Rgba top, Rgba bottom) {
    if (rect.width() <= 0 || rect.height() <= 0)
        return;
    // A hairline must not round away to nothing.
    const Rect box = pixels(rect).including(pixels(rect).min + Vec2{1, 1});
    m_parts->passes.fillBox(box, top, bottom);
}

void Canvas::outline(const Rect& rect, Rgba colour, double width, double radius) {
    const double thickness = std::max(1.0, std::round(width * m_scale));
    m_parts->passes.forLines().stroke(
        roundedRect(pixels(rect).grown(-thickness / 2), radius * m_scale - thickness / 2), true, thickness,
        colour);
}

void Canvas::shadow(const Rect& rect, Rgba colour, double blur, double radius) {
    const Polygon edge = roundedRect(pixels(rect), std::max(radius * m_scale, 2.0));
    const double reach = blur * m_scale;
    Mesh& mesh = m_parts->passes.forShape(pixels(rect));
    mesh.band(edge, true, -1, colour, reach * 0.4, colour.faded(0.3));
    mesh.band(edge, true, reach * 0.4, colour.faded(0.3), reach, colour.faded(0));
}

void Canvas::fill(std::span<const Vec2> convex, Rgba colour) {
    if (const Polygon& points = pixels(convex); !points.empty())
        m_parts->passes.forShape(bounds(points)).convex(points, colour);
}

void Canvas::disc(Vec2 centre, double radius, Rgba colour) {
    const Rect box = Rect{centre * m_scale, centre * m_scale}.grown(radius * m_scale);
    m_parts->passes.forShape(box).convex(roundedRect(box, radius * m_scale), colour);
}

void Canvas::ring(Vec2 centre, double radius, Rgba colour, double width) {
    const Rect box = Rect{centre * m_scale, centre * m_scale}.grown(radius * m_scale);
    m_parts->passes.forLines().stroke(roundedRect(box, radius * m_scale), true, width * m_scale, colour);
}

void Canvas::line(Vec2 from, Vec2 to, Rgba colour, double width) {
    path(std::array{from, to}, colour, width);
}

void Canvas::path(std::span<const Vec2> points, Rgba colour, double width, bool closed) {
    m_parts->passes.forLines().stroke(pixels(points), closed, width * m_scale, colour);
}

Vec2 Canvas::measure(std::string_view text, const TextStyle& style) {
    return text.empty() ? Vec2{} : m_parts->set(text, style, m_scale).size / m_scale;
}

Vec2 Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
    if (text.empty())
        return {};
    constexpr double halfCapital = 0.35; // A fraction of the text's size.
    const Typesetter::Block& block = m_parts->set(text, style, m_scale);
    const double before = block.size.x * static_cast<int>(style.align) / 2;
    const Vec2 corner{std::round(at.x * m_scale - before),
                      std::round((at.y + style.size * halfCapital) * m_scale) - block.baseline};
    const Rgba colour = colourOf(style.colour).faded(style.opacity);
    for (const Typesetter::Glyph& glyph : block.glyphs) {
        const Rect place = m_parts->passes.atlas().find(glyph.key, static_cast<int>(glyph.ink.width()),
                                                        static_cast<int>(glyph.ink.height()), glyph.paint);
        m_parts->passes.copy(place, glyph.ink.moved(corner), glyph.coloured ? white.faded(colour.a) : colour);
    }
    return block.size / m_scale;
}

void Canvas::sprite(const Sprite& sprite, Vec2 centre, Vec2 size, double angle, Rgba tint) {
    const Rect place = m_parts->passes.atlas().find(sprite.key, sprite.width, sprite.height, sprite.paint);
    const Rect box = Rect::around(centre, size);
    const Rect whole = pixels(box);
    constexpr double unseen = 0.05; // In pixels.
    if (std::abs(angle) * place.width() < unseen && whole.size() == place.size() &&
        distance(whole.min, box.min * m_scale) + distance(whole.max, box.max * m_scale) < unseen)
        return m_parts->passes.copy(place, whole, tint);

    // The quad includes the sprite's transparent border, which filtering turns into a smooth edge.
    const Rect from = place.grown(1);
    const Vec2 half =
        Vec2{size.x * from.width() / place.width(), size.y * from.height() / place.height()} / 2;
    const Rotation turn = Rotation::of(angle);
    const auto corner = [&](double x, double y) {
        return Mesh::Corner{(centre + turn({half.x * x, half.y * y})) * m_scale, tint,
                            from.centre() + Vec2{from.width() * x, from.height() * y} / 2};
    };
    m_parts->passes.filtered().quad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
}

void Canvas::quad(const Quad& corners) {
    const auto corner = [&](int index) {
        return Mesh::Corner{corners[index].at * m_scale, corners[index].colour, Atlas::blank};
    };
    const Rect extent = Rect::at(corners[0].at, {}).including(corners[2].at);
    m_parts->passes.forShape(pixels(extent)).quad(corner(0), corner(1), corner(2), corner(3));
}

void Canvas::quad(const Sprite& sprite, const Quad& corners) {
    const Rect place = m_parts->passes.atlas().find(sprite.key, sprite.width, sprite.height, sprite.paint);
    const auto corner = [&](int index) {
        return Mesh::Corner{corners[index].at * m_scale, corners[index].colour,
                            place.min + corners[index].texel};
    };
    constexpr double unseen = 0.05; // In pixels.
    const Vec2 offset = snapped(corners[0].at) * m_scale - corners[0].texel;
    const bool pixelForPixel = std::ranges::all_of(corners, [&](const Corner& each) {
        return distance(each.at * m_scale, offset + each.texel) < unseen;
    });
    Passes& passes = m_parts->passes;
    const bool hides = pixelForPixel && sprite.opaque && corners[0].colour.a >= 1;
    (hides           ? passes.stamped()
     : pixelForPixel ? passes.copied()
                     : passes.filtered())
        .quad(corner(0), corner(1), corner(2), corner(3));
}

void Canvas::image(const desktop::Texture& texture, const Rect& rect, double radius, Rgba tint) {
    const Rect box = pixels(rect);
    if (box.width() <= 1 || box.height() <= 1)
        return;
    const Polygon points = roundedRect(box, radius * m_scale);
    Polygon texels;
    for (const Vec2 point : points) {
        const Vec2 inside = point - box.min;
        texels.push_back({0.5 + inside.x / box.width() * (texture.size().x - 1.0),
                          0.5 + inside.y / box.height() * (texture.size().y - 1.0)});
    }
    m_parts->passes.textured(texture).convex(points, tint, texels);
    m_parts->passes.flush(); // The caller is then free to change or destroy the texture.
}

} // namespace tumblegrid::inline ui
