#include "apps/ui/render/mesh.hpp"

namespace tumblegrid::inline ui {

void Mesh::start(const desktop::Texture* texture, bool blended, Vec2 blank) {
    flush();
    m_blended = blended;
    m_texture = texture;
    m_blank = blank;
}

void Mesh::flush() {
    if (m_vertices.empty())
        return;
    m_target.draw(m_vertices, m_texture, m_blended);
    m_vertices.clear();
}

void Mesh::add(const Corner& corner) {
    const auto byte = [](double fraction) {
        return static_cast<std::uint8_t>(std::lrint(std::clamp(fraction, 0.0, 1.0) * 255));
    };

    const auto [r, g, b, a] = corner.colour;
    m_vertices.push_back({corner.position, corner.texel, {byte(r * a), byte(g * a), byte(b * a), byte(a)}});
}

void Mesh::quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d) {
    for (const Corner* corner : {&a, &b, &c, &a, &c, &d})
        add(*corner);
}

void Mesh::findMitres(std::span<const Vec2> points, bool closed) {
    constexpr double longestMitre = 2.5;
    const std::size_t count = points.size();
    const auto normalOfEdge = [&](std::size_t from) {
        return -perpendicular(normalised(points[(from + 1) % count] - points[from]));
    };
    m_mitres.clear();
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 before = normalOfEdge(closed || index > 0 ? (index + count - 1) % count : 0);
        const Vec2 after = closed || index + 1 < count ? normalOfEdge(index) : before;
        m_mitres.push_back(capped((before + after) / std::max(1 + dot(before, after), 0.1), longestMitre));
    }
}

void Mesh::convex(std::span<const Vec2> points, Rgba colour, std::span<const Vec2> texels) {
    const std::size_t count = points.size();
    if (count < 3)
        return;
    double turning = 0;
    for (std::size_t index = 0; index < count; ++index)
        turning += cross(points[index], points[(index + 1) % count]);
    const double halfPixel = turning >= 0 ? 0.5 : -0.5;
    findMitres(points, true);

    const auto corner = [&](std::size_t index, bool outer) {
        index %= count;
        return Corner{points[index] + m_mitres[index] * (outer ? halfPixel : -halfPixel),
                      colour.faded(outer ? 0 : 1), texels.empty() ? m_blank : texels[index]};
    };
    for (std::size_t index = 1; index + 1 < count; ++index)
        for (const std::size_t each : {std::size_t{0}, index, index + 1})
            add(corner(each, false));
    for (std::size_t index = 0; index < count; ++index)
        quad(corner(index, false), corner(index, true), corner(index + 1, true), corner(index + 1, false));
}

void Mesh::band(std::span<const Vec2> points, bool closed, double from, Rgba fromColour, double to,
                Rgba toColour) {
    if (points.size() < 2)
        return;
    findMitres(points, closed);
    const auto corner = [&](std::size_t index, double offset, Rgba colour) {
        index %= points.size();
        return Corner{points[index] + m_mitres[index] * offset, colour, m_blank};
    };
    for (std::size_t index = 0; index + (closed ? 0 : 1) < points.size(); ++index)
        quad(corner(index, from, fromColour), corner(index, to, toColour), corner(index + 1, to, toColour),
             corner(index + 1, from, fromColour));
}

void Mesh::stroke(std::span<const Vec2> points, bool closed, double width, Rgba colour) {
    // A line thinner than a pixel is drawn fainter instead.
    const Rgba solid = colour.faded(std::min(width, 1.0));
    const double core = std::max(width - 1, 0.0) / 2;
    band(points, closed, -core - 1, solid.faded(0), -core, solid);
    if (core > 0)
        band(points, closed, -core, solid, core, solid);
    band(points, closed, core, solid, core + 1, solid.faded(0));
}

Polygon roundedRect(const Rect& rect, double radius) {
    radius = std::min({radius, rect.width() / 2, rect.height() / 2});
    if (radius < 1)
        return corners(rect);
    const int steps = 1 + static_cast<int>(std::sqrt(radius) * 1.3);
    const Polygon centres = corners(rect.grown(-radius));
    Polygon points;
    for (int corner = 0; corner < 4; ++corner)
        for (int step = 0; step <= steps; ++step) {
            const Vec2 point =
                centres[corner] + Rotation::of((corner + 1.0 * step / steps) * quarterTurn)({-radius, 0});
            if (points.empty() ||
                (distance(point, points.back()) > 0.01 && distance(point, points[0]) > 0.01))
                points.push_back(point);
        }
    return points;
}

} // namespace tumblegrid::inline ui
