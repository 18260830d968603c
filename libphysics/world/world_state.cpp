#include "libphysics/world/world_state.hpp"

#include "libphysics/world/tunnelling.hpp"

namespace tumblegrid::physics {

void World::State::startEngine() {
    engine = backend.makeEngine();
    engine->configure(settings);
    for (const BodyId id : bodies.ids()) {
        BodyRecord& body = bodies.at(id);
        body.state.velocity = allowed(body, body.state.velocity);
        engine->add(body);
        wake(body);
    }
    for (const JointId id : joints.ids())
        if (joints.at(id).binds())
            engine->join(joints.at(id));
}

void World::State::listMovable(BodyRecord& body) {
    if (body.def.kind == BodyKind::Static)
        return;
    const auto age = [](const BodyRecord* each) { return each->id.generation; };
    movable.insert(std::ranges::upper_bound(movable, age(&body), {}, age), &body);
}

Velocity World::State::allowed(const BodyRecord& body, Velocity velocity) const {
    // Both caps are a little under what the engines can integrate in one step.
    constexpr double maxSpin = 90;
    if (body.def.kind == BodyKind::Static)
        return {};
    const Locks locks = body.isDynamic() ? body.def.locks : Locks{};
    const double fraction = std::min(1.0, settings.stepRate / 120.0);
    return {capped({locks.x ? 0 : velocity.linear.x, locks.y ? 0 : velocity.linear.y}, maxSpeed * fraction),
            locks.rotation ? 0 : std::clamp(velocity.angular, -maxSpin * fraction, maxSpin * fraction)};
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the engine
void World::State::wake(BodyRecord& body) {
    body.state.awake = body.isDynamic() || body.state.velocity != Velocity{};
    if (body.isDynamic())
        engine->wake(body);
}

void World::State::disturb(const BodyRecord& body) {
    wake(bodies.at(body.id));
    if (!backend.dynamics || body.def.trigger)
        return;
    for (const BodyRecord* other : bodiesIn(*engine, body.bounds.grown(4 * skin)))
        wake(bodies.at(other->id));
    for (const JointRecord* joint : body.joints)
        for (const BodyRecord* end : {joint->first.body, joint->second.body})
            if (end != nullptr)
                wake(bodies.at(end->id));
}

void World::State::remake(BodyRecord& body, const std::function<void()>& change) {
    for (const JointRecord* joint : body.joints)
        if (joint->binds())
            engine->unjoin(*joint);
    engine->remove(body);
    change();
    engine->add(body);
    for (const JointRecord* joint : body.joints)
        if (joint->binds())
            engine->join(*joint);
    disturb(body);
}

void World::State::applyLoads() {
    for (const BodyRecord* body : movable)
        if (body->isDynamic() && body->def.constantLoad != Load{})
            engine->applyLoad(*body, body->def.constantLoad);
    for (const auto& [id, load] : nextLoads)
        if (bodies.contains(id) && bodies.at(id).isDynamic())
            engine->applyLoad(bodies.at(id), load);
    nextLoads.clear();
}

void World::State::readMotion() {
    std::vector<Flight> flights;
    for (BodyRecord* body : movable) {
        const BodyState now = engine->read(*body);
        if (!body->state.awake && (!body->isDynamic() || !now.awake))
            continue;
        const Pose start = body->frame;
        body->setFrame(now.pose);
        if (!body->isDynamic())
            continue;
        body->state.awake = now.awake;
        body->state.velocity = allowed(*body, now.velocity);
        // Setting the velocity in the engine wakes the body, so the rounding error that an axis lock leaves
        // is ignored.
        constexpr double tolerance = 1e-4;
        if (distance(body->state.velocity.linear, now.velocity.linear) > tolerance ||
            body->state.velocity.angular != now.velocity.angular)
            engine->syncVelocity(*body);
        if (const Flight flight{body, start, body->fallPerStep(settings)};
            body->def.sweeps && flight.isLong())
            flights.push_back(flight);
    }
    if (!flights.empty())
        stopTunnelling(std::move(flights), *engine);
}

} // namespace tumblegrid::physics
