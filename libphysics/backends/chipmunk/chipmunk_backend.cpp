#include "libphysics/backends/chipmunk/conversion.hpp"
#include "libphysics/world/backend.hpp"
#include "libphysics/world/proximity.hpp"
#include "libphysics/world/slot_table.hpp"

#include <chipmunk/chipmunk_structs.h>
#include <limits>

namespace tumblegrid::physics::chipmunk {
namespace {

constexpr int iterations = 20;
constexpr double never = std::numeric_limits<double>::infinity();

struct Mirror {
    const BodyRecord* record = nullptr;
    Load load; ///< For the next step.
    Owned<cpBody> body;
    std::vector<Owned<cpShape>> shapes;
    Constraints axisLock;
};

const BodyRecord& recordOf(const cpBody* body) {
    return *static_cast<const Mirror*>(cpBodyGetUserData(body))->record;
}

const Part& worldPartOf(const cpShape* shape) {
    return *static_cast<const Part*>(cpShapeGetUserData(shape));
}

/// The velocity function of each dynamic body. It applies the body's own gravity, load and damping, since
/// Chipmunk has one gravity and one damping for all bodies.
void accelerate(cpBody* body, cpVect /*gravity*/, cpFloat /*damping*/, cpFloat seconds) {
    const auto& settings = *static_cast<const WorldSettings*>(cpSpaceGetUserData(cpBodyGetSpace(body)));
    Mirror& mirror = *static_cast<Mirror*>(cpBodyGetUserData(body));
    const BodyRecord& record = *mirror.record;
    const Locks& locks = record.def.locks;
    const Vec2 pull = record.fallPerStep(settings) / seconds + mirror.load.force / record.mass.mass;
    const double kept = keptPerStep(record.def.damping.linear, settings);
    const double drag = (keptPerStep(record.def.damping.angular, settings) - kept) / seconds;
    // cpBodySetTorque would keep the body awake.
    body->t = mirror.load.torque + drag * record.mass.inertia * cpBodyGetAngularVelocity(body);
    cpBodyUpdateVelocity(body, {locks.x ? 0 : pull.x, locks.y ? 0 : pull.y}, kept, seconds);
}

/// The pre-solve callback, which filters a contact and sets its material. Chipmunk's own filter would also
/// hide a body from queries.
cpBool preSolve(cpArbiter* arbiter, cpSpace* /*space*/, cpDataPointer settings) {
    CP_ARBITER_GET_SHAPES(arbiter, shapeA, shapeB);
    const BodyRecord& a = recordOf(cpShapeGetBody(shapeA));
    const BodyRecord& b = recordOf(cpShapeGetBody(shapeB));
    const Part& partA = worldPartOf(shapeA);
    const Part& partB = worldPartOf(shapeB);
    const Vec2 normal = fromChip(cpArbiterGetNormal(arbiter));
    if (!a.collidesWith(b) || letsThrough(partA, partB, normal) || letsThrough(partB, partA, -normal))
        return cpFalse;
    const Vec2 point = fromChip(cpArbiterGetPointA(arbiter, 0));
    const auto& world = *static_cast<const WorldSettings*>(settings);
    const Material pair = between(a.materialOf(partA, world), b.materialOf(partB, world),
                                  dot(a.velocityAt(point) - b.velocityAt(point), normal));
    cpArbiterSetFriction(arbiter, pair.friction);
    cpArbiterSetRestitution(arbiter, pair.restitution);
    return cpTrue;
}

void appendContact(cpBody* /*body*/, cpArbiter* arbiter, void* contacts) {
    CP_ARBITER_GET_BODIES(arbiter, own, other);
    const cpContactPointSet set = cpArbiterGetContactPointSet(arbiter);
    Contact contact{.first = recordOf(own).id,
                    .second = recordOf(other).id,
                    .normal = -fromChip(set.normal),
                    .pointCount = set.count,
                    .impulse = std::abs(cpvdot(cpArbiterTotalImpulse(arbiter), set.normal))};
    for (int i = 0; i < set.count; ++i)
        contact.pointStore[i] = fromChip(cpvlerp(set.points[i].pointA, set.points[i].pointB, 0.5));
    static_cast<std::vector<Contact>*>(contacts)->push_back(contact);
}

class ChipmunkEngine final : public Engine {
public:
    ChipmunkEngine() {
        cpSpaceSetUserData(space(), &m_settings);
        cpSpaceSetIterations(space(), iterations);
        cpSpaceSetCollisionSlop(space(), 0.4 * skin);
        cpSpaceSetIdleSpeedThreshold(space(), SleepThreshold::speed);
        cpCollisionHandler& handler = *cpSpaceAddDefaultCollisionHandler(space());
        handler.preSolveFunc = preSolve;
        handler.userData = &m_settings;
    }

