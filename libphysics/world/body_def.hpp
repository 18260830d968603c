#pragma once

#include "libphysics/world/filter.hpp"
#include "libphysics/world/geometry.hpp"

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

namespace tumblegrid::physics {

/// A handle to a body or a joint of one World. It goes stale when that object is destroyed, even if the slot
/// is used again.
template <class Tag>
struct Id {
    int slot = 0;
    std::uint32_t generation = 0; ///< Zero in the null id.

    constexpr explicit operator bool() const { return generation != 0; }
    constexpr auto operator<=>(const Id&) const = default;
};

using BodyId = Id<struct BodyTag>;

struct Material {
    double friction = 0.5; ///< A contact uses the geometric mean of its two frictions, so zero always slides.
    /// A contact uses the greater of its two restitutions. Nothing bounces under 1 cell a second.
    double restitution = 0;

    bool operator==(const Material&) const = default;
};

struct Collider {
    Geometry geometry;
    std::optional<Material> material; ///< If empty, the world's material.
};

enum class BodyKind : std::uint8_t {
    Static,    ///< Never moves.
    Kinematic, ///< Keeps the velocity it is given, whatever is in its way.
    Dynamic    ///< Moved by gravity, forces, contacts and joints.
};

/// The velocity of a dynamic body's centre of mass, or of any other body's origin.
struct Velocity {
    Vec2 linear;
    double angular = 0;

    bool operator==(const Velocity&) const = default;
};

/// A force through the centre of mass, and a torque about it.
struct Load {
    Vec2 force;
    double torque = 0;

    bool operator==(const Load&) const = default;
};

/// Rates at which velocity is lost: after t seconds, exp(-rate * t) of it is left.
struct Damping {
    double linear = 0;
    double angular = 0;
};

/// Ways in which a dynamic body cannot move.
struct Locks {
    bool x = false;
    bool y = false;
    bool rotation = false;
};

struct BodyDef {
    BodyKind kind = BodyKind::Dynamic;
    Pose pose;
    Velocity velocity;
    std::vector<Collider> colliders; ///< At least one. Several make a compound.
    std::optional<double> mass;      ///< If empty, the colliders' area. The mass is spread evenly.
    Damping damping;
    bool gravity = true;
    Load constantLoad; ///< Acts at every step. Like gravity, it does not keep the body awake.
    Locks locks;
    Filter filter;
    bool trigger = false;           ///< Blocks nothing, and reports the moving bodies that overlap it.
    bool reportsCollisions = false; ///< Its contacts appear in World::collisions().
    bool sweeps = true;             ///< Protection against tunnelling. It costs nothing at low speed.
};

struct BodyState {
    Pose pose; ///< The angle runs on past a whole turn; it never wraps.
    Velocity velocity;
    bool awake = false; ///< Static bodies are never awake, and kinematic ones are awake while they move.
};

struct MassProperties {
    double mass = 0;
    Vec2 centre;        ///< In the body's own coordinates.
    double inertia = 0; ///< About the centre.
};

} // namespace tumblegrid::physics
