#include "libphysics/backends/box2d/conversion.hpp"
#include "libphysics/world/backend.hpp"
#include "libphysics/world/slot_table.hpp"

#include <mutex>

namespace tumblegrid::physics::box2d {
namespace {

constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;

/// Filters contacts by our records, because Box2D's own filter has only 16 groups.
class RecordFilter final : public b2ContactFilter {
public:
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override {
        return recordOf(*a).collidesWith(recordOf(*b));
    }
};

/// Corrects the restitution of each contact. Box2D adds a step of gravity before it measures an impact, so a
/// ball would otherwise gain height with every bounce.
class RestitutionFix final : public b2ContactListener {
public:
    explicit RestitutionFix(const WorldSettings& settings) : m_settings(settings) {}

    void PreSolve(b2Contact* contact, const b2Manifold* /*before*/) override {
        contact->ResetRestitution();
        if (contact->GetRestitution() == 0)
            return;
        const BodyRecord& a = recordOf(*contact->GetFixtureA());
        const BodyRecord& b = recordOf(*contact->GetFixtureB());
        b2WorldManifold manifold;
        contact->GetWorldManifold(&manifold);
        const Vec2 point = fromBox(manifold.points[0]);
        const double closing = dot(a.velocityAt(point) - b.velocityAt(point), fromBox(manifold.normal));
        const double added =
            dot(a.fallPerStep(m_settings) - b.fallPerStep(m_settings), fromBox(manifold.normal));
        if (closing > 0 && added > 0)
            contact->SetRestitution(contact->GetRestitution() * toBox(closing / (closing + added)));
    }

private:
    const WorldSettings& m_settings;
};

class Collector final : public b2QueryCallback {
public:
    explicit Collector(BodyList& found) : m_found(found) {}

    bool ReportFixture(b2Fixture* fixture) override {
        m_found.push_back(&recordOf(*fixture));
        return true;
    }

private:
    BodyList& m_found;
};

void appendIfTouching(std::vector<Contact>& contacts, b2Contact& found) {
    if (!found.IsTouching())
        return;
    b2WorldManifold manifold;
    found.GetWorldManifold(&manifold);
    Contact contact{.first = recordOf(*found.GetFixtureB()).id,
                    .second = recordOf(*found.GetFixtureA()).id,
                    .normal = fromBox(manifold.normal),
                    .pointCount = found.GetManifold()->pointCount};
    for (int i = 0; i < contact.pointCount; ++i) {
        contact.pointStore[i] = fromBox(manifold.points[i]);
        contact.impulse += found.GetManifold()->points[i].normalImpulse;
    }
    contacts.push_back(contact);
}

/// Box2D fills a global table when it makes its first contact. This makes it do so before several threads
/// share the table.
void makeFirstContact() {
    b2World world({0, 0});
    b2BodyDef def;
    def.type = b2_dynamicBody;
    b2CircleShape circle;
    circle.m_radius = 1;
    for (int i = 0; i < 2; ++i)
        world.CreateBody(&def)->CreateFixture(&circle, 1);
    world.Step(0, 0, 0);
}

class Box2dEngine final : public Engine {
public:
    Box2dEngine() {
        static std::once_flag once;
        std::call_once(once, makeFirstContact);
        const b2BodyDef ground;
        m_ground = m_world.CreateBody(&ground);
        m_world.SetContactFilter(&m_filter);
        m_world.SetContactListener(&m_bounce);
        m_world.SetContinuousPhysics(false);
    }

    void configure(const WorldSettings& settings) override {
        m_settings = settings;
        m_world.SetGravity(toBox(settings.gravity));
        m_world.SetAllowSleeping(settings.sleeping);
    }

    void add(const BodyRecord& body) override {
        b2Body* made = makeBody(m_world, body, m_settings);
        m_bodies[body] = {made, makeAxisLock(m_world, body.def.locks, *made, *m_ground)};
        syncVelocity(body);
    }

    void remove(const BodyRecord& body) override { m_world.DestroyBody(m_bodies[body].body); }

