#include "libgrid/game/finesse.hpp"

#include "libgrid/board/moves.hpp"
#include "libgrid/board/occupancy.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

/// Whether two lists of cells differ only by a vertical move. Both must be sorted; such a move keeps the
/// order.
bool sameColumns(const std::vector<Cell>& a, const std::vector<Cell>& b) {
    const Cell gap{0, a.front().y - b.front().y};
    return std::ranges::equal(a, b, [&](Cell upper, Cell lower) { return upper - lower == gap; });
}

} // namespace

std::optional<std::vector<Keystroke>> fewestPresses(const Rules& rules, const Shape& shape,
                                                    const std::vector<Cell>& cells, bool halfTurns) {
    const Occupancy open(rules.width);
    const auto fits = [&](Placement at) { return open.fits(shape, at); };
    struct Reached {
        Placement at;
        std::size_t previous = 0;
        Keystroke key{};
    };
    std::vector<Reached> reached{{rules.spawn(shape)}};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const Placement from = reached[i].at;
        if (sameColumns(cellsAt(shape, from), cells)) {
            std::vector<Keystroke> keys;
            for (std::size_t step = i; step > 0; step = reached[step].previous)
                keys.insert(keys.begin(), reached[step].key);
            return keys;
        }

        const auto reach = [&](Placement to, Keystroke key) {
            to.box.y = from.box.y;
            if (fits(to) && std::ranges::find(reached, to, &Reached::at) == reached.end())
                reached.push_back({to, i, key});
        };
        for (const auto& [action, way] : {std::pair(Action::Left, Cell{-1, 0}), {Action::Right, {1, 0}}}) {
            reach(from.moved(way), {action});
            reach(slid(from, way, fits), {action, true});
        }
        for (const auto& [action, quarters] :
             {std::pair(Action::Clockwise, 1), {Action::Flip, 2}, {Action::Anticlockwise, 3}})
            if (const auto turn = turned(rules, shape, from, quarters, fits);
                turn && (quarters != 2 || halfTurns))
                reach(turn->placement, {action});
    }
    return std::nullopt;
}

} // namespace tumblegrid::inline grid
