#include "libgrid/game/finesse.hpp"

#include "libgrid/board/moves.hpp"
#include "libgrid/board/occupancy.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

/// Whether two lists of cells differ only by a vertical move. Both must be sorted; such a move keeps the
/// order.
bool sameColumns(const std::vector<Cell>& a, const std::vector<Cell>& b) {
    const Cell gap{0, a.front().y - b.front().y};
    return std::ranges::equal(a, b, [&](Cell upper, Cell lower) { return upper - lower == gap; });
}

} // namespace

std::optional<int> fewestPresses(const Rules& rules, const Shape& shape, const std::vector<Cell>& cells,
                                 bool halfTurns) {
    const Occupancy open(rules.width);
    const auto fits = [&](Placement at) { return open.fits(shape, at); };
    struct Reached {
        Placement at;
        int presses;
    };
    std::vector<Reached> reached{{rules.spawn(shape), 0}};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const Reached from = reached[i];
        if (sameColumns(cellsAt(shape, from.at), cells))
            return from.presses;
        const auto reach = [&](Placement to) {
            to.box.y = from.at.box.y;
            if (fits(to) && std::ranges::find(reached, to, &Reached::at) == reached.end())
                reached.push_back({to, from.presses + 1});
        };
        for (const Cell way : {Cell{-1, 0}, Cell{1, 0}}) {
            reach(from.at.moved(way));
            reach(slid(from.at, way, fits));
        }
        for (const int quarters : {1, 2, 3})
            if (const auto turn = turned(rules, shape, from.at, quarters, fits);
                turn && (quarters != 2 || halfTurns))
                reach(turn->placement);
    }
    return std::nullopt;
}

} // namespace tumblegrid::inline grid
