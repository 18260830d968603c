#pragma once

#include "libgrid/board/view.hpp"
#include "libphysics/board/motion.hpp"
#include "libpuzzle/base/checksum.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace tumblegrid::physics {

/// Something that has landed.
struct Landed {
    Body body;
    BodyId solid;    ///< Names nothing while the body is frozen, and so has none of its own.
    double pace = 0; ///< As of the last tick.
};

/// The world, the bodies that have landed in it, and the account of their area.
class Pile {
public:
    /// Its bodies' ids follow `lastId`.
    Pile(const Backend& backend, const WorldSettings& settings, std::uint32_t lastId = 0);

    World& world() { return m_world; }
    const World& world() const { return m_world; }
    std::span<Landed> bodies() { return m_bodies; }
    std::span<const Landed> bodies() const { return m_bodies; }
    std::uint32_t lastId() const { return m_lastId; }
    std::uint32_t newId() { return ++m_lastId; }

    /// Enters a body in the ledger. One with no id is given one.
    void add(Body body, BodyId solid = {});

    /// Enters what an earlier pile had cleared and discarded.
    void countGone(const AreaTotals& earlier);

    /// Takes out the body that has this solid, as discarded. False if there is none.
    bool discard(BodyId solid);

    /// Slices the rows, lowest first, out of every body. Fragments of a body that moves move on as it
    /// did, with colliders inset by `inset`; those of a frozen one are frozen.
    void cut(std::span<const int> rows, double inset);

    /// The height of its highest point.
    double top() const;

    /// Puts every body that much higher, moving as it did.
    void lift(int rows);

    /// Throws upwards what is free to fall, as rows that rise under it would: most above the column `x`.
    void toss(int rows, double x);

    /// After each tick of the world: brings the poses up to date, and reports the hardest impact.
    void follow(Events& events);

    /// For how many ticks no body has stirred.
    int calmTicks() const { return m_calmTicks; }
    /// Starts that count again.
    void stir() { m_calmTicks = 0; }
    /// Since a body was last added or cut.
    int quietTicks() const { return m_quietTicks; }
    /// A bouncy pile might never come to rest, and a game that waits for that must still end.
    bool waitedLongEnough() const { return m_quietTicks >= 20 * ticksPerSecond; }

    /// The covered share of each row, bottom first.
    void measureRows(int width, std::span<double> fill) const;

    /// Fills in the pile, occupancy, row fill and area of a view that has its size.
    void describe(BoardView& view) const;
    Diagnostics diagnose() const;
    void addTo(Checksum& sum) const;

private:
    Landed fragmentOf(const Landed& whole, Form form, double inset);

    World m_world;
    std::vector<Landed> m_bodies;
    AreaTotals m_area; ///< But for `present`, which is measured.
    std::uint32_t m_lastId;
    int m_calmTicks = 0;
    int m_quietTicks = 0;
};

} // namespace tumblegrid::physics
