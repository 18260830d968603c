#pragma once

#include "libgrid/board/view.hpp"
#include "libphysics/board/motion.hpp"
#include "libphysics/board/straying.hpp"
#include "libpuzzle/base/checksum.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::physics {

/// A piece, a fragment or a garbage slab in the pile.
struct Landed {
    Body body;
    BodyId solid;    ///< The physics body. Null while the body is frozen, and so has none of its own.
    double pace = 0; ///< paceOf() its velocity at the last tick.
    std::optional<Home> home{}; ///< Empty stands for the pose at which the body begins to move.
};

/// The physics world, the bodies that have landed in it, and the totals of their area.
class Pile {
public:
    /// The ids of new bodies count on from `lastId`.
    Pile(const Backend& backend, const WorldSettings& settings, std::uint32_t lastId = 0);

    World& world() { return m_world; }
    const World& world() const { return m_world; }
    std::span<Landed> bodies() { return m_bodies; }
    std::span<const Landed> bodies() const { return m_bodies; }
    /// The bodies as a view has them.
    std::vector<Body> shown() const;
    std::uint32_t lastId() const { return m_lastId; }
    std::uint32_t newId() { return ++m_lastId; }

    /// Adds a body to the pile and to the area totals. A body with no id is given one.
    void add(Body body, BodyId solid = {}, std::optional<Home> home = {});

    /// Adds to the totals the area that an earlier pile had cleared and discarded.
    void countGone(const AreaTotals& earlier);

    /// Removes the body that has this solid, and counts it as discarded. Returns false if there is none.
    bool discard(BodyId solid);

    /// Slices the rows, lowest first, out of every body. The fragments of a moving body keep its motion, and
    /// have colliders inset by `inset`. The fragments of a frozen body are frozen.
    void cut(std::span<const int> rows, double inset);

    /// Breaks the body with that id into its single tiles, as cut() makes fragments.
    void crack(std::uint32_t id, double inset);

    /// Null if no body has the id.
    Landed* find(std::uint32_t id);
    /// The body that a restored pile has in the place of a saved one. Null if there is none.
    Landed* findRestored(const Body& saved);

    /// The height of the pile's highest point.
    double top() const;

    /// Moves every body up by that many rows, and keeps its velocity.
    void lift(int rows);

    /// Throws the dynamic bodies upwards, as rows that rise under them would. The throw is strongest above
    /// the column `x`.
    void toss(int rows, double x);

    /// Brings the poses up to date, and reports the hardest impact and the bodies that stray. Call this after
    /// each tick of the world.
    void follow(Events& events);

    /// For how many ticks no body has moved noticeably.
    int restingTicks() const { return m_restingTicks; }
    /// Restarts the count of ticks at rest.
    void resetRestingTicks() { m_restingTicks = 0; }
    /// The ticks since a body was last added or cut.
    int ticksSinceChange() const { return m_ticksSinceChange; }
    /// Whether to stop waiting for the pile to rest. A bouncy pile might never do so, and the game must still
    /// end.
    bool waitedLongEnough() const { return m_ticksSinceChange >= 20 * ticksPerSecond; }

    /// Writes the covered fraction of each row to `fill`, bottom first.
    void measureRows(int width, std::span<double> fill) const;

    /// Fills in the pile, occupancy, row fill and area of a view whose width and height are already set.
    void describe(BoardView& view) const;
    Diagnostics diagnose() const;
    void addTo(Checksum& sum) const;

private:
    void reportStrays(Events& events);
    Landed fragmentOf(const Landed& whole, Form form, double inset);

    World m_world;
    std::vector<Landed> m_bodies;
    AreaTotals m_area; ///< Its `present` is not kept here; describe() measures that.
    std::uint32_t m_lastId;
    int m_restingTicks = 0;
    int m_ticksSinceChange = 0;
};

} // namespace tumblegrid::physics
