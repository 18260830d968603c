#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/board/occupancy.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

/// One move of a route. For SoftDrop, the key is held until the piece is at `to`.
struct RouteStep {
    Action action = Action::Left;
    Placement to;
};

/// The fewest moves after which a hard drop puts the piece on the cells of `landing`, turning first where
/// there is a choice. If `spin` is given, the piece must score exactly that spin. Empty if there is no route.
std::optional<std::vector<RouteStep>> findRoute(const Rules& rules, const Occupancy& field,
                                                const Shape& shape, Placement from, Placement landing,
                                                std::optional<Spin> spin = {});

} // namespace tumblegrid::inline grid
