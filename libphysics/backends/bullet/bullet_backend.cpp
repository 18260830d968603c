#include "libphysics/backends/bullet/planar_joint.hpp"
#include "libphysics/backends/bullet/planar_world.hpp"
#include "libphysics/world/backend.hpp"
#include "libphysics/world/slot_table.hpp"

#include <mutex>

namespace tumblegrid::physics::bullet {
namespace {

/// Bullet numbers rigid bodies from one global counter, so only one thread at a time may make one.
std::unique_ptr<btRigidBody> makeRigidBody(double mass, double inertia, btCollisionShape* shape) {
    static std::mutex counter;
    const std::scoped_lock lock(counter);
    return std::make_unique<btRigidBody>(toBullet(mass), nullptr, shape, aboutZ(inertia));
}

std::optional<Contact> contactOf(const btPersistentManifold& manifold) {
    Contact contact{recordOf(*manifold.getBody0()).id, recordOf(*manifold.getBody1()).id};
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
        const btManifoldPoint& point = manifold.getContactPoint(i);
        if (point.getDistance() > skin / 10 && point.getAppliedImpulse() == 0)
            continue;
        contact.normal = fromBullet(point.m_normalWorldOnB);
        contact.pointStore[contact.pointCount++] = fromBullet(point.getPositionWorldOnA());
        contact.impulse += point.getAppliedImpulse();
    }
    return contact.pointCount > 0 ? std::optional(contact) : std::nullopt;
}

class BulletEngine final : public Engine {
public:
    void configure(const WorldSettings& settings) override { m_settings = settings; }

    void add(const BodyRecord& body) override {
        Mirror& mirror = m_bodies[body];
        const Locks& locks = body.def.locks;
        mirror.shape = std::make_unique<PlanarShape>(body);
        mirror.body =
            makeRigidBody(body.mass.mass, locks.rotation ? 0 : body.mass.inertia, mirror.shape.get());

        btRigidBody& made = *mirror.body;
        if (body.def.kind == BodyKind::Kinematic)
            made.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        // This also turns the gyroscopic force off, which a plane does not have.
        made.setFlags(BT_DISABLE_WORLD_GRAVITY);
        made.setLinearFactor(toBullet(Vec2{locks.x ? 0.0 : 1.0, locks.y ? 0.0 : 1.0}));
        made.setAngularFactor(aboutZ(1));
        made.setSleepingThresholds(toBullet(SleepThreshold::speed), toBullet(SleepThreshold::spin));
        made.setCenterOfMassTransform(toBullet(body.frame));
        m_world->addRigidBody(&made);
        syncVelocity(body);
    }

    void remove(const BodyRecord& body) override {
        m_world->removeRigidBody(&mirrorOf(body));
        m_bodies[body] = {};
    }

    void syncFrame(const BodyRecord& body) override {
        mirrorOf(body).setCenterOfMassTransform(toBullet(body.frame));
        m_world->updateSingleAabb(&mirrorOf(body));
    }

    void syncVelocity(const BodyRecord& body) override {
        btRigidBody& mirror = mirrorOf(body);
        mirror.setLinearVelocity(toBullet(body.state.velocity.linear));
        mirror.setAngularVelocity(aboutZ(body.state.velocity.angular));
        // A kinematic body that is awake keeps everything that it touches awake, so one that stands still is
        // put to sleep.
        if (mirror.isKinematicObject())
            mirror.forceActivationState(body.state.velocity == Velocity{} ? ISLAND_SLEEPING
                                                                          : DISABLE_DEACTIVATION);
    }

    void step() override { m_world.step(); }

    BodyState read(const BodyRecord& body) const override {
        const btRigidBody& mirror = mirrorOf(body);
        if (!mirror.isActive())
            return {body.frame};
        if (mirror.isKinematicObject())
            return {coasted(body.frame, body.state.velocity, m_settings.stepSeconds()), body.state.velocity,
                    true};
        const Rotation turn = rotationOf(mirror.getWorldTransform());
        const double turned = angleBetween(body.frame.angle, std::atan2(turn.sin, turn.cos));
        return {{fromBullet(mirror.getCenterOfMassPosition()), body.frame.angle + turned},
                {fromBullet(mirror.getLinearVelocity()), mirror.getAngularVelocity().z()},
                true};
    }

    void findNear(const Rect& region, BodyList& found) const override {
        struct Collector final : btBroadphaseAabbCallback {
            BodyList* found = nullptr;

            bool process(const btBroadphaseProxy* proxy) override {
                found->push_back(&recordOf(*static_cast<btCollisionObject*>(proxy->m_clientObject)));
                return true;
            }
        } collector;
        collector.found = &found;
        m_world->getBroadphase()->aabbTest(toBullet(region.min), toBullet(region.max), collector);
    }

    void wake(const BodyRecord& body) override { mirrorOf(body).activate(); }

    void applyLoad(const BodyRecord& body, const Load& load) override {
        mirrorOf(body).applyCentralForce(toBullet(load.force));
        mirrorOf(body).applyTorque(aboutZ(load.torque));
    }

    void join(const JointRecord& joint) override {
        btRigidBody& first = mirrorOf(*joint.first.body);
        btRigidBody& second = joint.second.body != nullptr ? mirrorOf(*joint.second.body) : *m_ground;
        m_joints[joint] = std::make_unique<PlanarJoint>(joint, first, second, m_settings.stepSeconds());
        m_world->addConstraint(m_joints[joint].get(), true);
        // Bullet no longer tests joined bodies against each other, so a contact between them would stay for
        // ever.
        m_world->getPairCache()->cleanProxyFromPairs(first.getBroadphaseHandle(), m_world->getDispatcher());
    }

    void unjoin(const JointRecord& joint) override {
        m_world->removeConstraint(m_joints[joint].get());
        m_joints[joint].reset();
    }

    std::vector<Contact> contacts(const BodyRecord* body) const override {
        const btCollisionObject* wanted = body != nullptr ? &mirrorOf(*body) : nullptr;
        std::vector<Contact> found;
        for (int i = 0; i < m_world->getDispatcher()->getNumManifolds(); ++i) {
            const btPersistentManifold& manifold = *m_world->getDispatcher()->getManifoldByIndexInternal(i);
            if (wanted == nullptr || manifold.getBody0() == wanted || manifold.getBody1() == wanted)
                if (const auto contact = contactOf(manifold))
                    found.push_back(*contact);
        }
        return found;
    }

private:
    struct Mirror {
        std::unique_ptr<PlanarShape> shape;
        std::unique_ptr<btRigidBody> body;
    };

    btRigidBody& mirrorOf(const BodyRecord& body) const { return *m_bodies[body].body; }

    WorldSettings m_settings;
    /// The fixed body for joints to the world. Bullet's own is a global that every thread would write to.
    std::unique_ptr<btRigidBody> m_ground = makeRigidBody(0, 0, nullptr);
    BySlot<Mirror> m_bodies;
    BySlot<std::unique_ptr<PlanarJoint>> m_joints;
    PlanarWorld m_world{m_settings}; ///< Declared after the bodies, because its destructor uses them.
};

} // namespace
} // namespace tumblegrid::physics::bullet

namespace tumblegrid::physics {

/// Bullet 3, constrained to two dimensions.
Backend bulletBackend() {
    return {.name = "bullet",
            .title = "Bullet",
            .version = std::to_string(btGetVersion()).insert(1, "."),
            .dynamics = true,
            .makeEngine = [] { return std::make_unique<bullet::BulletEngine>(); },
            .pitch = "Piles that do not creep, and steady towers."};
}

} // namespace tumblegrid::physics
