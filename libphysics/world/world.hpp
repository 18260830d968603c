#pragma once

#include "libphysics/world/backend.hpp"
#include "libphysics/world/joint_def.hpp"
#include "libphysics/world/reports.hpp"
#include "libphysics/world/settings.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

namespace tumblegrid::physics {

/// No body moves faster, in cells a second. Below 120 steps a second the cap falls in proportion.
inline constexpr double maxSpeed = 200;

/// A joint as it lies now.
struct JointView {
    JointKind kind;
    BodyId first;
    BodyId second; ///< Null for a joint to the world itself.
    Vec2 firstAnchor;
    Vec2 secondAnchor;
    /// How far the anchors are from where the joint should hold them. Always zero for a spring.
    double gap = 0;
};

/// Rigid bodies in a plane, with the same units and meanings on every backend.
///
/// The same calls give bit-identical results on the same build. Separate worlds may run on separate threads.
/// A stale id throws std::out_of_range. Whatever changes a body wakes it, and the bodies that rest on it.
class World {
public:
    explicit World(const Backend& backend, const WorldSettings& settings = {});
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    const Backend& backend() const;
    /// Carries on with another engine. Ids, poses, velocities and joints are kept.
    void switchBackend(const Backend& backend);

    const WorldSettings& settings() const;
    void setSettings(const WorldSettings& settings);

    // Bodies

    /// Throws InputError for a shape that is too thin or crosses itself, and for a dynamic body on a
    /// backend without dynamics.
    BodyId create(BodyDef def);
    /// Destroys the body and its joints.
    void destroy(BodyId body);
    bool exists(BodyId body) const;
    /// In creation order.
    const std::vector<BodyId>& bodies() const;

    /// The body's definition as it was created, with later changes of kind and filter, but not of pose or
    /// velocity.
    const BodyDef& def(BodyId body) const;
    const BodyState& state(BodyId body) const;
    /// The mass, centre and inertia of a dynamic body. All zero for any other kind.
    const MassProperties& massProperties(BodyId body) const;
    Vec2 centreOfMass(BodyId body) const;
    Vec2 velocityAt(BodyId body, Vec2 point) const;
    Rect boundsOf(BodyId body) const;

    /// Teleports the body.
    void setPose(BodyId body, const Pose& pose);
    void setVelocity(BodyId body, const Velocity& velocity);
    void wake(BodyId body);

    // These two remake the body in the engine, so they are not for every step; but setting what is
    // already set is free. The body has no contacts until the next step.
    void setKind(BodyId body, BodyKind kind);
    void setFilter(BodyId body, const Filter& filter);

    // These two affect only dynamic bodies. Points are in world coordinates. A load lasts for the next step.
    void applyLoad(BodyId body, const Load& load);
    void applyImpulse(BodyId body, Vec2 impulse, Vec2 point);

    // Joints

    /// Throws InputError unless it joins two different bodies, of which at least one is dynamic.
    JointId join(const JointDef& def);
    void destroy(JointId joint);
    bool exists(JointId joint) const;
    std::vector<JointView> joints() const;

    // Time

    /// Advances by settings().stepSeconds().
    void step();
    /// The time that all steps so far have spent inside the engine.
    std::chrono::nanoseconds engineTime() const;

    /// The last step's events, sorted by ids. Collisions are those of bodies that ask for them.
    const std::vector<CollisionEvent>& collisions() const;
    const std::vector<TriggerEvent>& triggers() const;

    /// The contacts that the last step found, asleep or not, sorted by ids. Each call gathers them afresh.
    std::vector<Contact> contacts() const;
    /// The contacts of one body. In each, `body` is the first.
    std::vector<Contact> contacts(BodyId body) const;

    // Queries see bodies where they are now. Among equals, the oldest body wins or comes first.

    /// A ray that starts inside a body does not hit that part of it.
    std::optional<Hit> castRay(Vec2 from, Vec2 to, const QueryFilter& filter = {}) const;

    /// Slides a shape without turning it, until it is `clearance` from something. A body that is that close
    /// at the start is hit at fraction 0 if the shape moves into it, and not if it moves along or away.
    std::optional<Hit> sweep(const Geometry& geometry, const Pose& from, Vec2 displacement,
                             const QueryFilter& filter = {}, double clearance = 0) const;
    /// The same for a body's own shape, against the bodies that it can collide with.
    std::optional<Hit> sweep(BodyId body, const Pose& from, Vec2 displacement, double clearance = 0) const;

    /// Shapes that only touch do not overlap.
    std::vector<Overlap> overlaps(const Geometry& geometry, const Pose& pose,
                                  const QueryFilter& filter = {}) const;
    /// What a body would overlap at that pose, of the bodies that it can collide with.
    std::vector<Overlap> overlaps(BodyId body, const Pose& pose) const;
    /// Returns the bodies that this one can collide with, and whose bounds are within `margin` of its own.
    std::vector<BodyId> bodiesNear(BodyId body, double margin) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tumblegrid::physics
