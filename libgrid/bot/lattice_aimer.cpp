#include "libgrid/board/loads.hpp"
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
Placement withFewestTurns(const Shape& shape, Placement landing, int turnsNow) {
    const std::vector<Cell> cells = cellsAt(shape, landing);
    for (const int quarters : {0, 1, 3}) {
        const int turns = (turnsNow + quarters) & 3;
        const Placement same{cells.front() - shape.cells(turns).front(), turns};
        if (cellsAt(shape, same) == cells)
            return same;
    }
    return landing;
}

Aim aimOf(const Plan& plan, const Position& position, const BoardView& view) {
    const Shape& shape = *findShape(position.shapes, plan.letter);
    return {plan.hold, poseOf(shape, withFewestTurns(shape, plan.landing, view.piece->placement.turns))};
}

} // namespace

Aimer latticeAimer() {
    return [planner = std::make_shared<Planner>()](const Position& position, const BoardView& view) {
        const Occupancy& field = position.field;
        const int height = field.stackHeight();
        Loads loads(field.width(), view.pile);
        const auto plan = planner->plan(position, [&](const Shape& shape, Placement at) {
            return openToTheSky(field, height, shape, at) && loads.carries(cellsAt(shape, at));
        });
        return plan ? std::optional(aimOf(*plan, position, view)) : std::nullopt;
    };
}

Aimer latticeAimer(BotLevel level, std::uint64_t seed) {
    level.limits.spins = false;
    level.limits.dropsOnly = true;
    return [level, attackSearch = std::make_shared<AttackSearch>(),
            random = std::make_shared<Random>(seed, Stream::Player)](const Position& position,
                                                                     const BoardView& view) {
        Loads loads(position.field.width(), view.pile);
        const std::vector<Plan> plans =
            choosePlans(*attackSearch, position, level, *random, [&](const Plan& plan) {
                return loads.carries(cellsAt(*findShape(position.shapes, plan.letter), plan.landing));
            });
        return plans.empty() ? std::nullopt : std::optional(aimOf(plans.front(), position, view));
    };
}

} // namespace tumblegrid::inline grid
