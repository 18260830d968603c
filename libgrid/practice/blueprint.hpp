#pragma once

#include "libgrid/board/occupancy.hpp"
#include "libgrid/board/rules.hpp"

#include <bitset>
#include <cstddef>
#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

/// Where each piece of a set-up goes, in whatever order they come. Its rows are those of a field from which
/// no row is ever cleared, so a place stays the same when the order changes.
struct Blueprint {
    static constexpr std::size_t maxSteps = 28;
    using Placed = std::bitset<maxSteps>; ///< The steps that have been played.

    struct Step {
        char letter = 0;
        std::vector<Cell> cells; ///< Sorted.
        Spin spin = Spin::None;  ///< Unless None, the piece must score this spin, and clear `rows`.
        int rows = 0;
    };

    Occupancy start;
    std::vector<Step> steps;

    static Placed first(std::size_t count) { return ~(~Placed() << count); }
    Placed all() const { return first(steps.size()); }

    /// The field as the game has it, with the full rows gone.
    Occupancy fieldAfter(Placed placed) const;
    /// A step's cells in that field.
    std::vector<Cell> cellsOf(std::size_t step, Placed placed) const;
    /// The step that is still to be played on these cells of that field.
    std::optional<std::size_t> stepOn(const std::vector<Cell>& cells, Placed placed) const;
    /// The rows that a step clears if it is played next.
    int rowsClearedBy(std::size_t step, Placed placed) const;

    /// Adds a step whose cells are given in the field after `placed`.
    void add(Step step, Placed placed);
};

} // namespace tumblegrid::inline grid