    // Wakes every body, because only waking frees a sleeping body's contacts, and cpSpaceFree misses some
    // sleeping bodies.
    ~ChipmunkEngine() override {
        for (const Mirror* mirror : m_all)
            cpBodyActivate(mirror->body.get());
    }

    void configure(const WorldSettings& settings) override {
        m_settings = settings;
        cpSpaceSetSleepTimeThreshold(space(), settings.sleeping ? SleepThreshold::seconds : never);
        cpSpaceSetCollisionBias(space(), errorLeftAfterASecond(settings));
    }

    void add(const BodyRecord& record) override {
        Mirror& mirror = *(m_bodies[record] = std::make_unique<Mirror>(Mirror{&record}));
        m_all.push_back(&mirror);
        const double inertia = record.def.locks.rotation ? never : record.mass.inertia;
        mirror.body.reset(record.isDynamic() ? cpBodyNew(record.mass.mass, inertia) : cpBodyNewStatic());
        cpBody* const body = cpSpaceAddBody(space(), mirror.body.get());
        cpBodySetUserData(body, &mirror);
        cpBodySetPositionUpdateFunc(body, [](cpBody*, cpFloat) {}); // See step().
        if (record.isDynamic())
            cpBodySetVelocityUpdateFunc(body, accelerate);
        syncFrame(record);
        for (std::size_t i = 0; i < record.parts.size(); ++i) {
            cpShape* const shape = mirror.shapes.emplace_back(makeShape(*body, record.parts[i])).get();
            cpShapeSetUserData(shape, const_cast<Part*>(&record.worldParts[i]));
            cpSpaceAddShape(space(), shape);
        }
        // The type is set here, and not by setMoving(), because the bodies that this one is joined to may not
        // have been added yet.
        if (record.def.kind == BodyKind::Kinematic && record.state.velocity != Velocity{})
            cpBodySetType(body, CP_BODY_TYPE_KINEMATIC);
        syncVelocity(record);
    }

    void remove(const BodyRecord& record) override {
        Mirror& mirror = *m_bodies[record];
        replace(mirror.axisLock, {});
        for (const Owned<cpShape>& shape : mirror.shapes)
            cpSpaceRemoveShape(space(), shape.get());
        cpSpaceRemoveBody(space(), mirror.body.get());
        std::erase(m_all, &mirror);
        m_bodies[record].reset();
    }

    void syncFrame(const BodyRecord& record) override {
        cpBody* const body = bodyOf(&record);
        cpBodySetPosition(body, toChip(record.frame.position));
        cpBodySetAngle(body, record.frame.angle);
        cpSpaceReindexShapesForBody(space(), body);
        replace(m_bodies[record]->axisLock, makeAxisLock(record, *body, *bodyOf(nullptr)));
    }

    void syncVelocity(const BodyRecord& record) override {
        cpBody* const body = bodyOf(&record);
        if (record.def.kind == BodyKind::Kinematic)
            setMoving(record, record.state.velocity != Velocity{});
        cpBodySetVelocity(body, toChip(record.state.velocity.linear));
        cpBodySetAngularVelocity(body, record.state.velocity.angular);
    }

    // Chipmunk moves bodies first and solves last, so a velocity that was set between steps would carry a
    // body into a wall unchecked. Here they move after the solver.
    void step() override {
        cpSpaceStep(space(), m_settings.stepSeconds());
        m_unindexed = 0;
        for (Mirror* mirror : m_all) {
            mirror->load = {};
            cpBody* const body = mirror->body.get();
            if (!isMoving(body))
                continue;
            cpBodyUpdatePosition(body, m_settings.stepSeconds());
            const BodyRecord& before = *mirror->record;
            m_unindexed =
                std::max(m_unindexed, distance(fromChip(cpBodyGetPosition(body)), before.frame.position) +
                                          std::abs(cpBodyGetAngle(body) - before.frame.angle) * before.reach);
        }
    }

