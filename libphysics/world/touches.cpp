#include "libphysics/world/touches.hpp"

namespace tumblegrid::physics {
namespace {

using BodyPair = std::pair<BodyId, BodyId>;

constexpr struct {
    BodyPair operator()(const Contact& contact) const { return {contact.first, contact.second}; }
    BodyPair operator()(const CollisionEvent& event) const { return {event.first, event.second}; }
    BodyPair operator()(const TriggerEvent& event) const { return {event.trigger, event.visitor}; }
} pairOf;

/// Returns this step's events. `now` holds an Enter for each pair that touches. Pairs that also touched
/// before become Stay, and pairs that no longer touch are added as Exit.
template <class Event>
std::vector<Event> following(const std::vector<Event>& before, std::vector<Event> now) {
    std::ranges::sort(now, {}, pairOf);
    const auto touching = std::ssize(now);
    for (const Event& event : before) {
        if (event.touch == Touch::Exit)
            continue;
        const BodyPair pair = pairOf(event);
        const auto same = std::ranges::equal_range(now.begin(), now.begin() + touching, pair, {}, pairOf);
        if (same.empty())
            now.push_back({Touch::Exit, pair.first, pair.second});
        else
            same.front().touch = Touch::Stay;
    }
    std::ranges::inplace_merge(now, now.begin() + touching, {}, pairOf);
    return now;
}

std::vector<CollisionEvent> currentCollisions(const BodyList& watched, const Engine& engine) {
    std::vector<BodyId> reporting;
    const BodyRecord* last = nullptr;
    for (const BodyRecord* body : watched)
        if (body->def.reportsCollisions) {
            reporting.push_back(body->id);
            last = body;
        }
    if (reporting.empty())
        return {};
    std::ranges::sort(reporting);

    std::vector<Contact> contacts;
    for (const Contact& contact : engine.contacts(reporting.size() == 1 ? last : nullptr))
        if (std::ranges::binary_search(reporting, contact.first) ||
            std::ranges::binary_search(reporting, contact.second))
            contacts.push_back(contact.first < contact.second ? contact : reversed(contact));
    sortByIds(contacts);

    std::vector<CollisionEvent> events;
    for (const Contact& contact : contacts) {
        if (events.empty() || pairOf(events.back()) != pairOf(contact))
            events.push_back({Touch::Enter, contact.first, contact.second});
        events.back().contacts.push_back(contact);
    }
    return events;
}

std::vector<TriggerEvent> currentTriggerOverlaps(const BodyList& watched, const Engine& engine) {
    std::vector<TriggerEvent> events;
    for (const BodyRecord* trigger : watched) {
        if (!trigger->def.trigger)
            continue;
        for (const BodyRecord* body : bodiesIn(engine, trigger->bounds))
            if (body->def.kind != BodyKind::Static && !body->def.trigger &&
                body->def.filter.collidesWith(trigger->def.filter) && overlapOf(trigger->worldParts, *body))
                events.push_back({Touch::Enter, trigger->id, body->id});
    }
    return events;
}

} // namespace

Contact reversed(Contact contact) {
    std::swap(contact.first, contact.second);
    contact.normal = -contact.normal;
    return contact;
}

void sortByIds(std::vector<Contact>& contacts) {
    std::ranges::stable_sort(contacts, {}, pairOf);
}

void Touches::update(const BodyList& watched, const Engine& engine) {
    m_collisions = following(m_collisions, currentCollisions(watched, engine));
    m_triggers = following(m_triggers, currentTriggerOverlaps(watched, engine));
}

} // namespace tumblegrid::physics
