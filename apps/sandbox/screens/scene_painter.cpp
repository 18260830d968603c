#include "apps/sandbox/screens/scene_painter.hpp"

#include "libpuzzle/base/translate.hpp"

#include "apps/ui/render/tile_art.hpp"
#include "libpuzzle/base/overloaded.hpp"

#include <set>

namespace tumblegrid::sandbox {
namespace {

/// The range of cell sizes, in pixels, in which pieces are drawn as tiles. Tiles are painted afresh at each
/// size, which is not worthwhile for tiny ones and too costly for huge ones.
constexpr double smallestTile = 5;
constexpr double largestTile = 128;

Polygon coilBetween(Vec2 from, Vec2 to, double width) {
    constexpr int bends = 14;
    const Vec2 side = perpendicular(normalised(to - from)) * width;
    Polygon points{from, lerp(from, to, 0.1)};
    for (int i = 0; i < bends; ++i)
        points.push_back(lerp(from, to, 0.1 + 0.8 * (i + 0.5) / bends) + (i % 2 == 0 ? side : -side));
    points.insert(points.end(), {lerp(from, to, 0.9), to});
    return points;
}

/// Draws a bevel that is lit as the pieces are. It fades inwards, and the rim hides its outer side, so it
/// needs no feathering.
void drawBevel(Canvas& canvas, const Polygon& outline, Rgba face, double cell) {
    const std::size_t count = outline.size();
    const double enclosed = signedArea(outline);
    const auto normalOf = [&](std::size_t edge) {
        return perpendicular(normalised(outline[(edge + 1) % count] - outline[edge % count])) *
               (enclosed > 0 ? -1 : 1);
    };
    double perimeter = 0;
    for (std::size_t edge = 0; edge < count; ++edge)
        perimeter += distance(outline[edge], outline[(edge + 1) % count]);
    const double depth = std::min(0.3 * cell, 0.8 * std::abs(enclosed) / perimeter);
    const auto inner = [&](std::size_t corner) {
        const Vec2 before = normalOf(corner + count - 1);
        const Vec2 after = normalOf(corner);
        return outline[corner % count] - (before + after) * (depth / std::max(1 + dot(before, after), 0.5));
    };
    for (std::size_t edge = 0; edge < count && depth >= 2; ++edge) {
        const Rgba light = bevelColour(face, {normalOf(edge).x, -normalOf(edge).y});
        canvas.quad({{{outline[edge], light},
                      {outline[(edge + 1) % count], light},
                      {inner(edge + 1), light.faded(0)},
                      {inner(edge), light.faded(0)}}});
    }
}

} // namespace

CellView viewFitting(const Rect& region, const Rect& place) {
    const double cell = std::min(place.width() / region.width(), place.height() / region.height());
    return {place.centre() + Vec2{-region.centre().x, region.centre().y} * cell, cell};
}

ScenePainter::ScenePainter(Canvas& canvas, const CellView& view, const Rect& place)
    : m_canvas(canvas), m_theme(canvas.theme()), m_view(view), m_place(place),
      m_visible(Rect::at(view.toCells(place.min), {}).including(view.toCells(place.max))),
      m_tiles(canvas, view) {}

Polygon ScenePainter::onCanvas(const Polygon& points, const Pose& pose) const {
    Polygon placed = transformed(points, pose);
    for (Vec2& point : placed)
        point = m_view.toCanvas(point);
    return placed;
}

Rgba ScenePainter::colourOf(const physics::BodyLook& look) const {
    return look.colour ? m_theme.pieces[*look.colour] : m_theme.line;
}

void ScenePainter::draw(const physics::Sandbox& sandbox, double fraction, const SandboxLayers& layers) {
    const physics::World& world = sandbox.world();
    m_canvas.fill(m_place, m_theme.well);
    drawGrid();
    if (layers.triggers)
        drawTriggers(sandbox, fraction);
    std::vector<Body> pieces;
    for (const physics::BodyId body : world.bodies())
        if (const Form& form = sandbox.actor(body).look.tiles;
            form && m_view.cell * m_canvas.scale() >= 3 * smallestTile &&
            world.boundsOf(body).overlaps(m_visible))
            pieces.push_back({.pose = sandbox.poseOf(body, fraction), .form = form});
    m_tiles.drawShadows(pieces, m_visible);
    for (const bool dynamic : {false, true})
        for (const physics::BodyId body : world.bodies()) {
            const physics::BodyDef& def = world.def(body);
            if (!def.trigger && (def.kind == physics::BodyKind::Dynamic) == dynamic &&
                world.boundsOf(body).grown(4).overlaps(m_visible))
                drawBody(sandbox, body, sandbox.poseOf(body, fraction), layers.contacts);
        }
    const auto shown = [&](physics::BodyId body, Vec2 anchor) {
        return m_view.toCanvas(
            body ? sandbox.poseOf(body, fraction).toWorld(world.state(body).pose.toLocal(anchor)) : anchor);
    };
    if (layers.joints)
        for (const physics::JointView& joint : world.joints())
            drawJoint(joint.kind, shown(joint.first, joint.firstAnchor),
                      shown(joint.second, joint.secondAnchor));
    if (layers.contacts)
        drawContacts(world);
    if (sandbox.scene().wind)
        drawWind(sandbox.wind());
    if (sandbox.scene().tower)
        drawFinish(*sandbox.scene().tower, m_theme.text);
}

void ScenePainter::drawGrid() {
    double pitch = 1;
    while (pitch * m_view.cell < 40)
        pitch *= 5;
    const Rgba colour = m_theme.line.faded(0.22);
    const double hair = 1 / m_canvas.scale();
    const Vec2 first = m_view.toCanvas(
        Vec2{std::ceil(m_visible.min.x / pitch), std::floor(m_visible.max.y / pitch)} * pitch);
    const double gap = pitch * m_view.cell;
    for (int i = 0; first.x + i * gap < m_place.max.x; ++i)
        m_canvas.fill(Rect::at({first.x + i * gap, m_place.min.y}, {hair, m_place.height()}), colour);
    for (int i = 0; first.y + i * gap < m_place.max.y; ++i)
        m_canvas.fill(Rect::at({m_place.min.x, first.y + i * gap}, {m_place.width(), hair}), colour);
}

void ScenePainter::drawBody(const physics::Sandbox& sandbox, physics::BodyId body, const Pose& pose,
                            bool dimSleepers) {
    const physics::Sandbox::Actor& actor = sandbox.actor(body);
    const physics::BodyDef& def = sandbox.world().def(body);
    const bool dynamic = def.kind == physics::BodyKind::Dynamic;
    drawStreak(actor.look, pose, sandbox.world().state(body).velocity.linear);
    draw(actor.look, pose, dimSleepers && dynamic && !sandbox.world().state(body).awake ? 0.4 : 1);

    // A spot shows that a ball is turning.
    if (const auto* ball = std::get_if<physics::Circle>(&def.colliders.front().geometry);
        ball != nullptr && dynamic)
        m_canvas.disc(m_view.toCanvas(pose.toWorld(ball->centre + Vec2{0.55 * ball->radius, 0})),
                      0.17 * ball->radius * m_view.cell, white.faded(0.65));
    if (def.kind == physics::BodyKind::Kinematic)
        drawOutline(actor.look, pose, m_theme.accent, 1.5);
    if (actor.pinned) {
        drawOutline(actor.look, pose, m_theme.text, 1.5);
        drawJoint(physics::Fixed{}, m_view.toCanvas(pose.position), m_view.toCanvas(pose.position));
    }
}

/// Draws a motion streak, without which a body that crosses the view in a few frames would hardly be seen.
void ScenePainter::drawStreak(const physics::BodyLook& look, const Pose& pose, Vec2 velocity) {
    constexpr double slowest = 60;
    if (length(velocity) < slowest)
        return;
    const Vec2 head = m_view.toCanvas(pose.position);
    const Vec2 tail = m_view.toCanvas(pose.position - velocity / 30);
    const Vec2 side = perpendicular(normalised(head - tail)) * (0.22 * m_view.cell);
    m_canvas.fill(std::array{tail, head + side, head - side}, colourOf(look).faded(0.4));
}

void ScenePainter::draw(const physics::BodyLook& look, const Pose& pose, double opacity) {
    const double pixels = m_view.cell * m_canvas.scale();
    if (look.tiles && pixels >= smallestTile && pixels <= largestTile) {
        m_tiles.draw({.colour = static_cast<Colour>(*look.colour), .form = look.tiles}, pose,
                     TilePainter::Look::Solid, white.faded(opacity));
        return;
    }
    const Rgba colour = colourOf(look);
    const Rgba inside = m_theme.well.mixed(look.colour ? colour : m_theme.raised, opacity);
    const Rgba rim = m_theme.well.mixed(look.colour ? rimColour(colour) : colour, opacity);
    const bool bevelled =
        look.colour && look.patches.size() == 1 && !look.patches.front().convexParts.empty();
    // All rims go under all insides, so that a compound has one outline and no seams.
    drawOutline(look, pose, rim, pixels < smallestTile || bevelled ? 0 : 2.4);
    for (const physics::BodyLook::Patch& patch : look.patches) {
        if (patch.convexParts.empty())
            drawTerrain(onCanvas(patch.outline, pose), colour);
        for (const Polygon& part : patch.convexParts) {
            const Polygon points = onCanvas(part, pose);
            m_canvas.fill(points, inside);
            if (patch.convexParts.size() > 1)
                m_canvas.path(points, inside, 1 / m_canvas.scale(), true);
        }
    }
    if (bevelled && pixels >= smallestTile) {
        drawBevel(m_canvas, onCanvas(look.patches.front().outline, pose), inside, m_view.cell);
        drawOutline(look, pose, rim, 1.3);
    }
}

void ScenePainter::drawOutline(const physics::BodyLook& look, const Pose& pose, Rgba colour, double width) {
    if (width > 0)
        for (const physics::BodyLook::Patch& patch : look.patches)
            m_canvas.path(onCanvas(patch.outline, pose), colour, width, !patch.convexParts.empty());
}

/// Draws a chain with a band that fades into its solid side, since a chain has no inside to fill.
void ScenePainter::drawTerrain(const Polygon& line, Rgba colour) {
    constexpr int bands = 4;
    const Vec2 inwards = perpendicular(normalised(line.back() - line.front())) * (0.22 * m_view.cell);
    for (int band = bands; band > 0; --band) {
        Polygon shifted = line;
        for (Vec2& point : shifted)
            point += inwards * (band - 0.5);
        m_canvas.path(shifted, m_theme.well.mixed(colour, 0.42 - 0.09 * band), 0.26 * m_view.cell);
    }
    m_canvas.path(line, colour, 2.4);
}

void ScenePainter::drawTriggers(const physics::Sandbox& sandbox, double fraction) {
    const physics::World& world = sandbox.world();
    std::set<physics::BodyId> occupied;
    for (const physics::TriggerEvent& event : world.triggers())
        occupied.insert(event.trigger);
    for (const physics::BodyId body : world.bodies()) {
        if (!world.def(body).trigger)
            continue;
        const physics::BodyLook& look = sandbox.actor(body).look;
        const Rgba colour = look.colour ? colourOf(look) : m_theme.good;
        const Pose pose = sandbox.poseOf(body, fraction);
        for (const physics::BodyLook::Patch& patch : look.patches)
            for (const Polygon& part : patch.convexParts)
                m_canvas.fill(onCanvas(part, pose), colour.faded(occupied.contains(body) ? 0.28 : 0.12));
        drawOutline(look, pose, colour.faded(0.55), 1.2);
    }
}

void ScenePainter::drawJoint(const physics::JointKind& kind, Vec2 from, Vec2 to) {
    const double size = std::clamp(0.15 * m_view.cell, 2.0, 7.0);
    const auto pin = [&](Vec2 at, Rgba colour) {
        m_canvas.disc(at, size + 1, m_theme.well);
        m_canvas.disc(at, size - 0.5, colour);
    };
    const Overloaded cases{
        [&](const physics::Hinge& hinge) { pin(from, hinge.motor ? m_theme.second : m_theme.text); },
        [&](const physics::Fixed&) {
            m_canvas.fill(Rect::around(from, Vec2{2, 2} * (size + 1)), m_theme.well);
            m_canvas.fill(Rect::around(from, Vec2{2, 2} * (size - 0.5)), m_theme.text);
        },
        [&](const physics::Distance& link) {
            m_canvas.line(from, to, link.slack ? m_theme.second : m_theme.dim, link.slack ? 1.5 : 2.5);
        },
        [&](const physics::Spring&) { m_canvas.path(coilBetween(from, to, 1.8 * size), m_theme.dim, 1.5); }};
    std::visit(cases, kind);
    if (physics::spansAGap(kind))
        for (const Vec2 end : {from, to})
            pin(end, m_theme.text);
}

void ScenePainter::drawContacts(const physics::World& world) {
    const double reach = std::clamp(0.5 * m_view.cell, 4.0, 18.0);
    for (const physics::Contact& contact : world.contacts())
        for (const Vec2 point : contact.points()) {
            if (!m_visible.contains(point))
                continue;
            const Vec2 at = m_view.toCanvas(point);
            const Vec2 upwards = contact.normal.y < 0 ? -contact.normal : contact.normal;
            m_canvas.line(at, at + Vec2{upwards.x, -upwards.y} * reach, m_theme.text, 1.4);
            m_canvas.fill(Rect::around(at, {5, 5}), m_theme.bad);
        }
}

void ScenePainter::drawWind(Vec2 wind) {
    const Vec2 centre{m_place.centre().x, m_place.min.y + 64};
    const Vec2 arrow = capped(Vec2{wind.x, -wind.y} * 30, 60);
    const Vec2 barb = capped(arrow, 7);
    const Vec2 tip = centre + arrow;
    m_canvas.text(tr("wind"), centre - Vec2{0, 16}, style::small.centred());
    if (length(arrow) < 1)
        return;
    m_canvas.line(centre - arrow, tip, m_theme.dim, 2);
    m_canvas.path(std::array{tip - barb + perpendicular(barb), tip, tip - barb - perpendicular(barb)},
                  m_theme.dim, 2);
}

void ScenePainter::drawFinish(const physics::TowerRules& tower, Rgba colour) {
    constexpr double check = 6;
    const Vec2 left = m_view.toCanvas(Vec2{tower.baseLeft - 2, tower.finishLine});
    const double right = std::min(m_view.toCanvas(Vec2{tower.baseRight + 2, 0}).x, m_place.max.x);
    for (int index = std::max(0, static_cast<int>((m_place.min.x - left.x) / check));
         left.x + index * check < right; ++index)
        m_canvas.fill(Rect::at(left + Vec2{index * check, -check * (index % 2)}, {check, check}), colour);
    m_canvas.text(tr("Finish: {}", TowerView::wholeCells(tower.finishLine)), {right, left.y - 20},
                  style::note.right().in(colour));
}

void ScenePainter::drawLabels(const physics::Scene& scene) {
    for (const physics::Label& label : scene.labels)
        m_canvas.text(tr(label.text), m_view.toCanvas(label.centre), style::note.centred());
}

void ScenePainter::drawRay(const physics::World& world, Vec2 from, Vec2 direction) {
    constexpr int bounces = 6;
    const double reach = length(m_visible.size());
    for (int i = 0; i < bounces; ++i) {
        const Rgba colour = m_theme.bad.faded(1 - 0.14 * i);
        const auto hit = world.castRay(from, from + direction * reach);
        const Vec2 end = hit ? hit->point : from + direction * reach;
        m_canvas.line(m_view.toCanvas(from), m_view.toCanvas(end), colour.faded(0.2), 6);
        m_canvas.line(m_view.toCanvas(from), m_view.toCanvas(end), colour, 1.6);
        if (!hit)
            return;
        m_canvas.line(m_view.toCanvas(end), m_view.toCanvas(end + hit->normal * (14 / m_view.cell)),
                      m_theme.text, 1.4);
        m_canvas.disc(m_view.toCanvas(end), 3.5, colour);
        from = end + hit->normal * 1e-4;
        direction -= hit->normal * (2 * dot(direction, hit->normal));
    }
}

} // namespace tumblegrid::sandbox
