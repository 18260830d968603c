#include "libgrid/board/balance.hpp"
#include "libgrid/bot/aim.hpp"
#include "libgrid/bot/planner.hpp"

namespace tumblegrid::inline grid {
namespace {

bool openToTheSky(const Occupancy& field, int stackHeight, const Shape& shape, Placement at) {
    for (; at.box.y < stackHeight; ++at.box.y)
        if (!field.fits(shape, at))
            return false;
    return true;
}

/// Of the placements that cover the same cells, the one that needs the least turning.
Placement leastTurned(const Shape& shape, Placement landing, int turnsNow) {
    const std::vector<Cell> cells = cellsAt(shape, landing);
    for (const int quarters : {0, 1, 3}) {
        const int turns = (turnsNow + quarters) & 3;
        const Placement same{cells.front() - shape.cells(turns).front(), turns};
        if (cellsAt(shape, same) == cells)
            return same;
    }
    return landing;
}

} // namespace

Aimer latticeAimer() {
    return [planner = std::make_shared<Planner>()](const Situation& situation,
                                                   const BoardView& view) -> std::optional<Aim> {
        const Occupancy& field = view.occupancy;
        const int height = field.stackHeight();
        const auto plan = planner->plan(situation, field, [&](const Shape& shape, Placement at) {
            return balancesOn(field, cellsAt(shape, at)) && openToTheSky(field, height, shape, at);
        });
        if (!plan)
            return std::nullopt;
        const Shape& shape = *findShape(situation.shapes, plan->letter);
        return Aim{plan->hold, poseOf(shape, leastTurned(shape, plan->landing, view.piece->placement.turns))};
    };
}

} // namespace tumblegrid::inline grid
