#include "libphysics/backends/physx/contact_book.hpp"
#include "libphysics/world/backend.hpp"
#include "libphysics/world/slot_table.hpp"

#include <fmt/format.h>

namespace tumblegrid::physics::physx {
namespace {

/// Collects the bodies that the scene's broad phase finds, and spares PhysX the exact tests.
class Collector final : public PxQueryFilterCallback {
public:
    explicit Collector(BodyList& found) : m_found(found) {}

    PxQueryHitType::Enum preFilter(const PxFilterData& /*filter*/, const PxShape* /*shape*/,
                                   const PxRigidActor* actor, PxHitFlags& /*flags*/) override {
        m_found.push_back(&recordOf(*actor));
        return PxQueryHitType::eNONE;
    }
    PxQueryHitType::Enum postFilter(const PxFilterData& /*filter*/, const PxQueryHit& /*hit*/,
                                    const PxShape* /*shape*/, const PxRigidActor* /*actor*/) override {
        return PxQueryHitType::eNONE;
    }

private:
    BodyList& m_found;
};

class PhysxEngine final : public Engine {
public:
    PhysxEngine() {
        PxSceneDesc scene(sdk().getTolerancesScale());
        m_dispatcher.reset(PxDefaultCpuDispatcherCreate(0)); // No worker threads: PhysX runs on the caller's.
        scene.cpuDispatcher = m_dispatcher.get();
        scene.solverType = PxSolverType::eTGS;
        // Contacts that are kept from step to step go stale enough to tip a column.
        scene.flags.clear(PxSceneFlag::eENABLE_PCM);
        scene.flags.raise(PxSceneFlag::eDISABLE_CONTACT_CACHE);
        scene.frictionOffsetThreshold = toPx(restingGap + 0.3 * skin);
        scene.bounceThresholdVelocity = toPx(bounceThreshold);
        scene.wakeCounterResetValue = toPx(SleepThreshold::seconds);
        m_book.attachTo(scene);
        m_scene.reset(sdk().createScene(scene));
    }

    void configure(const WorldSettings& settings) override {
        m_settings = settings;
        m_scene->setGravity(toPx(settings.gravity));
        for (const BodyRecord* body : m_movable)
            allowSleep(*body);
    }

    void add(const BodyRecord& body) override {
        Mirror& mirror = m_bodies[body];
        mirror.actor = makeActor(body, m_settings);
        m_scene->addActor(*mirror.actor);
        mirror.axisLock = makeAxisLock(body, *mirror.actor);
        if (body.def.kind == BodyKind::Static)
            return;
        m_movable.push_back(&body);
        allowSleep(body);
        syncVelocity(body);
    }

    void remove(const BodyRecord& body) override {
        m_book.forget(body);
        std::erase(m_movable, &body);
        m_bodies[body].axisLock.reset();
        m_bodies[body].actor.reset();
    }

    void syncFrame(const BodyRecord& body) override {
        Mirror& mirror = m_bodies[body];
        mirror.actor->setGlobalPose(toPx(body.frame));
        mirror.axisLock = makeAxisLock(body, *mirror.actor);
    }

    void syncVelocity(const BodyRecord& body) override {
        if (!body.isDynamic())
            return;
        moving(body).setLinearVelocity(toPx(body.state.velocity.linear));
        moving(body).setAngularVelocity(alongZ(body.state.velocity.angular));
    }

    void step() override {
        for (const BodyRecord* body : m_movable)
            if (!body->isDynamic() && body->state.awake)
                moving(*body).setKinematicTarget(toPx(read(*body).pose));
        m_scene->simulate(toPx(m_settings.stepSeconds()));
        m_scene->fetchResults(true);
    }

    BodyState read(const BodyRecord& body) const override {
        if (!body.isDynamic())
            return {coasted(body.frame, body.state.velocity, m_settings.stepSeconds()), body.state.velocity,
                    body.state.awake};
        const PxRigidDynamic& mirror = moving(body);
        const PxTransform pose = mirror.getGlobalPose();
        const double turned =
            angleBetween(body.frame.angle, 2 * std::atan2(double{pose.q.z}, double{pose.q.w}));
        return {{fromPx(pose.p), body.frame.angle + turned},
                {fromPx(mirror.getLinearVelocity()), mirror.getAngularVelocity().z},
                !mirror.isSleeping()};
    }

    void findNear(const Rect& region, BodyList& found) const override {
        Collector collector(found);
        PxOverlapBuffer unused;
        m_scene->overlap(
            PxBoxGeometry(toPx(region.size() / 2) + alongZ(1)), PxTransform(toPx(region.centre())), unused,
            PxQueryFilterData(PxQueryFlag::eSTATIC | PxQueryFlag::eDYNAMIC | PxQueryFlag::ePREFILTER),
            &collector);
    }

    void wake(const BodyRecord& body) override { moving(body).wakeUp(); }

    void applyLoad(const BodyRecord& body, const Load& load) override {
        if (moving(body).isSleeping())
            return;
        moving(body).addForce(toPx(load.force), PxForceMode::eFORCE, false);
        moving(body).addTorque(alongZ(load.torque), PxForceMode::eFORCE, false);
    }

    void join(const JointRecord& joint) override {
        const auto actorAt = [&](const JointRecord::End& end) {
            return end.body != nullptr ? m_bodies[*end.body].actor.get() : nullptr;
        };
        m_joints[joint] = makeJoint(joint, actorAt(joint.first), actorAt(joint.second));
    }

    void unjoin(const JointRecord& joint) override {
        m_joints[joint].reset();
        if (joint.second.body != nullptr)
            m_scene->resetFiltering(*m_bodies[*joint.first.body].actor);
    }

    std::vector<Contact> contacts(const BodyRecord* body) const override { return m_book.contacts(body); }

private:
    struct Mirror {
        Owned<PxRigidActor> actor;
        Owned<PxJoint> axisLock;
    };

    PxRigidDynamic& moving(const BodyRecord& body) const {
        return static_cast<PxRigidDynamic&>(*m_bodies[body].actor);
    }

    /// The threshold is PhysX's default. PhysX compares it with a sum over many steps, and the result comes
    /// near SleepThreshold.
    void allowSleep(const BodyRecord& body) const {
        moving(body).setSleepThreshold(m_settings.sleeping ? 0.005F : 0);
    }

    WorldSettings m_settings;
    ContactBook m_book{m_settings};
    Owned<PxDefaultCpuDispatcher> m_dispatcher;
    Owned<PxScene> m_scene;
    BySlot<Mirror> m_bodies;
    BySlot<Owned<PxJoint>> m_joints;
    std::vector<const BodyRecord*> m_movable;
};

} // namespace
} // namespace tumblegrid::physics::physx

namespace tumblegrid::physics {

/// PhysX 5, run on the processor, and constrained to two dimensions.
Backend physxBackend() {
    return {.name = "physx",
            .title = "PhysX",
            .version = fmt::format("{}.{}.{}", PX_PHYSICS_VERSION_MAJOR, PX_PHYSICS_VERSION_MINOR,
                                   PX_PHYSICS_VERSION_BUGFIX),
            .dynamics = true,
            .makeEngine = [] { return std::make_unique<physx::PhysxEngine>(); },
            .pitch = "A 3D engine, held to the plane.",
            .limitations = {{Capability::ExactSpin,
                             "Rounding changes a free body's spin by 4 parts in 100,000 a second."}}};
}

} // namespace tumblegrid::physics
