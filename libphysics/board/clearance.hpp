#pragma once

#include "libgrid/board/body.hpp"
#include "libphysics/world/world.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::physics {

/// Collision queries that say where one piece could be in a world. Steering asks before every move, and so
/// never pushes the pile, sticks to it, or climbs it.
class Clearance {
public:
    /// Where a move ends, and what stopped it short, if anything.
    struct Stop {
        Pose pose;
        std::optional<Hit> hit;
    };

    /// The piece does not fit where it overlaps something by more than this.
    static constexpr double overlapLimit = 0.05;

    /// The queries make the piece slimmer by this much on each side. So it enters a slot whose sides have
    /// crept together a little, and eases them apart again when it becomes dynamic.
    static constexpr double slimming = 0.04;

    /// `self` is the piece's own body, if it has one.
    Clearance(const World& world, const Form& form, BodyId self = {});

    bool fits(const Pose& pose) const;

    /// Returns the pose, moved out of whatever it overlaps. Returns nothing if the move is longer than
    /// `slack.x`, or rises by more than `slack.y`.
    std::optional<Pose> cleared(Pose pose, Vec2 slack = {overlapLimit, overlapLimit}) const;

    /// Moves the piece without turning it, and stops just short of the first thing in the way, however thin
    /// that is.
    Stop slide(const Pose& from, Vec2 displacement) const;

    /// Slides down, slipping past corners that it would only just catch.
    Stop fall(Pose from, double distance) const;

private:
    std::optional<Overlap> deepestOverlap(const Pose& pose) const;
    std::optional<Pose> slip(const Pose& caught) const;

    const World& m_world;
    std::vector<Collider> m_colliders;
    QueryFilter m_filter;
};

} // namespace tumblegrid::physics
