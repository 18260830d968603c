#pragma once

#include "libphysics/backends/physx/conversion.hpp"

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

namespace tumblegrid::physics::physx {

/// Lays each contact in the plane and gives it its materials before the solver, and keeps what PhysX reports
/// of it afterwards. PhysX itself cannot be asked, and says nothing of sleepers.
class ContactBook final : public PxContactModifyCallback, public PxSimulationEventCallback {
public:
    /// The settings must outlive it.
    explicit ContactBook(const WorldSettings& settings) : m_settings(settings) {}

    /// Makes a scene filter by groups, and come here with its contacts.
    void attachTo(PxSceneDesc& scene);

    /// Those of one body, or all if it is null.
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
