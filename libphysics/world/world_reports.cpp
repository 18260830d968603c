// The read-only half of World: events, contacts and queries.

#include "libphysics/world/proximity.hpp"
#include "libphysics/world/world_state.hpp"

namespace tumblegrid::physics {
namespace {

/// Selects the bodies that a query can hit.
struct QueryScope {
    QueryFilter filter;
    const BodyRecord* asker = nullptr;

    BodyList within(const Engine& engine, const Rect& region) const {
        BodyList seen = bodiesIn(engine, region);
        std::erase_if(seen, [&](const BodyRecord* body) { return !sees(*body); });
        return seen;
    }

    bool sees(const BodyRecord& body) const {
        if (body.def.trigger)
            return false;
        if (asker != nullptr)
            return &body != asker && asker->def.filter.collidesWith(body.def.filter) &&
                   !asker->isJoinedTo(body);
        return body.id != filter.ignored && (filter.mask & maskOf(body.def.filter.group)) != 0;
    }
};

std::optional<Hit> sweepParts(const Engine& engine, const std::vector<Part>& parts, Vec2 displacement,
                              const QueryScope& scope, double clearance) {
    std::optional<Hit> first;
    for (const BodyRecord* body : scope.within(engine, sweptBounds(boundsOf(parts), displacement, clearance)))
        for (const Part& part : parts) {
            const Rect path = sweptBounds(part.bounds, displacement, clearance);
            for (const Part& obstacle : body->worldParts) {
                if (!path.overlaps(obstacle.bounds))
                    continue;
                const auto impact = slide(part, displacement, obstacle, clearance);
                if (impact && (!first || impact->fraction < first->fraction))
                    first = {body->id, impact->fraction, impact->point, impact->normal};
            }
        }
    return first;
}

std::vector<Overlap> overlapParts(const Engine& engine, const std::vector<Part>& parts,
                                  const QueryScope& scope) {
    std::vector<Overlap> found;
    for (const BodyRecord* body : scope.within(engine, boundsOf(parts)))
        if (const auto overlap = overlapOf(parts, *body))
            found.push_back(*overlap);
    return found;
}

} // namespace

const std::vector<CollisionEvent>& World::collisions() const {
    return m_state->touches.collisions();
}

const std::vector<TriggerEvent>& World::triggers() const {
    return m_state->touches.triggers();
}

std::vector<Contact> World::contacts() const {
    std::vector<Contact> found = m_state->engine->contacts(nullptr);
    for (Contact& contact : found)
        if (contact.second < contact.first)
            contact = reversed(contact);
    sortByIds(found);
    return found;
}

std::vector<Contact> World::contacts(BodyId body) const {
    std::vector<Contact> found = m_state->engine->contacts(&m_state->bodies.at(body));
    for (Contact& contact : found)
        if (contact.first != body)
            contact = reversed(contact);
    sortByIds(found);
    return found;
}

std::optional<Hit> World::castRay(Vec2 from, Vec2 to, const QueryFilter& filter) const {
    const Part point = Part::circle(from, 0);
    const Rect path = sweptBounds(point.bounds, to - from, 0);
    std::optional<Hit> first;
    for (const BodyRecord* body : QueryScope{filter}.within(*m_state->engine, path))
        for (const Part& part : body->worldParts) {
            if (!path.overlaps(part.bounds) || separation(point, part).gap < 0)
                continue;
            const auto impact = slide(point, to - from, part, 0);
            if (impact && (!first || impact->fraction < first->fraction))
                first = {body->id, impact->fraction, lerp(from, to, impact->fraction), impact->normal};
        }
    return first;
}

std::optional<Hit> World::sweep(const Geometry& geometry, const Pose& from, Vec2 displacement,
                                const QueryFilter& filter, double clearance) const {
    return sweepParts(*m_state->engine, placed(partsOf(geometry), from), displacement, {filter}, clearance);
}

std::optional<Hit> World::sweep(BodyId body, const Pose& from, Vec2 displacement, double clearance) const {
    const BodyRecord& record = m_state->bodies.at(body);
    return sweepParts(*m_state->engine, placed(record.parts, record.frameAt(from)), displacement,
                      {.asker = &record}, clearance);
}

std::vector<Overlap> World::overlaps(const Geometry& geometry, const Pose& pose,
                                     const QueryFilter& filter) const {
    return overlapParts(*m_state->engine, placed(partsOf(geometry), pose), {filter});
}

std::vector<Overlap> World::overlaps(BodyId body, const Pose& pose) const {
    const BodyRecord& record = m_state->bodies.at(body);
    return overlapParts(*m_state->engine, placed(record.parts, record.frameAt(pose)), {.asker = &record});
}

std::vector<BodyId> World::bodiesNear(BodyId body, double margin) const {
    const BodyRecord& record = m_state->bodies.at(body);
    std::vector<BodyId> found;
    for (const BodyRecord* other :
         QueryScope{.asker = &record}.within(*m_state->engine, record.bounds.grown(margin)))
        found.push_back(other->id);
    return found;
}

} // namespace tumblegrid::physics
