#pragma once

#include "libphysics/world/body_def.hpp"

#include <optional>
#include <variant>

namespace tumblegrid::physics {

using JointId = Id<struct JointTag>;

/// Pins two bodies together and lets them turn. Angles are the first body's against the second's, from
/// how they lay when joined.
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
    std::optional<double> length; ///< As they lie when joined, if empty.
    bool slack = false;           ///< A rope, not a rod: they may come closer.
};

struct Spring {
    std::optional<double> length; ///< At rest. As the anchors lie when joined, if empty.
    double stiffness = 50;        ///< Force for each cell of stretch.
    double damping = 0;           ///< Force for each cell a second.
};

/// Welds two bodies as they lie.
struct Fixed {};

using JointKind = std::variant<Hinge, Distance, Spring, Fixed>;

/// Whether its two anchors are meant to lie apart.
inline bool spansAGap(const JointKind& kind) {
    return std::holds_alternative<Distance>(kind) || std::holds_alternative<Spring>(kind);
}

/// Joined bodies do not collide with each other.
struct JointDef {
    JointKind kind;
    BodyId first;
    BodyId second;                    ///< The world itself, if it names nothing.
    Vec2 anchor;                      ///< On the first body, in world coordinates.
    std::optional<Vec2> secondAnchor; ///< The same point, if empty.
};

} // namespace tumblegrid::physics
