#include "libgrid/bot/route.hpp"

#include "libgrid/board/moves.hpp"

#include <algorithm>
#include <bitset>

namespace tumblegrid::inline grid {

std::optional<std::vector<RouteStep>> findRoute(const Rules& rules, const Occupancy& field,
                                                const Shape& shape, Placement from, Placement landing,
                                                std::optional<Spin> spin) {
    constexpr int margin = Shape::maxSide;
    constexpr int columns = maxFieldWidth + margin;
    const auto fits = [&](Placement at) {
        return at.box.y < rules.height + rules.hiddenRows - shape.side() + 1 && field.fits(shape, at);
    };
    const std::vector<Cell> wanted = cellsAt(shape, landing);
    const auto covers = [&](Placement at) {
        return std::ranges::equal(shape.cells(at.turns), wanted,
                                  [&](Cell own, Cell cell) { return at.box + own == cell; });
    };
    if (!fits(from))
        return std::nullopt;

    struct Step {
        RouteStep move;
        int previous;
        Spin spin; ///< The spin that the piece would score if it locked here.
    };
    std::vector<Step> steps;
    std::bitset<3 * 4 * columns*(Occupancy::maxRows + margin)> seen;
    const auto visit = [&](Action action, Placement to, int previous, Spin scored = Spin::None) {
        if (!fits(to))
            return;
        const int place = ((to.box.y + margin) * columns + to.box.x + margin) * 4 + to.turns;
        auto mark = seen[place * 3 + static_cast<int>(scored)];
        if (!mark)
            steps.push_back({{action, to}, previous, scored});
        mark = true;
    };

    const auto spinOf = [&, matters = spin && rules.spins(shape)](const TurnResult& turn) {
        return matters
                   ? spinAt(turn.placement, turn.usedLastKick, [&](Cell cell) { return field.filled(cell); })
                   : Spin::None;
    };

    visit({}, from, -1);
    for (int i = 0; i < std::ssize(steps); ++i) {
        const Placement at = steps[i].move.to;
        const Placement rest = slid(at, oneDown, fits);
        if (covers(rest) && (!spin || spin == (rest == at ? steps[i].spin : Spin::None))) {
            std::vector<RouteStep> route;
            for (int step = i; step > 0; step = steps[step].previous)
                route.insert(route.begin(), steps[step].move);
            return route;
        }
        for (const auto& [action, quarters] :
             {std::pair(Action::Clockwise, 1), std::pair(Action::Anticlockwise, 3)})
            if (const auto turn = turned(rules, shape, at, quarters, fits))
                visit(action, turn->placement, i, spinOf(*turn));
        visit(Action::Left, at.moved({-1, 0}), i);
        visit(Action::Right, at.moved({1, 0}), i);
        if (rest != at)
            visit(Action::SoftDrop, rest, i);
        visit(Action::SoftDrop, at.moved(oneDown), i);
    }
    return std::nullopt;
}

} // namespace tumblegrid::inline grid
