#pragma once

#include "libgrid/board/balance.hpp"
#include "libgrid/board/body.hpp"
#include "libgrid/board/contact_solver.hpp"
#include "libgrid/board/occupancy.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace tumblegrid::inline grid {

/// How a body that has lost its balance begins to move. Accelerations are in units of gravity.
struct Sway {
    std::size_t body = 0; ///< Its index in the pile.
    Vec2 centre;          ///< Of its mass.
    Vec2 linear;
    double angular = 0;
};

/// The bodies that give way. It is empty if the pile stands.
using Fall = std::vector<Sway>;

/// Tells whether a pile on the lattice can carry its own weight. It needs no physics engine, so the snap
/// style, its ghost and its bot all get the same answer, and get it on every engine.
///
/// A weight that is exactly over the edge of its support falls.
class Loads {
public:
    Loads(int width, std::span<const Body> pile);

    const Occupancy& taken() const { return m_taken; }

    /// What gives way in the pile as it is.
    Fall fall() const { return fallSince(Occupancy(m_taken.width())); }

    /// The same, but it looks only at what borders on a cell that has changed.
    Fall fallSince(const Occupancy& before) const;

    /// What gives way of one body, and of those above and beneath it.
    Fall fallAround(std::size_t body) const;

    /// What would give way if one more body landed on these cells. Its index follows the pile's. Nothing does
    /// if the body fills a row, since that goes first, or if its cells are not free.
    Fall fallWith(std::vector<Cell> cells);

    /// Whether a body on these cells balances, and brings nothing down.
    bool carries(const std::vector<Cell>& cells) {
        return balancesOn(m_taken, cells) && fallWith(cells).empty();
    }

private:
    struct Block {
        std::vector<Cell> cells;
        bool firm = false; ///< Its outermost columns stand on what is firm, so no load can tip it.
    };

    void mark(std::span<const Cell> cells, int owner);
    int ownerOf(Cell cell) const;
    bool isFirm(int owner) const;
    bool standsFirmly(std::span<const Cell> cells) const;
    std::vector<int> groupAround(int block) const;
    Fall fallOf(std::span<const int> group) const;

    Occupancy m_taken;
    std::vector<int> m_owners; ///< The index of the block in each cell, row by row.
    std::vector<Block> m_blocks;
};

} // namespace tumblegrid::inline grid
