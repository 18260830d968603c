#pragma once

#include "libphysics/board/pile.hpp"
#include "libphysics/scene/live_scene.hpp"

#include <cstdint>
#include <map>
#include <vector>

namespace tumblegrid::physics {

/// The foot of a tall tower, which has set solid like concrete: its bodies become part of the base, bear any
/// load, and cost the engine nothing. So a tower of any height is as cheap and as steady as its dynamic top.
///
/// The base is the stage's first body. Nothing sets on a dynamic base, nor on a stage where another body
/// moves, since the set bodies would no longer press on either.
class Bedrock {
public:
    /// The pile must outlive this object.
    Bedrock(const LiveScene& stage, Pile& pile);

    double line() const { return m_line; }
    /// The ids of the bodies that have set, in rising order.
    std::vector<std::uint32_t> ids() const;
    bool isSet(const Landed& landed) const { return m_set.contains(landed.body.id); }

    /// Returns the velocity that a point would have if it were fixed to the base.
    Velocity driftAt(Vec2 point) const;

    /// Sets the bodies that are wholly under the line. Call it only while the tower stands still.
    void raiseTo(double line);
    /// Sets one body where it is. On a base that yields, it is fixed to the world instead.
    void set(const Landed& landed);
    /// Sets those bodies of a restored pile that were set in `last`.
    void restore(const BoardView& last);

    /// Moves the set bodies with the base. Call it before each step of the world.
    void followBase();

private:
    struct SetBody {
        BodyId solid;
        Pose onBase;
    };

    Pile& m_pile;
    BodyId m_base; ///< Null if the stage has no body, or if its first body is dynamic.
    bool m_sets = false;
    bool m_baseMoves = false;
    double m_line = 0;
    std::map<std::uint32_t, SetBody> m_set;
};

} // namespace tumblegrid::physics
