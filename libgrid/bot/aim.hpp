#pragma once

#include "libgrid/board/view.hpp"
#include "libgrid/bot/levels.hpp"

#include <cstdint>
#include <functional>
#include <optional>

namespace tumblegrid::inline grid {

/// What to do with a piece on a physics board: hold it, or drop it straight down from here.
struct Aim {
    bool hold = false;
    Pose pose; ///< Its height does not matter.
};

/// How far a tap moves a piece, under step control.
inline double tapStride(const BoardView& view) {
    return view.traits.staged ? TowerView::stride : 1;
}

/// Chooses an aim for the piece of a view. Empty if it has nowhere to go.
using Aimer = std::function<std::optional<Aim>(const Position&, const BoardView&)>;

/// For a pile that is frozen on the lattice: the grid's planner, kept to landings that a straight drop
/// reaches and on which the piece does not tip.
Aimer latticeAimer();

/// The same, for a fight.
Aimer latticeAimer(BotLevel level, std::uint64_t seed);

/// For a living pile, in a well or on a tower: the snuggest fit on its skyline. With a level it
/// plays for a fight.
Aimer skylineAimer(std::optional<int> level = {});

} // namespace tumblegrid::inline grid
