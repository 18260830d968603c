#include "apps/blocks/view/backdrop.hpp"

#include "libgrid/board/block_files.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/scene/solid_parts.hpp"

namespace tumblegrid::blocks {
namespace {

constexpr int ledgeWidth = 12;
constexpr Rect ledge{{0, -0.35}, {ledgeWidth, 0}};
constexpr std::array<Vec2, 3> pegs{{{2.4, 8.6}, {6.6, 11.2}, {9.8, 7.6}}};
constexpr double pegRadius = 0.26;
constexpr double tossHeight = 19;
constexpr int ticksBetweenTosses = 44;
constexpr int attentionTicks = 8 * ticksPerSecond;
constexpr int settlingTicks = 3 * ticksPerSecond;
constexpr Vec2 pieceInset{0.005, 0.005};

} // namespace

Backdrop::Backdrop()
    : m_pile(physics::makeBackends().named(""),
             {.gravity = {0, -13}, .material = {.friction = 0.55, .restitution = 0.15}}) {
    physics::BodyDef fixed{.kind = physics::BodyKind::Static, .colliders = {{physics::Box::covering(ledge)}}};
    for (const Vec2 peg : pegs)
        fixed.colliders.push_back({physics::Circle{pegRadius, peg}, physics::Material{.friction = 0}});
    m_pile.world().create(fixed);

    // The first frame already shows a heap, and more on its way.
    for (const Vec2 from :
         {Vec2{2, 2}, {6, 2}, {10, 2}, {4, 5.5}, {8, 5.5}, {5, 14}, {9, 17}, {3, 21}, {7, 25}})
        toss(from);
    m_now = {.width = ledgeWidth,
             .height = 12,
             .traits = {.rigidBodies = true, .slices = true},
             .tower = TowerView{}};
    for (int opening = 0; opening < ticksPerSecond && m_pile.world().backend().dynamics; ++opening)
        tick();
    m_pile.describe(m_now);
    m_before = m_now;
    keepAwake();
}

void Backdrop::keepAwake() {
    m_ticksLeft = m_pile.world().backend().dynamics ? attentionTicks : 0;
}

void Backdrop::toss(Vec2 from) {
    const ShapeSet& shapes = standardShapes();
    const Shape& shape = shapes[3 * m_tossed++ % shapes.size()];
    const Body body{.colour = shape.colour(),
                    .pose = {from, m_random.between(0, 4 * quarterTurn)},
                    .form = formOf(shape)};
    physics::BodyDef def = physics::solidOf(body, pieceInset);
    def.velocity = {{(ledgeWidth / 2.0 - from.x) * 0.15, -2}, m_random.between(-2.5, 2.5)};
    m_pile.add(body, m_pile.world().backend().dynamics ? m_pile.world().create(def) : physics::BodyId{});
}

Events Backdrop::tick() {
    constexpr double enough = 0.3;
    constexpr int maxBodies = 40;
    Events events;
    const bool busy = m_ticksLeft > settlingTicks;
    if (++m_ticks % ticksBetweenTosses == 0 && busy && std::ssize(m_pile.bodies()) < maxBodies)
        toss({m_random.between(2, ledgeWidth - 2), tossHeight});
    for (int step = 0; step < m_pile.world().settings().stepsPerTick(); ++step)
        m_pile.world().step();
    m_pile.follow(events);

    const auto fallen = std::ranges::find_if(m_pile.bodies(), [](const physics::Landed& landed) {
        return landed.body.pose.position.y < -tossHeight;
    });
    if (fallen != m_pile.bodies().end())
        m_pile.discard(fallen->solid);

    // Only a heap of some height is cut, so that there is always one to see.
    std::array<double, 6> fill{};
    m_pile.measureRows(ledgeWidth, fill);
    if (busy && m_ticks % (2 * ticksPerSecond) == 0 && fill.back() > enough) {
        const std::vector<int> rows{0, 1};
        m_pile.cut(rows, pieceInset.x);
        events.emplace_back(event::RowsCleared{rows});
    }
    return events;
}

void Backdrop::update(double seconds, const Theme& theme, bool reducedMotion) {
    m_still = reducedMotion;
    m_clock.advanceBy(reducedMotion || m_ticksLeft == 0 ? 0 : seconds);
    while (m_ticksLeft > 0 && m_clock.takeTick()) {
        const GameEvents gameEvents{.events = tick()};
        --m_ticksLeft;
        m_before = m_now;
        m_pile.describe(m_now);
        m_effects.onEvents(gameEvents, m_now, theme, reducedMotion);
    }
    m_effects.update(seconds);
}

bool Backdrop::moving() const {
    return (m_ticksLeft > 0 && !m_still) || m_effects.active();
}

void Backdrop::draw(Canvas& canvas, const Rect& rect) const {
    const Theme& theme = canvas.theme();
    const double cell = canvas.snapped(rect.width() / (ledgeWidth + 3));
    const CellView cells{
        canvas.snapped({rect.centre().x - cell * ledgeWidth / 2, rect.max.y + cell * ledge.min.y}), cell};
    const Rect visible =
        Rect::at(cells.toCells(canvas.area().min), {}).including(cells.toCells(canvas.area().max));
    std::vector<Body> bodies = m_now.pile;
    for (std::size_t index = 0; index < std::min(bodies.size(), m_before.pile.size()); ++index)
        if (const Body& before = m_before.pile[index]; before.id == bodies[index].id)
            bodies[index].pose = lerp(before.pose, bodies[index].pose, m_clock.fraction());

    TilePainter tiles(canvas, cells);
    tiles.drawShadows(bodies, visible);
    const Rgba metal = theme.line.mixed(theme.dim, 0.3);
    canvas.fill(cells.toCanvas(ledge), metal, 0.06 * cell);
    for (const Vec2 peg : pegs) {
        canvas.disc(cells.toCanvas(peg), pegRadius * cell, metal);
        canvas.disc(cells.toCanvas(peg + Vec2{-0.05, 0.07}), 0.4 * pegRadius * cell, metal.mixed(white, 0.4));
    }
    for (const Body& body : bodies) {
        // In a tall window, a piece fades in where it is tossed.
        const double seen = std::clamp((tossHeight - body.pose.position.y) / 2, 0.0, 1.0);
        tiles.draw(body, body.pose, TilePainter::Look::Solid, white.faded(seen));
    }
    m_effects.draw(canvas, cells, visible);
}

} // namespace tumblegrid::blocks
