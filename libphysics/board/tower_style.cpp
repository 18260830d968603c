#include "libphysics/board/tower_style.hpp"

#include "libphysics/board/coverage.hpp"

namespace tumblegrid::physics {
namespace {

constexpr int summitTicks = 3 * ticksPerSecond;
constexpr double entryHeadroom = 7; // cells above the tower
constexpr double pitDepth = 7;      // cells below the top of the base

Scene centred(Scene stage, int width) {
    TowerRules& goal = *stage.tower;
    // By whole cells, so that the lattice of the steps stays where the stage's author had it.
    const Vec2 shift{std::round((width - goal.baseLeft - goal.baseRight) / 2), 0};
    goal.baseLeft += shift.x;
    goal.baseRight += shift.x;
    for (SceneBody& body : stage.bodies)
        body.def.pose.position += shift;
    for (SceneJoint& joint : stage.joints) {
        joint.anchor += shift;
        if (joint.secondAnchor)
            *joint.secondAnchor += shift;
    }
    return stage;
}

Form sceneryForm(const BodyDef& def) {
    std::vector<Tile> tiles;
    for (const Collider& collider : def.colliders) {
        Polygon outline = outlineOf(collider.geometry);
        tiles.push_back({bounds(outline).centre(), std::move(outline)});
    }
    return std::make_shared<const std::vector<Tile>>(std::move(tiles));
}

/// Sideways motion does not count, because the base itself may move.
bool stands(const Velocity& velocity) {
    constexpr double slow = 0.7;
    return std::abs(velocity.linear.y) < slow && std::abs(velocity.angular) < slow;
}

} // namespace

TowerStyle::TowerStyle(const Rules& rules, const Scene& stage, Pile& pile)
    : Style(rules, pile), m_stage(centred(stage, rules.width), pile.world()), m_lives(goal().lives) {
    for (const BodyId solid : m_stage.bodies()) {
        const BodyDef& def = world().def(solid);
        const auto colour = static_cast<Colour>(m_stage.describe(solid)->colour.value_or(garbageColour));
        if (!def.trigger)
            m_scenery.push_back({{pile.newId(), colour, def.pose, sceneryForm(def)}, solid});
    }
    const double middle = (goal().baseLeft + goal().baseRight) / 2;
    if (const auto hit = world().castRay({middle, goal().finishLine}, {middle, -HalfPlane::usualReach}))
        m_baseTop = hit->point.y;
    m_top = m_baseTop;
    buildPitAndGuides();
}

/// The guides meet nothing, but queries see them. So they keep a carried piece near the stage, and let it
/// loose just above the pit, while fallen pieces pass through them.
void TowerStyle::buildPitAndGuides() {
    constexpr double far = 400;
    const double brink = m_baseTop - pitDepth;
    const double left = std::min(0.0, std::floor(goal().baseLeft) - Shape::maxSide);
    const double right = std::max<double>(rules().width, std::ceil(goal().baseRight) + Shape::maxSide);
    const auto slab = [](const Rect& rect) { return Collider{Box::covering(rect)}; };
    m_pit = world().create({.kind = BodyKind::Static,
                            .colliders = {slab({{-far, brink - far}, {far, brink - 1}})},
                            .trigger = true});
    world().create(
        {.kind = BodyKind::Static,
         .colliders = {slab({{left, brink - 1}, {right, brink}}), slab({{left - 4, brink}, {left, far}}),
                       slab({{right, brink}, {right + 4, far}})},
         .filter = {.mask = 0}});
}

CarryRules TowerStyle::carryRules() const {
    return {.stride = TowerView::stride, .landingSpeed = 1.5};
}

std::optional<Pose> TowerStyle::entry(const Shape& shape, int turns, const Room& room) const {
    double highest = m_baseTop;
    for (const Landed& landed : pile().bodies())
        highest = std::max(highest, boundsOf(landed.body).max.y);
    Placement at{{rules().spawn(shape).box.x, static_cast<int>(std::lround(highest + entryHeadroom))}, turns};
    for (int rise = 0; rise < Occupancy::maxRows; ++rise, ++at.box.y)
        if (const auto pose = room.cleared(poseOf(shape, at)))
            return pose;
    return std::nullopt;
}

void TowerStyle::restore(const BoardMemory& memory) {
    Style::restore(memory);
    if (!memory.last.tower || !memory.earlier.tower)
        return;
    const TowerView& last = *memory.last.tower;
    m_stage.skipTo(memory.age * tickSeconds, world());
    for (std::size_t i = 0; i < std::min(m_scenery.size(), last.scenery.size()); ++i) {
        Landed& prop = m_scenery[i];
        if (world().def(prop.solid).kind != BodyKind::Static && !m_stage.describe(prop.solid)->path) {
            world().setPose(prop.solid, last.scenery[i].pose);
            keepMoving(prop.solid, last.scenery[i], memory.earlier.tower->scenery, memory.ticksApart);
        }
        prop.body.pose = world().state(prop.solid).pose;
    }
    m_lives = last.lives;
    m_heldTicks = static_cast<int>(std::lround(last.held * summitTicks));
    m_top = last.top;
}

void TowerStyle::simulate(Events& events) {
    for (int step = 0; step < world().settings().stepsPerTick(); ++step) {
        m_stage.step(world());
        countFallen(events);
    }
    pile().follow(events);
    for (Landed& prop : m_scenery)
        prop.body.pose = world().state(prop.solid).pose;
}

/// A piece can reach the pit before it has joined the pile, so staying there counts as entering does.
void TowerStyle::countFallen(Events& events) {
    std::vector<BodyId> fallen;
    for (const TriggerEvent& seen : world().triggers())
        if (seen.trigger == m_pit && seen.touch != Touch::Exit)
            fallen.push_back(seen.visitor);
    for (const BodyId solid : fallen) {
        const Vec2 point = world().centreOfMass(solid);
        if (pile().discard(solid) && m_lives > 0) {
            --m_lives;
            events.emplace_back(event::PieceLost{point});
        }
    }
}

double TowerStyle::standingHeight() const {
    double top = m_baseTop;
    for (const Landed& landed : pile().bodies())
        if (stands(world().state(landed.solid).velocity))
            top = std::max(top, boundsOf(landed.body).max.y);
    return top;
}

void TowerStyle::judge(Events& events) {
    const bool steady = std::ranges::all_of(
        pile().bodies(), [&](const Landed& landed) { return stands(world().state(landed.solid).velocity); });
    m_steadyTicks = steady ? m_steadyTicks + 1 : 0;
    m_top = standingHeight();
    m_heldTicks = m_top >= goal().finishLine ? m_heldTicks + 1 : 0;
    if (m_lives == 0) {
        topOut(events);
        return;
    }
    if (m_heldTicks == summitTicks)
        events.emplace_back(event::SummitHeld{});
    // No piece comes while the tower is at the line: its player would have nowhere to put it.
    enter(m_heldTicks > 0 && m_heldTicks < summitTicks ? Phase::Settling : Phase::Ready);
}

bool TowerStyle::pileRests() const {
    return pile().bodies().empty() || m_steadyTicks >= ticksPerSecond || pile().waitedLongEnough();
}

void TowerStyle::describe(BoardView& view) const {
    view.tower = {.finishLine = goal().finishLine,
                  .top = m_top,
                  .held = std::min(1.0, static_cast<double>(m_heldTicks) / summitTicks),
                  .wind = m_stage.wind().x,
                  .lives = m_lives};
    for (const Landed& prop : m_scenery)
        view.tower->scenery.push_back(prop.body);
}

void TowerStyle::addTo(Checksum& sum) const {
    sum.add(m_lives).add(m_heldTicks);
    for (const Landed& prop : m_scenery)
        sum.add(prop.body.pose);
}

} // namespace tumblegrid::physics
