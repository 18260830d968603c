#include "libphysics/scene/crush_watch.hpp"

#include "libphysics/world/proximity.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace tumblegrid::physics {
namespace {

/// A body is watched if the heaviest has this many times its mass.
constexpr double watchedRatio = 10;
/// A load of this many times a body's mass counts as strain at once, since it would sink in before it could
/// be measured.
constexpr double strainingRatio = 100;
/// A load that lasts this long is a weight, and not a blow.
constexpr double lastingSeconds = 0.1;
/// The most that a body may give way under a lasting load, in cells. Beyond it stacks begin to topple.
constexpr double maxGive = 0.045;
/// The furthest that a body may sink in, as a fraction of its thickness, at the ordinary and at the strained
/// step rate.
constexpr double maxSunk = 0.2;
constexpr double maxDent = 0.05;
/// Giving way or sinking in by this much is a crush, even while the step could still be shortened.
constexpr double crushing = 1.0 / 3;

/// Returns the thickness of the body's thickest convex part, measured the narrowest way.
double thicknessOf(const BodyDef& def) {
    double widest = 0;
    for (const Collider& collider : def.colliders)
        for (const Part& part : partsOf(collider.geometry)) {
            double width = part.isCircle() ? 2 * part.radius : std::numeric_limits<double>::infinity();
            for (int side = 0; !part.isCircle() && side < part.count; ++side)
                width = std::min(width, -gapBeyond(part, side, part));
            widest = std::max(widest, width);
        }
    return widest;
}

/// Returns the body's deepest overlap. Kinematic bodies are left out, since they are meant to go through
/// whatever is in their way.
double depthOf(const World& world, BodyId body) {
    double deepest = 0;
    for (const Overlap& overlap : world.overlaps(body, world.state(body).pose))
        if (world.def(overlap.body).kind != BodyKind::Kinematic)
            deepest = std::max(deepest, overlap.depth);
    return deepest;
}

/// Returns roughly the speed of the body's fastest point.
double speedOf(const World& world, BodyId body) {
    const Velocity& velocity = world.state(body).velocity;
    return length(velocity.linear) + std::abs(velocity.angular) * length(world.boundsOf(body).size()) / 2;
}

bool isStrainedRate(const World& world) {
    return world.settings().stepRate == strainedStepRate;
}

} // namespace

void CrushWatch::findLoads(const World& world) {
    const auto massOf = [&](BodyId body) { return body ? world.massProperties(body).mass : 0; };
    double lightest = std::numeric_limits<double>::infinity();
    double heaviest = 0;
    for (const BodyId body : world.bodies())
        if (const double mass = massOf(body); mass > 0) {
            lightest = std::min(lightest, mass);
            heaviest = std::max(heaviest, mass);
        }
    if (heaviest < watchedRatio * lightest)
        return resetBaseline();

    // A load may come down through several bodies, each a little lighter than the last.
    std::map<BodyId, Pressed> pressed;
    const auto track = [&](BodyId light, double load, double speed) {
        const double mass = massOf(light);
        if (mass == 0 || watchedRatio * mass > heaviest || load < 1.5 * mass)
            return;
        if (!pressed.contains(light)) {
            const auto known = m_pressed.find(light);
            pressed[light] = known != m_pressed.end() ? known->second : Pressed{};
            pressed[light].speed = 0;
        }
        Pressed& entry = pressed[light];
        // Overlaps are measured only under a much heavier body, and from when it comes near.
        if (entry.heavyMass < watchedRatio * mass && load >= watchedRatio * mass) {
            entry.thickness = std::max(0.1, thicknessOf(world.def(light)));
            entry.minDepth = entry.depth = depthOf(world, light);
        }
        entry.heavyMass = std::max(entry.heavyMass, load);
        entry.speed = std::max(entry.speed, speed + speedOf(world, light));
    };
    for (const BodyId heavy : world.bodies()) {
        const double load = massOf(heavy);
        if (load < 1.5 * lightest || !world.state(heavy).awake)
            continue;
        const double speed = speedOf(world, heavy);
        for (const BodyId light : world.bodiesNear(heavy, 0.1 + speed * tickSeconds)) {
            track(light, load, speed);
            m_strained = m_strained || (massOf(light) > 0 && load >= strainingRatio * massOf(light));
        }
    }
    for (const JointView& joint : world.joints()) {
        track(joint.first, massOf(joint.second), 0);
        track(joint.second, massOf(joint.first), 0);
    }
    m_pressed = std::move(pressed);
    if (!m_pressed.empty())
        weigh(world, heaviest);
}

void CrushWatch::weigh(const World& world, double heaviest) {
    // For each body, the sum of its impulses' sizes, and their vector sum.
    std::map<BodyId, std::pair<double, Vec2>> pushes;
    for (const Contact& contact : world.contacts())
        for (const auto& [body, sign] : {std::pair{contact.first, 1.0}, {contact.second, -1.0}})
            if (m_pressed.contains(body)) {
                pushes[body].first += contact.impulse;
                pushes[body].second += contact.normal * (sign * contact.impulse);
            }
    // Wedged bodies push each other harder than any weight does. That has nothing to do with their masses, so
    // the squeeze is capped.
    const double maxSqueeze =
        2 * heaviest * length(world.settings().gravity) * world.settings().stepSeconds();
    for (auto& [body, pressed] : m_pressed) {
        // The squeeze is the part of the pushes that cancels out. `give` is how far it would move the body in
        // a step, if one side's push were missing.
        const double squeeze = std::min(maxSqueeze, (pushes[body].first - length(pushes[body].second)) / 2);
        const double mass = world.massProperties(body).mass;
        const double give = squeeze / mass * world.settings().stepSeconds();
        pressed.loadedSeconds = give > maxGive ? pressed.loadedSeconds + tickSeconds : 0;
        // A collapse among bodies of similar mass loads them for a while too, and is not worth a shorter
        // step.
        const bool similarMasses = !isStrainedRate(world) && pressed.heavyMass < 3 * watchedRatio * mass;
        if (pressed.loadedSeconds > lastingSeconds)
            checkLimit(world, body, give, similarMasses ? 2.5 * maxGive : maxGive);
    }
}

void CrushWatch::checkLimit(const World& world, BodyId body, double give, double limit) {
    m_strained = m_strained || give > limit;
    if (give > (isStrainedRate(world) ? limit : crushing) && !m_crush)
        m_crush = {body, world.massProperties(body).mass, m_pressed.at(body).heavyMass};
}

void CrushWatch::measure(const World& world) {
    for (auto& [body, pressed] : m_pressed) {
        const double ratio = pressed.heavyMass / world.massProperties(body).mass;
        if (!world.state(body).awake || ratio < watchedRatio)
            continue;
        const double depth = depthOf(world, body);
        const double travel = pressed.speed * world.settings().stepSeconds();
        // An overlap that grew faster than the bodies move was made by a trigger that teleported one.
        const bool sudden = depth - std::exchange(pressed.depth, depth) > 3 * travel + 2 * skin;
        pressed.minDepth = sudden ? depth : std::min(pressed.minDepth, depth);
        // One step's travel is no strain either: an engine may find a contact only after that step.
        const double sunk = (depth - pressed.minDepth - travel) / pressed.thickness;
        // A body springs back from a dent, but a far heavier body squeezes it out at speed.
        const double strainedLimit = ratio < 2 * strainingRatio ? crushing : maxDent;
        checkLimit(world, body, sunk, isStrainedRate(world) ? strainedLimit : maxSunk);
    }
}

} // namespace tumblegrid::physics
