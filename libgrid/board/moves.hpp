#pragma once

#include "libgrid/board/rules.hpp"

#include <cstddef>
#include <optional>
#include <span>

/// Moves on the lattice. `fits(placement)` says whether the piece has room there, so the board and the code
/// that plans ahead can share these rules.
namespace tumblegrid::inline grid {

struct TurnResult {
    Placement placement;
    bool usedLastKick = false;
};

/// Turns the box, then takes the first kick that fits. Empty if none does.
template <class Fits>
std::optional<TurnResult> turned(const Rules& rules, const Shape& shape, Placement from, int quarters,
                                 Fits fits) {
    constexpr std::size_t lastKick = 4;
    const std::span<const Cell> kicks = rules.kickTests(shape, from.turns, quarters);
    for (std::size_t test = 0; test < kicks.size(); ++test) {
        const Placement to{from.box + kicks[test], (from.turns + quarters) & 3};
        if (fits(to))
            return TurnResult{to, quarters != 2 && test == lastKick};
    }
    return std::nullopt;
}

/// Slides the piece as far as it goes in one direction.
template <class Fits>
Placement slid(Placement from, Cell direction, Fits fits) {
    while (fits(from.moved(direction)))
        from = from.moved(direction);
    return from;
}

inline constexpr Cell oneDown{0, -1};

} // namespace tumblegrid::inline grid