    BodyState read(const BodyRecord& record) const override {
        cpBody* const body = bodyOf(&record);
        if (!isMoving(body))
            return {record.frame};
        return {{fromChip(cpBodyGetPosition(body)), cpBodyGetAngle(body)},
                {fromChip(cpBodyGetVelocity(body)), cpBodyGetAngularVelocity(body)},
                true};
    }

    void findNear(const Rect& region, BodyList& found) const override {
        const auto collect = [](cpShape* shape, void* list) {
            static_cast<BodyList*>(list)->push_back(&recordOf(cpShapeGetBody(shape)));
        };
        const auto [min, max] = region.grown(m_unindexed);
        cpSpaceBBQuery(space(), {min.x, min.y, max.x, max.y}, CP_SHAPE_FILTER_ALL, collect, &found);
    }

    void wake(const BodyRecord& record) override { cpBodyActivate(bodyOf(&record)); }

    void applyLoad(const BodyRecord& record, const Load& load) override {
        Load& sum = m_bodies[record]->load;
        sum = {sum.force + load.force, sum.torque + load.torque};
    }

    void join(const JointRecord& joint) override {
        replace(m_joints[joint],
                makeJoint(joint, *bodyOf(joint.first.body), *bodyOf(joint.second.body), m_settings));
    }

    void unjoin(const JointRecord& joint) override { replace(m_joints[joint], {}); }

    std::vector<Contact> contacts(const BodyRecord* record) const override {
        std::vector<Contact> found;
        if (record != nullptr) {
            cpBodyEachArbiter(bodyOf(record), appendContact, &found);
            return found;
        }
        for (const Mirror* mirror : m_all)
            cpBodyEachArbiter(mirror->body.get(), appendContact, &found);
        std::erase_if(found, [](const Contact& contact) { return contact.second < contact.first; });
        return found;
    }

private:
    cpSpace* space() const { return m_space.get(); }
    cpBody* bodyOf(const BodyRecord* record) const {
        return record != nullptr ? m_bodies[*record]->body.get() : cpSpaceGetStaticBody(space());
    }
    static bool isMoving(cpBody* body) {
        return cpBodyGetType(body) != CP_BODY_TYPE_STATIC && cpBodyIsSleeping(body) == cpFalse;
    }

    /// In Chipmunk nothing can sleep on a kinematic body, so such a body is made static while it stands
    /// still.
    void setMoving(const BodyRecord& record, bool moving) {
        cpBody* const body = bodyOf(&record);
        if (moving && !isMoving(body)) {
            cpBodyActivateStatic(body, nullptr);
            for (const JointRecord* joint : record.joints)
                for (const BodyRecord* end : {joint->first.body, joint->second.body})
                    cpBodyActivate(bodyOf(end));
        }
        cpBodySetType(body, moving ? CP_BODY_TYPE_KINEMATIC : CP_BODY_TYPE_STATIC);
    }

    void replace(Constraints& held, Constraints fresh) const {
        for (const Owned<cpConstraint>& constraint : held)
            cpSpaceRemoveConstraint(space(), constraint.get());
        held = std::move(fresh);
        for (const Owned<cpConstraint>& constraint : held)
            cpSpaceAddConstraint(space(), constraint.get());
    }

    WorldSettings m_settings;
    BySlot<std::unique_ptr<Mirror>> m_bodies;
    std::vector<Mirror*> m_all;
    BySlot<Constraints> m_joints;
    /// The furthest that anything has moved since Chipmunk last updated its spatial index.
    double m_unindexed = 0;
    Owned<cpSpace> m_space = makeSpace(); ///< Declared after the bodies, because its destructor wakes them.
};

} // namespace
} // namespace tumblegrid::physics::chipmunk

namespace tumblegrid::physics {

/// Chipmunk2D 7.
Backend chipmunkBackend() {
    return {.name = "chipmunk",
            .title = "Chipmunk",
            .version = cpVersionString,
            .dynamics = true,
            .makeEngine = [] { return std::make_unique<chipmunk::ChipmunkEngine>(); },
            .pitch = "Light, and a little softer than the others.",
            .limitations = {{Capability::StillColumns,
                             "A column of ten boxes or more sways a little, and is slow to sleep."}}};
}

} // namespace tumblegrid::physics