    void syncFrame(const BodyRecord& body) override {
        Mirror& mirror = m_bodies[body];
        mirror.body->SetTransform(toBox(body.frame.position), toBox(body.frame.angle));
        if (mirror.axisLock != nullptr) {
            m_world.DestroyJoint(mirror.axisLock);
            mirror.axisLock = makeAxisLock(m_world, body.def.locks, *mirror.body, *m_ground);
        }
    }

    void syncVelocity(const BodyRecord& body) override {
        b2Body& mirror = *m_bodies[body].body;
        mirror.SetLinearVelocity(toBox(body.state.velocity.linear));
        mirror.SetAngularVelocity(toBox(body.state.velocity.angular));
        // Box2D would put a slowly moving kinematic body to sleep, which would stop it.
        if (body.def.kind == BodyKind::Kinematic)
            mirror.SetSleepingAllowed(body.state.velocity == Velocity{});
    }

    void step() override {
        m_world.Step(toBox(m_settings.stepSeconds()), velocityIterations, positionIterations);
    }

    BodyState read(const BodyRecord& body) const override {
        const b2Body& mirror = *m_bodies[body].body;
        return {{fromBox(mirror.GetPosition()), mirror.GetAngle()},
                {fromBox(mirror.GetLinearVelocity()), mirror.GetAngularVelocity()},
                mirror.IsAwake()};
    }

    void findNear(const Rect& region, BodyList& found) const override {
        Collector collector(found);
        m_world.QueryAABB(&collector, {toBox(region.min), toBox(region.max)});
    }

    void wake(const BodyRecord& body) override { m_bodies[body].body->SetAwake(true); }

    void applyLoad(const BodyRecord& body, const Load& load) override {
        m_bodies[body].body->ApplyForceToCenter(toBox(load.force), false);
        m_bodies[body].body->ApplyTorque(toBox(load.torque), false);
    }

    void join(const JointRecord& joint) override {
        m_joints[joint] = makeJoint(m_world, joint, mirrorOf(joint.first), mirrorOf(joint.second));
    }

    void unjoin(const JointRecord& joint) override {
        m_world.DestroyJoint(m_joints[joint]);
        // Box2D looks for new contacts only among fixtures that have moved or been refiltered.
        for (b2Fixture* fixture = mirrorOf(joint.first).GetFixtureList(); fixture != nullptr;
             fixture = fixture->GetNext())
            fixture->Refilter();
    }

    std::vector<Contact> contacts(const BodyRecord* body) const override {
        std::vector<Contact> found;
        if (body == nullptr) {
            for (b2Contact* contact = m_world.GetContactManager().m_contactList; contact != nullptr;
                 contact = contact->GetNext())
                appendIfTouching(found, *contact);
        } else {
            for (b2ContactEdge* edge = m_bodies[*body].body->GetContactList(); edge != nullptr;
                 edge = edge->next)
                appendIfTouching(found, *edge->contact);
        }
        return found;
    }

private:
    struct Mirror {
        b2Body* body = nullptr;
        b2Joint* axisLock = nullptr;
    };

    b2Body& mirrorOf(const JointRecord::End& end) {
        return end.body != nullptr ? *m_bodies[*end.body].body : *m_ground;
    }

    WorldSettings m_settings;
    RecordFilter m_filter;
    RestitutionFix m_bounce{m_settings};
    b2World m_world{{0, 0}};
    b2Body* m_ground = nullptr;
    BySlot<Mirror> m_bodies;
    BySlot<b2Joint*> m_joints;
};

} // namespace
} // namespace tumblegrid::physics::box2d

namespace tumblegrid::physics {

/// Box2D 2.4.
Backend box2dBackend() {
    return {.name = "box2d",
            .title = "Box2D",
            .version = BOX2D_VERSION,
            .dynamics = true,
            .makeEngine = [] { return std::make_unique<box2d::Box2dEngine>(); },
            .pitch = "Quick, with many moving bodies or joints."};
}

} // namespace tumblegrid::physics
