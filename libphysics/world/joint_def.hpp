#pragma once

#include "libphysics/world/body_def.hpp"

#include <optional>
#include <variant>

namespace tumblegrid::physics {

using JointId = Id<struct JointTag>;

/// Pins two bodies together and lets them turn. Angles are the first body's against the second's, and are
/// zero when the bodies are joined.
struct Hinge {
    struct Limits {
        double lower = 0; ///< Above -pi.
        double upper = 0; ///< Below pi.
    };
    struct Motor {
        double speed = 0;
        double maxTorque = 0;
    };
    std::optional<Limits> limits;
    std::optional<Motor> motor;
};

/// Holds the anchors at a distance.
struct Distance {
    std::optional<double> length; ///< If empty, the anchors' distance when they are joined.
    bool slack = false;           ///< True for a rope, whose anchors may come closer; false for a rod.
};

struct Spring {
    std::optional<double> length; ///< The rest length. If empty, the anchors' distance when they are joined.
    double stiffness = 50;        ///< Force for each cell of stretch.
    double damping = 0;           ///< Force for each cell a second.
};

/// Welds two bodies as they lie.
struct Fixed {};

using JointKind = std::variant<Hinge, Distance, Spring, Fixed>;

/// Whether the joint's two anchors are meant to lie apart.
inline bool spansAGap(const JointKind& kind) {
    return std::holds_alternative<Distance>(kind) || std::holds_alternative<Spring>(kind);
}

/// Joined bodies do not collide with each other.
struct JointDef {
    JointKind kind;
    BodyId first;
    BodyId second;                    ///< A null id joins the first body to the world itself.
    Vec2 anchor;                      ///< On the first body, in world coordinates.
    std::optional<Vec2> secondAnchor; ///< On the second body. If empty, the same point as `anchor`.
};

} // namespace tumblegrid::physics
