#include "libphysics/board/piece_in_play.hpp"

#include "libphysics/board/force_control.hpp"
#include "libphysics/board/lattice.hpp"
#include "libphysics/board/step_control.hpp"
#include "libpuzzle/base/overloaded.hpp"
#include "libpuzzle/puzzle/drag.hpp"

#include <utility>

namespace tumblegrid::physics {
namespace {

constexpr double diveSpeed = 150;    // cells a second
constexpr double hardestImpact = 30; // cells a second
constexpr double longestFall = 200;  // cells
constexpr double shoveSpeed = 7;     // cells a second
constexpr double floatSpeed = 0.8;   // cells a second
constexpr double minGroundNormal = 0.5;
constexpr Filter collidesWithNothing{.mask = 0};

BodyDef carriedSolidOf(const Body& body, double inset) {
    BodyDef def = solidOf(body, {inset, inset});
    def.kind = BodyKind::Kinematic;
    def.filter = collidesWithNothing;
    return def;
}

/// Returns how much of a gap to close in this tick, moving at the speed from which the piece could just brake
/// to a stop. One cell takes three ticks, and a quarter turn four.
double servoStep(double gap) {
    constexpr double braking = 450; // cells or radians a second squared
    return std::copysign(std::min(std::abs(gap), std::sqrt(2 * braking * std::abs(gap)) * tickSeconds), gap);
}

} // namespace

PieceInPlay::PieceInPlay(const PhysicsBoardSettings& settings, const CarryRules& carryRules, Shape shape,
                         const Pose& entry, Pile& pile)
    : m_rules(settings.rules), m_world(pile.world()), m_carryRules(carryRules), m_shape(std::move(shape)),
      m_body{pile.newId(), m_shape.colour(), entry, formOf(m_shape)},
      m_solid(m_world.create(carriedSolidOf(m_body, carryRules.inset))),
      m_clearance(m_world, m_body.form, m_solid), m_clock(m_rules.lockResets), m_aim(entry) {
    if (settings.scheme() == Steering::Steps)
        m_control = std::make_unique<StepControl>(m_rules, m_shape, m_clearance, carryRules.stride);
    else
        m_control = std::make_unique<ForceControl>(m_shape, m_clearance, carryRules.stride);
}

PieceInPlay::~PieceInPlay() {
    if (m_solid)
        m_world.destroy(m_solid);
}

// Intents -------------------------------------------------------------------------------------------------

void PieceInPlay::steer(const Intent& intent, Events& events) {
    std::visit(Overloaded{[&](Shift shift) {
                              if (move([&](Pose& aim) { return m_control->shift(shift, aim); }))
                                  events.emplace_back(event::Moved{});
                          },
                          [&](Turn turn) {
                              popBalloon(events);
                              if (move([&](Pose& aim) { return m_control->turn(turn.quarters, aim); }))
                                  events.emplace_back(event::Turned{});
                          },
                          [&](HardDrop) { drop(events); }, [&](DragTo drag) { m_pointer = drag.target; },
                          [&](LetGo) { m_pointer.reset(); },
                          [&](Nudge shove) { nudge(shove.direction, events); }},
               intent);
}

/// Applies a change to the aim, and returns whether it had any effect. A move picks a loose piece up again,
/// unless the pile is pressing into it: the pile does not collide with a carried piece, and would sink right
/// through.
bool PieceInPlay::move(const std::function<bool(Pose&)>& change) {
    Pose aim = heading();
    if ((m_mode == Mode::Loose && !m_clearance.fits(aim)) || !change(aim))
        return false;
    if (aim.position.x != heading().position.x && aim.angle == heading().angle)
        m_lastWay = aim.position.x > heading().position.x ? 1 : -1;
    m_aim = aim;
    m_shove = 0;
    m_clock.moved();
    m_home.reset();
    setMode(Mode::Carried);
    return true;
}

/// With room, a nudge is a step. Without, the piece goes on as a loose body, and so pushes what it meets.
void PieceInPlay::nudge(int direction, Events& events) {
    constexpr double stride = 0.5;
    const Clearance::Stop stop = m_clearance.slide(heading(), {direction * stride, 0});
    const bool moved = move([&](Pose& aim) {
        aim = stop.pose;
        return true;
    });
    if (!moved)
        return;
    events.emplace_back(event::Moved{});
    m_shove = stop.hit && stop.hit->fraction < 0.8 ? direction : 0;
}

void PieceInPlay::popBalloon(Events& events) {
    if (m_carryRules.balloons == 0)
        return;
    --m_carryRules.balloons;
    events.emplace_back(event::Powered{Power::Balloon, event::Powered::Step::Acted, m_body.pose.position});
}

void PieceInPlay::drop(Events& events) {
    if (m_carryRules.balloons > 0)
        return;
    const double rows = heading().position.y - ghost().position.y;
    events.emplace_back(event::Dropped{static_cast<int>(std::lround(rows)), true});
    m_hardDropped = true;
    takeFromPlayer();
}

void PieceInPlay::takeFromPlayer() {
    m_dropped = true;
    m_control->halt();
}

// Before the world's tick ---------------------------------------------------------------------------------

void PieceInPlay::drive(const Controls& controls, Events& events) {
    if (easing()) {
        glide(m_world, m_solid, m_aim, m_easeTicks--);
        return;
    }
    if (m_clock.overdue())
        takeFromPlayer();
    m_keyHeld = !m_dropped && (controls.push != 0 || controls.twist != 0 || m_pointer);
    if (m_pointer && !m_dropped)
        followPointer(events);
    if (m_mode == Mode::Loose)
        return;
    if (!m_dropped)
        m_control->hold(controls, m_aim);
    fall(controls, events);
    chaseAim();
}

void PieceInPlay::followPointer(Events& events) {
    const double before = heading().position.x;
    if (move([&](Pose& aim) { return m_control->drag(m_pointer->x, aim); }) && m_aim.position.x != before)
        events.emplace_back(event::Moved{});
}

void PieceInPlay::fall(const Controls& controls, Events& events) {
    constexpr double pullSeconds = 0.08;
    constexpr double topPull = 30;
    m_diving = m_dropped && (m_diving || onAim());
    double speed = m_diving ? diveSpeed : m_control->fallSpeed(controls);
    if (!m_diving && !controls.softDrop)
        speed = std::min(speed, m_carryRules.topFall);
    if (m_pointer)
        speed =
            std::max(speed, -dragVelocity({0, m_aim.position.y}, {0, m_pointer->y}, pullSeconds, topPull).y);
    speed = std::min(speed, m_carryRules.balloons > 0 && !m_dropped ? floatSpeed : diveSpeed);

    const Clearance::Stop stop = m_clearance.fall(m_aim, speed * tickSeconds);
    const double fallen = m_aim.position.y - stop.pose.position.y;
    m_aim = stop.pose;
    m_beneath = stop.hit;
    if (!stop.hit || fallen > Clearance::overlapLimit)
        m_fallSpeed = speed;

    m_softRows += controls.softDrop && !m_dropped ? fallen : 0;
    if (const double rows = std::floor(m_softRows + Clearance::overlapLimit); rows >= 1) {
        m_softRows -= rows;
        events.emplace_back(event::Dropped{static_cast<int>(rows), false});
    }
}

void PieceInPlay::chaseAim() {
    const Vec2 gap = m_aim.position - m_body.pose.position;
    const Vec2 step{servoStep(gap.x), gap.y < 0 ? gap.y : servoStep(gap.y)};
    m_world.setVelocity(m_solid,
                        {step / tickSeconds, servoStep(m_aim.angle - m_body.pose.angle) / tickSeconds});
}

// After the world's tick ----------------------------------------------------------------------------------

void PieceInPlay::observe(Events& events) {
    const BodyState& state = m_world.state(m_solid);
    m_body.pose = state.pose;
    reportStraying(events);
    if (easing())
        return;
    if (m_mode == Mode::Loose) {
        const double pace = paceOf(state.velocity);
        if (m_pace - pace > impactPace)
            events.emplace_back(event::Impact{m_world.centreOfMass(m_solid), m_pace - pace});
        m_pace = pace;
        if (m_dropped || m_rules.locksAlone)
            m_clock.tick(m_body.pose.position.y, supported(), pace);
        return;
    }
    const bool tumbles = m_world.backend().dynamics;
    const bool grounded = m_beneath && (m_beneath->normal.y > minGroundNormal || !tumbles);
    if (m_dropped || (m_rules.locksAlone && (m_rules.falls || m_beneath)))
        m_clock.tick(m_aim.position.y, grounded, onAim() ? 0 : diveSpeed);
    if (!onAim()) {
        // The piece cannot be let loose before it reaches its aim, so the aim moves out of whatever topples
        // into it.
        constexpr Vec2 giving{0.5, 0.5};
        if (!m_clearance.fits(m_aim))
            m_aim = m_clearance.cleared(m_aim, giving).value_or(m_aim);
        return;
    }
    if (m_shove != 0) {
        letLoose();
        m_world.setVelocity(m_solid, {{std::exchange(m_shove, 0) * shoveSpeed, 0}});
        return;
    }
    if (m_beneath && m_fallSpeed > 0)
        events.emplace_back(event::Impact{m_beneath->point, std::min(m_fallSpeed, hardestImpact)});
    // The pile may have toppled into the piece, which nothing else would notice.
    if (tumbles && ((m_beneath && !(grounded && m_keyHeld)) || !m_clearance.fits(m_aim)))
        letLoose();
    if (m_beneath)
        m_fallSpeed = 0;
}

void PieceInPlay::reportStraying(Events& events) {
    if (!m_home || m_home->left)
        return;
    if (const auto how = strayingOf(m_body.pose, m_home->pose)) {
        event::Strayed report{.how = *how, .inPlay = true};
        addStray(report, m_body, *m_home);
        events.emplace_back(std::move(report));
    }
}

bool PieceInPlay::onAim() const {
    constexpr double near = 0.005;
    return distance(m_body.pose.position, m_aim.position) < near &&
           std::abs(m_body.pose.angle - m_aim.angle) < near;
}

bool PieceInPlay::supported() const {
    return std::ranges::any_of(m_world.contacts(m_solid),
                               [](const Contact& contact) { return contact.normal.y > minGroundNormal; });
}

// Changing hands ------------------------------------------------------------------------------------------

void PieceInPlay::setMode(Mode mode) {
    m_mode = mode;
    m_world.setKind(m_solid, mode == Mode::Loose ? BodyKind::Dynamic : BodyKind::Kinematic);
    m_world.setFilter(m_solid, mode == Mode::Loose ? Filter{} : collidesWithNothing);
}

void PieceInPlay::letLoose() {
    Velocity velocity = m_control->halt();
    velocity.linear.y = -std::min(m_fallSpeed, m_carryRules.landingSpeed);
    setMode(Mode::Loose);
    m_home = Home{m_body.pose};
    m_carryRules.balloons = 0;
    m_world.setVelocity(m_solid, velocity);
    m_pace = 0;
}

void PieceInPlay::easeTo(const Pose& pose, int ticks) {
    m_aim = pose;
    m_easeTicks = ticks;
    setMode(Mode::Easing);
}

BodyId PieceInPlay::handOver() {
    if (m_mode != Mode::Loose)
        letLoose();
    return std::exchange(m_solid, {});
}

// Reading -------------------------------------------------------------------------------------------------

event::Locked PieceInPlay::locked(const Occupancy* pile) const {
    event::Locked lock{.cells = cellsUnder(headed()), .colour = m_body.colour, .automatic = !m_hardDropped};
    std::ranges::sort(lock.cells);
    if (m_home) {
        constexpr double unnoticed = 0.15; // cells or radians
        const Pose& down = m_home->pose;
        const Pose square = poseOf(m_shape, nearestPlacement(m_shape, down));
        lock.touchdown = {.cells = cellsUnder({.pose = down, .form = m_body.form}),
                          .askew = std::abs(down.position.x - square.position.x) > unnoticed ||
                                   std::abs(angleBetween(down.angle, square.angle)) > unnoticed};
    }
    const auto turn = m_control->lastTurn();
    if (pile != nullptr && turn && m_rules.spins(m_shape) &&
        turn->placement == nearestPlacement(m_shape, heading()))
        lock.spin =
            spinAt(turn->placement, turn->usedLastKick, [&](Cell cell) { return pile->filled(cell); });
    return lock;
}

Pose PieceInPlay::ghost() const {
    return easing() ? m_aim : m_clearance.fall(heading(), longestFall).pose;
}

Piece PieceInPlay::describe() const {
    return {m_shape.letter(), m_body, nearestPlacement(m_shape, heading()),
            ghost(),          0,      m_carryRules.balloons};
}

void PieceInPlay::addTo(Checksum& sum) const {
    sum.add(m_shape.letter()).add(m_body.pose).add(heading()).add(static_cast<int>(m_mode)).add(m_easeTicks);
    m_clock.addTo(sum);
}

} // namespace tumblegrid::physics
