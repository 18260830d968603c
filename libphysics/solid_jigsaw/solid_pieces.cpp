#include "libphysics/solid_jigsaw/solid_pieces.hpp"

#include "libphysics/world/decomposition.hpp"

namespace tumblegrid::physics {
namespace {

// Speeds are in cells a second.
constexpr double cellsPerPiece = 2;
constexpr double clothDamping = 3.5;
constexpr double spinDamping = 5;
constexpr double stoppingSpeed = 0.2;
constexpr double shovingSpeed = 4;
constexpr double slowestThrow = 5;
constexpr double fastestThrow = 45;
constexpr int shovingTicks = 90;

Polygon outlineInCells(const Cut& cut, PieceId piece, double cell) {
    Polygon outline = cut.outline(piece, 0.025 * cut.pieceSide());
    for (Vec2& corner : outline)
        corner = corner / cell;
    outline = simplified(std::move(outline));
    // So coarse a curve can pinch a thin neck shut, and the convex hull is then used.
    return crossesItself(outline) ? convexHull(outline) : outline;
}

double totalAngle(const PiecePose& pose) {
    return pose.turns * quarterTurn + pose.slant();
}

BodyDef wallsAround(const Rect& table) {
    return {.kind = BodyKind::Static,
            .colliders = {{HalfPlane{table.min, {1, 0}}},
                          {HalfPlane{table.min, {0, 1}}},
                          {HalfPlane{table.max, {-1, 0}}},
                          {HalfPlane{table.max, {0, -1}}}}};
}

} // namespace

SolidPieces::SolidPieces(const Table& table, const Deal& deal, const Backend& backend, std::uint64_t seed)
    : m_cut(table.cut()), m_cell(m_cut.pieceSide() / cellsPerPiece),
      m_walls{deal.table.min / m_cell, deal.table.max / m_cell},
      m_anyWayUp(std::ranges::any_of(deal.states,
                                     [](const PieceState& state) { return state.at.inTwelfths() != 0; })),
      m_turnStep(table.turnStep()), m_world(backend, {.gravity = {}, .stepRate = 60, .material = {0.1, 0.4}}),
      m_pour(table, deal), m_random(seed, Stream::Effects) {
    for (PieceId piece = 0; piece < m_cut.count(); ++piece)
        m_outlines.push_back(outlineInCells(m_cut, piece, m_cell));
    m_world.create(wallsAround(m_walls));
    // A resumed jigsaw lies just as it was left, unless its pieces were still finding room in the pour.
    followTable(table, m_pour.isOver() ? 0 : shovingTicks);
}

bool SolidPieces::tick(Table& table) {
    const std::vector<Pour::Landing> landings = m_pour.tick(table, tickSeconds);
    followTable(table, shovingTicks);
    followHand(table);
    for (const Pour::Landing& landing : landings)
        if (const auto slider = m_sliders.find(landing.piece); slider != m_sliders.end())
            m_world.setVelocity(slider->second.body,
                                {landing.shortBy / m_cell * (clothDamping * m_random.between(1, 1.6)),
                                 m_random.between(-3, 3)});
    if (m_shakeTicks > 0)
        jolt();

    bool busy = !m_pour.isOver() || !m_held.empty() || m_shakeTicks > 0;
    for (auto& [group, slider] : m_sliders)
        if (m_world.def(slider.body).trigger) {
            settleRider(slider);
            busy = busy || slider.ticksToPush > 0;
        }
    m_world.step();
    moveTable(table);
    return busy ||
           std::ranges::any_of(m_world.bodies(), [this](BodyId body) { return m_world.state(body).awake; });
}

void SolidPieces::shake() {
    m_shakeTicks = 36;
    for (auto& [group, slider] : m_sliders)
        slider.ticksToPush = shovingTicks;
}

SolidPieces::GroupPose SolidPieces::groupPoseOf(const Layout& layout, PieceId group) {
    return {layout.state(group).at, layout.groupOf(group).size()};
}

bool SolidPieces::isLoose(const Table& table, PieceId group) const {
    const PieceState& state = table.layout().state(group);
    return state.group == group && !state.placed && table.isShown(group) && !table.isHeld(group) &&
           !m_pour.has(group);
}

/// A group's body begins as a rider: a trigger, which blocks nothing.
BodyDef SolidPieces::bodyOf(const Layout& layout, PieceId group) const {
    BodyDef def{.pose = {layout.grip(group) / m_cell, totalAngle(layout.state(group).at)},
                .damping = {clothDamping, spinDamping},
                .trigger = true};
    const Vec2 origin = m_cut.shape(group).grip / m_cell;
    for (const PieceId member : layout.groupOf(group)) {
        Polygon outline = m_outlines[member];
        for (Vec2& corner : outline)
            corner -= origin;
        def.colliders.push_back({Outline{std::move(outline)}});
    }
    return def;
}

PiecePose SolidPieces::poseOf(const Layout& layout, PieceId group, const Pose& body) const {
    const int step = static_cast<int>(m_turnStep);
    const auto nearest = static_cast<int>(std::lround(body.angle * 3 / (step * quarterTurn))) * step;
    PiecePose turned = PiecePose::ofTwelfths(m_anyWayUp ? nearest : layout.state(group).at.inTwelfths());
    turned.tilt = angleBetween(totalAngle(turned), body.angle);
    return turned.moved(body.position * m_cell - turned.toTable(m_cut.shape(group).grip));
}

void SolidPieces::followTable(const Table& table, int ticksToPush) {
    const Layout& layout = table.layout();
    std::erase_if(m_sliders, [&](const auto& entry) {
        const bool stale =
            !isLoose(table, entry.first) || entry.second.groupPose != groupPoseOf(layout, entry.first);
        if (stale)
            m_world.destroy(entry.second.body);
        return stale;
    });

    std::vector<PieceId> arrivals;
    for (PieceId group = 0; group < m_cut.count(); ++group)
        if (isLoose(table, group) && !m_sliders.contains(group))
            arrivals.push_back(group);
    std::ranges::sort(arrivals, [&](PieceId a, PieceId b) { return layout.liesBelow(a, b); });
    for (const PieceId group : arrivals) {
        const GroupPose groupPose = groupPoseOf(layout, group);
        BodyDef def = bodyOf(layout, group);
        // A group that has snapped to a neighbour, or has been put back, is not thrown.
        if (const auto held = m_held.find(group); held != m_held.end() &&
                                                  held->second.members == groupPose.members &&
                                                  held->second.at != groupPose.at && groupPose.at.tilt == 0)
            def.velocity.linear = throwVelocity();
        settleRider(m_sliders[group] = {groupPose, m_world.create(std::move(def)), ticksToPush});
    }
}

void SolidPieces::followHand(const Table& table) {
    constexpr std::size_t trailLength = 7;
    m_held.clear();
    for (const PieceId piece : table.held())
        if (table.layout().state(piece).group == piece)
            m_held.emplace(piece, groupPoseOf(table.layout(), piece));
    if (m_held.empty())
        m_handTrail.clear();
    else
        m_handTrail.push_back(table.carriedBy() / m_cell);
    if (m_handTrail.size() > trailLength)
        m_handTrail.pop_front();
}

/// The hand must have moved all through the last tenth of a second: one jump of the pointer is no throw.
Vec2 SolidPieces::throwVelocity() const {
    const std::size_t half = m_handTrail.size() / 2;
    if (half == 0)
        return {};
    const double seconds = static_cast<double>(half) * tickSeconds;
    const Vec2 early = (m_handTrail[half] - m_handTrail.front()) / seconds;
    const Vec2 late = (m_handTrail.back() - m_handTrail[half]) / seconds;
    return length(early) < slowestThrow || length(late) < slowestThrow ? Vec2{} : capped(late, fastestThrow);
}

// The table jerks to and fro under everything, and each single piece skitters a little on its own.
void SolidPieces::jolt() {
    constexpr int ticksPerJolt = 6;
    if (--m_shakeTicks % ticksPerJolt != ticksPerJolt - 1)
        return;
    const Vec2 jerk{m_shakeTicks / ticksPerJolt % 2 == 0 ? 6.0 : -6.0, 0};
    for (const auto& [group, slider] : m_sliders) {
        const Vec2 skitter = Rotation::of(m_random.between(0, 4 * quarterTurn))({m_random.between(0, 6), 0});
        const Velocity now = m_world.state(slider.body).velocity;
        const auto members = static_cast<double>(slider.groupPose.members);
        m_world.setVelocity(slider.body, {now.linear / 2 + jerk + skitter / members,
                                          now.angular + m_random.between(-2, 2) / (members * members)});
    }
}

void SolidPieces::settleRider(Slider& rider) {
    const BodyState state = m_world.state(rider.body);
    const std::vector<Overlap> beneath = m_world.overlaps(rider.body, state.pose);
    if (beneath.empty()) {
        BodyDef def = m_world.def(rider.body);
        def.pose = state.pose;
        def.velocity = state.velocity;
        def.trigger = false;
        m_world.destroy(std::exchange(rider.body, m_world.create(std::move(def))));
        return;
    }
    if (rider.ticksToPush > 0 || state.velocity.linear != Vec2{})
        steerOntoTable(rider.body);
    if (rider.ticksToPush == 0)
        return;
    --rider.ticksToPush;

    // Single pieces make way. A joined group stays as the player laid it, and carries the rider.
    for (const Overlap& overlap : beneath) {
        const BodyDef& other = m_world.def(overlap.body);
        if (other.kind != BodyKind::Dynamic || other.colliders.size() > 1)
            continue;
        const Vec2 apart = m_world.centreOfMass(overlap.body) - m_world.centreOfMass(rider.body);
        const Vec2 away = length(apart) > skin ? normalised(apart) : Vec2{1, 0};
        shove(overlap.body, away);
        // If that has not been enough, something is in the way, and a single rider moves instead.
        if (rider.ticksToPush < shovingTicks / 2 && rider.groupPose.members == 1)
            shove(rider.body, -away);
    }
}

void SolidPieces::shove(BodyId body, Vec2 direction) {
    Velocity velocity = m_world.state(body).velocity;
    velocity.linear += direction * std::max(0.0, shovingSpeed - dot(velocity.linear, direction));
    m_world.setVelocity(body, velocity);
}

/// The walls do not stop a rider, so this pushes it back inside them. A rider that is too large to fit is
/// left as it is.
void SolidPieces::steerOntoTable(BodyId rider) {
    const Rect bounds = m_world.boundsOf(rider);
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        if (dot(bounds.size(), axis) > dot(m_walls.size(), axis) - 1)
            continue;
        if (dot(bounds.min - m_walls.min, axis) < 0)
            shove(rider, axis);
        else if (dot(bounds.max - m_walls.max, axis) > 0)
            shove(rider, -axis);
    }
}

void SolidPieces::moveTable(Table& table) {
    for (auto& [group, slider] : m_sliders) {
        const BodyState& state = m_world.state(slider.body);
        // Cloth stops a piece outright, where damping alone would let it drift.
        const double radius = std::sqrt(static_cast<double>(slider.groupPose.members));
        if (const double speed = length(state.velocity.linear) + radius * std::abs(state.velocity.angular);
            speed < stoppingSpeed && speed > skin / 2)
            m_world.setVelocity(slider.body, {});
        const double moved =
            distance(state.pose.position, table.layout().grip(group) / m_cell) +
            radius * std::abs(angleBetween(totalAngle(slider.groupPose.at), state.pose.angle));
        if (moved < skin / 10)
            continue;
        table.slideTo(group, poseOf(table.layout(), group, state.pose));
        slider.groupPose = groupPoseOf(table.layout(), group);
    }
}

} // namespace tumblegrid::physics
