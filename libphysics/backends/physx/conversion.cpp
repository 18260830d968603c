#include "libphysics/backends/physx/conversion.hpp"

#include "libpuzzle/base/overloaded.hpp"

namespace tumblegrid::physics::physx {
namespace {

/// PhysX starts each step's contacts from nothing, so with half as many iterations a pile seldom comes to
/// rest.
constexpr PxU32 iterations = 32;

struct Sdk {
    PxDefaultAllocator allocator;
    PxDefaultErrorCallback errors;
    PxPhysics* physics = PxCreatePhysics(
        PX_PHYSICS_VERSION, *PxCreateFoundation(PX_PHYSICS_VERSION, allocator, errors), PxTolerancesScale());
    /// Shared by all shapes: materials belong to the process, so each contact is given its own values
    /// instead.
    PxMaterial* material = physics->createMaterial(0, 0, 0);
};

/// Never destroyed, since a world on another thread may outlast main().
const Sdk& shared() {
    static const Sdk* const made = new Sdk;
    return *made;
}

/// Returns half the depth of a part's prism. It is large enough that two prisms always overlap less in the
/// plane than along z.
float halfDepthOf(const Part& part) {
    return toPx(std::max(2.0, std::min(part.bounds.width(), part.bounds.height())));
}

bool isRectangle(const Part& part) {
    return part.count == 4 && std::ranges::all_of(std::array{0, 1, 2}, [&](int side) {
               return std::abs(dot(part.normal[side], part.normal[side + 1])) < 1e-9;
           });
}

/// Builds a prism from its faces, because the hull that PhysX would make of the points can fail on a sliver.
/// PhysX can also miss the contact of a prism with a shape of just the same depth, so `serial` gives each
/// prism a depth of its own.
Owned<PxConvexMesh> makePrism(const Part& part, Vec2 middle, std::size_t serial) {
    const int count = part.count;
    const float halfDepth = halfDepthOf(part) + 0.002F * static_cast<float>(1 + serial % 499);
    std::vector<PxVec3> points;
    std::vector<PxU32> indices;
    std::vector<PxHullPolygon> faces;
    const auto addFace = [&](const PxVec3& normal, int size, auto pointAt) {
        faces.push_back({{normal.x, normal.y, normal.z, -normal.dot(points[pointAt(0)])},
                         static_cast<PxU16>(size),
                         static_cast<PxU16>(indices.size())});
        for (int i = 0; i < size; ++i)
            indices.push_back(pointAt(i));
    };
    for (const float z : {halfDepth, -halfDepth})
        for (const Vec2 corner : part.corners())
            points.push_back(toPx(corner - middle) + alongZ(z));
    addFace(alongZ(1), count, [](int i) { return i; });
    addFace(alongZ(-1), count, [&](int i) { return 2 * count - 1 - i; });
    for (int side = 0; side < count; ++side)
        addFace(toPx(part.normal[side]), 4, [&](int i) {
            return std::array{side, side + count, part.next(side) + count, part.next(side)}[i];
        });

    PxConvexMeshDesc prism;
    const auto lend = [](PxBoundedData& data, const auto& list) {
        data.data = list.data();
        data.count = static_cast<PxU32>(list.size());
        data.stride = sizeof(list[0]);
    };
    lend(prism.points, points);
    lend(prism.indices, indices);
    lend(prism.polygons, faces);
    prism.flags = PxConvexFlag::eDISABLE_MESH_VALIDATION | PxConvexFlag::eFAST_INERTIA_COMPUTATION;
    return Owned<PxConvexMesh>(PxCreateConvexMesh(PxCookingParams(sdk().getTolerancesScale()), prism,
                                                  sdk().getPhysicsInsertionCallback()));
}

PxShape& addShape(PxRigidActor& actor, const Part& part, std::size_t serial) {
    const auto add = [&](const PxGeometry& geometry, const Pose& pose) -> PxShape& {
        PxShape& shape = *PxRigidActorExt::createExclusiveShape(actor, geometry, *shared().material);
        shape.setLocalPose(toPx(pose));
        return shape;
    };
    if (part.isCircle())
        return add(PxSphereGeometry(toPx(part.radius)), {part.corner[0]});
    if (!part.isSegment() && !isRectangle(part))
        return add(PxConvexMeshGeometry(makePrism(part, part.middle(), serial).get()), {part.middle()});
    // A segment becomes the front face of a thin box.
    const Vec2 side = part.corner[1] - part.corner[0];
    const double thickness = part.isSegment() ? 2 * skin : distance(part.corner[1], part.corner[2]);
    return add(PxBoxGeometry(toPx(length(side) / 2), toPx(thickness / 2), halfDepthOf(part)),
               {part.corner[0] + (side - part.normal[0] * thickness) / 2, std::atan2(side.y, side.x)});
}

void makeDynamic(PxRigidDynamic& body, const BodyRecord& record, const WorldSettings& settings) {
    // PhysX takes damping * step of the velocity away at each step.
    const auto damping = [&](double rate) {
        return toPx((1 - keptPerStep(rate, settings)) * settings.stepRate);
    };
    body.setMass(toPx(record.mass.mass));
    // An inertia of zero stands for an infinite one.
    body.setMassSpaceInertiaTensor(PxVec3(toPx(record.def.locks.rotation ? 0 : record.mass.inertia)));
    body.setRigidDynamicLockFlags(PxRigidDynamicLockFlag::eLOCK_LINEAR_Z |
                                  PxRigidDynamicLockFlag::eLOCK_ANGULAR_X |
                                  PxRigidDynamicLockFlag::eLOCK_ANGULAR_Y);
    body.setLinearDamping(damping(record.def.damping.linear));
    body.setAngularDamping(damping(record.def.damping.angular));
    body.setActorFlag(PxActorFlag::eDISABLE_GRAVITY, !record.def.gravity);
    body.setSolverIterationCounts(iterations);
    body.setMaxDepenetrationVelocity(3);
}

/// A joint turns about the x axis of its frames, so that is laid along z.
PxTransform jointFrame(Vec2 anchor, double angle) {
    return toPx(Pose{anchor, angle}) * PxTransform(PxQuat(-PxHalfPi, {0, 1, 0}));
}

} // namespace

PxPhysics& sdk() {
    return *shared().physics;
}

Owned<PxRigidActor> makeActor(const BodyRecord& record, const WorldSettings& settings) {
    Owned<PxRigidActor> actor;
    if (record.def.kind == BodyKind::Static) {
        actor.reset(sdk().createRigidStatic(toPx(record.frame)));
    } else {
        PxRigidDynamic* const body = sdk().createRigidDynamic(toPx(record.frame));
        actor.reset(body);
        if (record.isDynamic())
            makeDynamic(*body, record, settings);
        else
            body->setRigidBodyFlag(PxRigidBodyFlag::eKINEMATIC, true);
    }
    actor->userData = const_cast<BodyRecord*>(&record);
    const Filter& filter = record.def.filter;
    for (std::size_t i = 0; i < record.parts.size(); ++i) {
        PxShape& shape = addShape(*actor, record.parts[i], 8 * std::size_t{record.id.slot} + i);
        shape.userData = const_cast<Part*>(&record.worldParts[i]);
        shape.setContactOffset(toPx(2 * skin));
        shape.setRestOffset(toPx(restingGap / 2));
        shape.setSimulationFilterData({maskOf(filter.group), record.def.trigger ? 0 : filter.mask, 0, 0});
    }
    return actor;
}

// PhysX measures angles of actor 1 against actor 0, so our first body is its actor 1.
Owned<PxJoint> makeJoint(const JointRecord& joint, PxRigidActor* first, PxRigidActor* second) {
    const auto make = [&](auto create) {
        return create(sdk(), second, jointFrame(joint.second.inFrame(), joint.restAngle), first,
                      jointFrame(joint.first.inFrame(), 0));
    };
    const auto makeDistance = [&](bool slack) {
        PxDistanceJoint* const made = make(PxDistanceJointCreate);
        made->setMinDistance(toPx(joint.length));
        made->setMaxDistance(toPx(joint.length));
        made->setTolerance(1e-6F);
        made->setDistanceJointFlag(PxDistanceJointFlag::eMIN_DISTANCE_ENABLED, !slack);
        return made;
    };
    const Overloaded cases{
        [&](const Hinge& hinge) -> PxJoint* {
            PxRevoluteJoint* const made = make(PxRevoluteJointCreate);
            if (hinge.limits)
                made->setLimit({toPx(hinge.limits->lower), toPx(hinge.limits->upper)});
            if (hinge.motor) {
                made->setDriveVelocity(toPx(hinge.motor->speed));
                made->setDriveForceLimit(toPx(hinge.motor->maxTorque));
            }
            made->setRevoluteJointFlag(PxRevoluteJointFlag::eLIMIT_ENABLED, hinge.limits.has_value());
            made->setRevoluteJointFlag(PxRevoluteJointFlag::eDRIVE_ENABLED, hinge.motor.has_value());
            made->setConstraintFlag(PxConstraintFlag::eDRIVE_LIMITS_ARE_FORCES, true);
            return made;
        },
        [&](const Distance& distance) -> PxJoint* { return makeDistance(distance.slack); },
        [&](const Spring& spring) -> PxJoint* {
            PxDistanceJoint* const made = makeDistance(false);
            made->setStiffness(toPx(spring.stiffness));
            made->setDamping(toPx(spring.damping));
            made->setDistanceJointFlag(PxDistanceJointFlag::eSPRING_ENABLED, true);
            return made;
        },
        [&](const Fixed&) -> PxJoint* { return make(PxFixedJointCreate); }};
    return Owned<PxJoint>(std::visit(cases, joint.kind));
}

Owned<PxJoint> makeAxisLock(const BodyRecord& record, PxRigidActor& actor) {
    const Locks& locks = record.def.locks;
    if (!record.isDynamic() || (!locks.x && !locks.y))
        return nullptr;
    PxD6Joint* const lock = PxD6JointCreate(sdk(), nullptr, PxTransform(toPx(record.frame.position)), &actor,
                                            PxTransform(PxIdentity));
    for (const auto axis : {PxD6Axis::eZ, PxD6Axis::eTWIST, PxD6Axis::eSWING1, PxD6Axis::eSWING2})
        lock->setMotion(axis, PxD6Motion::eFREE);
    lock->setMotion(PxD6Axis::eX, locks.x ? PxD6Motion::eLOCKED : PxD6Motion::eFREE);
    lock->setMotion(PxD6Axis::eY, locks.y ? PxD6Motion::eLOCKED : PxD6Motion::eFREE);
    return Owned<PxJoint>(lock);
}

} // namespace tumblegrid::physics::physx
