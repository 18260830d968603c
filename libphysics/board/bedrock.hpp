#pragma once

#include "libphysics/board/pile.hpp"
#include "libphysics/scene/live_scene.hpp"

#include <cstdint>
#include <map>
#include <vector>

namespace tumblegrid::physics {

/// The foot of a tall tower, which has set solid: it is part of the base, bears any load, and costs the
/// engine nothing. So a tower is as cheap and as steady at any height as its living top is.
///
/// The base is the stage's first body. Nothing sets on a base that yields to its load, nor on a stage
/// where something else moves, since what has set would no longer press on either.
class Bedrock {
public:
    /// The pile must outlive it.
    Bedrock(const LiveScene& stage, Pile& pile);

    double line() const { return m_line; }
    /// The ids of the bodies that have set, in rising order.
    std::vector<std::uint32_t> ids() const;
    bool holds(const Landed& landed) const { return m_set.contains(landed.body.id); }

    /// How the base, taken as far as that point, moves there by itself.
    Velocity driftAt(Vec2 point) const;

    /// Sets what is wholly under the line. Call it only while the tower stands still.
    void raiseTo(double line);
    /// Sets those bodies of a restored pile that were set in `last`.
    void restore(const BoardView& last);

    /// Before each step of the world.
    void followBase();

private:
    struct Stone {
        BodyId solid;
        Pose onBase;
    };

    void set(const Landed& landed);

    Pile& m_pile;
    BodyId m_base; ///< Names nothing if there is no body, or if it yields.
    bool m_sets = false;
    bool m_baseMoves = false;
    double m_line = 0;
    std::map<std::uint32_t, Stone> m_set;
};

} // namespace tumblegrid::physics
