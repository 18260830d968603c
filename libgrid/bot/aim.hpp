#pragma once

#include "libgrid/board/view.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/bot/skyline_weights.hpp"

#include <cstdint>
#include <functional>
#include <optional>

namespace tumblegrid::inline grid {

/// What to do with a piece on a physics board: hold it, or drop it straight down from here.
struct Aim {
    bool hold = false;
    Pose pose; ///< The pose to drop from. Its height does not matter.
};

/// How far a tap moves a piece, under step control.
inline double tapStride(const BoardView& view) {
    return view.traits.staged ? TowerView::stride : 1;
}

/// Chooses an aim for the piece of a view. Empty if it has nowhere to go.
using Aimer = std::function<std::optional<Aim>(const Position&, const BoardView&)>;

/// An aimer for a pile that is frozen on the lattice. It uses the grid's planner, restricted to landings that
/// a straight drop reaches and that bring nothing down.
Aimer latticeAimer();

/// The same, but using the attack search, for versus.
Aimer latticeAimer(BotLevel level, std::uint64_t seed);

struct SkylineSkill {
    bool looksAhead = true; ///< Whether to look one piece ahead.
    bool keepsLow = false;  ///< Whether to prefer a low pile, as versus demands.
    SkylineWeights onTower = towerWeights;
};

/// An aimer for a pile that never freezes, in a well or on a tower. It picks the snuggest fit on the pile's
/// skyline.
Aimer skylineAimer(SkylineSkill skill = {});

} // namespace tumblegrid::inline grid
