#pragma once

#include "libphysics/backends/physx/conversion.hpp"

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

namespace tumblegrid::physics::physx {

/// Projects each contact onto the plane and gives it its materials before the solver runs, and afterwards
/// stores what PhysX reports of it. PhysX cannot be asked for contacts, and reports none for sleeping bodies.
class ContactBook final : public PxContactModifyCallback, public PxSimulationEventCallback {
public:
    /// The settings must outlive this object.
    explicit ContactBook(const WorldSettings& settings) : m_settings(settings) {}

    /// Makes a scene filter by collision groups, and send its contacts to this object.
    void attachTo(PxSceneDesc& scene);

    /// Returns the contacts of one body, or all contacts if `body` is null.
    std::vector<Contact> contacts(const BodyRecord* body) const;
    void forget(const BodyRecord& body);

private:
    void onContactModify(PxContactModifyPair* pairs, PxU32 count) override;
    void onContact(const PxContactPairHeader& header, const PxContactPair* pairs, PxU32 count) override;

    void onConstraintBreak(PxConstraintInfo* /*constraints*/, PxU32 /*count*/) override {}
    void onWake(PxActor** /*actors*/, PxU32 /*count*/) override {}
    void onSleep(PxActor** /*actors*/, PxU32 /*count*/) override {}
    void onTrigger(PxTriggerPair* /*pairs*/, PxU32 /*count*/) override {}
    void onAdvance(const PxRigidBody* const* /*bodies*/, const PxTransform* /*poses*/,
                   PxU32 /*count*/) override {}

    using PartKey = std::pair<int, std::ptrdiff_t>; ///< A body's slot, and which of its parts.

    const WorldSettings& m_settings;
    std::map<std::pair<PartKey, PartKey>, Contact> m_contacts;
};

} // namespace tumblegrid::physics::physx
