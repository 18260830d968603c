#include "libphysics/backends/physx/contact_book.hpp"

#include "libphysics/world/proximity.hpp"

namespace tumblegrid::physics::physx {
namespace {

PxFilterFlags filterByGroups(PxFilterObjectAttributes /*kindA*/, PxFilterData a,
                             PxFilterObjectAttributes /*kindB*/, PxFilterData b, PxPairFlags& wanted,
                             const void* /*data*/, PxU32 /*size*/) {
    wanted = PxPairFlag::eCONTACT_DEFAULT | PxPairFlag::eMODIFY_CONTACTS | PxPairFlag::eNOTIFY_TOUCH_FOUND |
             PxPairFlag::eNOTIFY_TOUCH_PERSISTS | PxPairFlag::eNOTIFY_TOUCH_LOST |
             PxPairFlag::eNOTIFY_CONTACT_POINTS;
    return (a.word0 & b.word1) != 0 && (b.word0 & a.word1) != 0 ? PxFilterFlag::eDEFAULT
                                                                : PxFilterFlag::eKILL;
}

/// Reduces the contact points of two prisms to a planar contact: the two ends of the line on which they
/// touch, seen along z.
Contact flattened(std::span<const PxContactPairPoint> points) {
    Contact contact;
    for (const PxContactPairPoint& point : points) {
        if (point.separation > restingGap + skin / 10 && point.impulse.isZero())
            continue;
        const Vec2 at = fromPx(point.position);
        contact.normal = fromPx(point.normal);
        contact.impulse += point.impulse.magnitude();
        auto& [low, high] = contact.pointStore;
        if (contact.pointCount == 0 || cross(contact.normal, at - low) < 0)
            low = at;
        if (contact.pointCount == 0 || cross(contact.normal, at - high) > 0)
            high = at;
        contact.pointCount = distance(low, high) > skin ? 2 : 1;
    }
    return contact;
}

} // namespace

void ContactBook::attachTo(PxSceneDesc& scene) {
    scene.filterShader = filterByGroups;
    scene.contactModifyCallback = this;
    scene.simulationEventCallback = this;
}

std::vector<Contact> ContactBook::contacts(const BodyRecord* body) const {
    std::vector<Contact> found;
    for (const auto& [parts, contact] : m_contacts)
        if (body == nullptr || contact.first == body->id || contact.second == body->id)
            found.push_back(contact);
    return found;
}

void ContactBook::forget(const BodyRecord& body) {
    std::erase_if(m_contacts, [&](const auto& entry) {
        return entry.second.first == body.id || entry.second.second == body.id;
    });
}

void ContactBook::onContactModify(PxContactModifyPair* pairs, PxU32 count) {
    for (PxContactModifyPair& pair : std::span(pairs, count)) {
        const BodyRecord& a = recordOf(*pair.actor[0]);
        const BodyRecord& b = recordOf(*pair.actor[1]);
        const Part& partA = worldPartOf(*pair.shape[0]);
        const Part& partB = worldPartOf(*pair.shape[1]);
        PxContactSet& set = pair.contacts;
        for (PxU32 i = 0; i < set.size(); ++i) {
            const Vec2 normal = normalised(fromPx(set.getNormal(i))); // Towards A.
            if (normal == Vec2{} || letsThrough(partA, partB, -normal) || letsThrough(partB, partA, normal)) {
                set.ignore(i);
                continue;
            }
            const Vec2 point = fromPx(set.getPoint(i));
            set.setPoint(i, toPx(point));
            set.setNormal(i, toPx(normal));
            const Material both = between(a.materialOf(partA, m_settings), b.materialOf(partB, m_settings),
                                          dot(b.velocityAt(point) - a.velocityAt(point), normal));
            set.setStaticFriction(i, toPx(both.friction));
            set.setDynamicFriction(i, toPx(both.friction));
            set.setRestitution(i, toPx(both.restitution));
        }
    }
}

void ContactBook::onContact(const PxContactPairHeader& header, const PxContactPair* pairs, PxU32 count) {
    if (header.flags &
        (PxContactPairHeaderFlag::eREMOVED_ACTOR_0 | PxContactPairHeaderFlag::eREMOVED_ACTOR_1))
        return;
    const BodyRecord& a = recordOf(*header.actors[0]);
    const BodyRecord& b = recordOf(*header.actors[1]);
    std::array<PxContactPairPoint, 8> points;
    for (const PxContactPair& pair : std::span(pairs, count)) {
        const PartKey first{a.id.slot, &worldPartOf(*pair.shapes[0]) - a.worldParts.data()};
        const PartKey second{b.id.slot, &worldPartOf(*pair.shapes[1]) - b.worldParts.data()};
        Contact contact =
            flattened(std::span(points).first(pair.extractContacts(points.data(), points.size())));
        contact.first = a.id;
        contact.second = b.id;
        if (contact.pointCount == 0 || pair.events & PxPairFlag::eNOTIFY_TOUCH_LOST)
            m_contacts.erase(std::minmax(first, second));
        else
            m_contacts[std::minmax(first, second)] = contact;
    }
}

} // namespace tumblegrid::physics::physx
