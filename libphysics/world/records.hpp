#pragma once

#include "libphysics/world/joint_def.hpp"
#include "libphysics/world/part.hpp"
#include "libphysics/world/settings.hpp"

#include <vector>

/// What a World knows of its bodies and joints. Engines read these records, and never change them.
namespace tumblegrid::physics {

struct JointRecord;

/// All that a World knows of one body. Engines work in a body's frame: its own axes, with the origin moved to
/// its centre of mass.
struct BodyRecord {
    /// Throws InputError for a body that engines cannot simulate reliably.
    explicit BodyRecord(BodyDef definition);

    BodyId id;
    BodyDef def;
    BodyState state;
    MassProperties mass;
    Pose frame;
    std::vector<Part> parts;      ///< In the frame's coordinates.
    std::vector<Part> worldParts; ///< The same parts in world coordinates, where the body is now.
    Rect bounds;
    double reach = 0; ///< The greatest reach() of the parts.
    std::vector<const JointRecord*> joints;

    bool isDynamic() const { return def.kind == BodyKind::Dynamic; }
    Material materialOf(const Part& part, const WorldSettings& settings) const {
        return def.colliders[part.collider].material.value_or(settings.material);
    }
    Vec2 velocityAt(Vec2 point) const {
        return state.velocity.linear + perpendicular(point - frame.position) * state.velocity.angular;
    }

    /// What gravity adds to its velocity in one step.
    Vec2 fallPerStep(const WorldSettings& settings) const {
        if (!isDynamic() || !def.gravity)
            return {};
        return Vec2{def.locks.x ? 0 : settings.gravity.x, def.locks.y ? 0 : settings.gravity.y} *
               settings.stepSeconds();
    }

    /// Returns the frame that the body would have at a pose.
    Pose frameAt(const Pose& pose) const { return {pose.toWorld(mass.centre), pose.angle}; }
    void setPose(const Pose& pose);
    void setFrame(const Pose& newFrame);

    /// Whether kinds, triggers and filters let the two push each other.
    bool collidesWith(const BodyRecord& other) const {
        return (isDynamic() || other.isDynamic()) && !def.trigger && !other.def.trigger &&
               def.filter.collidesWith(other.def.filter);
    }
    bool isJoinedTo(const BodyRecord& other) const;
};

struct JointRecord {
    struct End {
        const BodyRecord* body = nullptr; ///< Null for the world itself.
        Vec2 anchor;                      ///< In the body's own coordinates.

        Vec2 inFrame() const { return body != nullptr ? anchor - body->mass.centre : anchor; }
        Vec2 inWorld() const { return body != nullptr ? body->state.pose.toWorld(anchor) : anchor; }
        double angle() const { return body != nullptr ? body->frame.angle : 0; }
    };

    JointRecord(const JointDef& def, const BodyRecord& firstBody, const BodyRecord* secondBody);

    /// Whether the joint has a dynamic body to move. If it has none, as after a change of kind, it is left
    /// out of the engine.
    bool binds() const {
        return first.body->isDynamic() || (second.body != nullptr && second.body->isDynamic());
    }

    JointId id;
    JointKind kind;
    End first;
    End second;
    double length = 0;    ///< Of a distance joint, or of a spring at rest.
    double restAngle = 0; ///< The first body's angle less the second's, when they were joined.
};

} // namespace tumblegrid::physics
