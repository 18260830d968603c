#include "tests/support/grid/plain_search.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/board/moves.hpp"
#include "libgrid/bot/stack.hpp"

#include <bitset>
#include <set>

namespace tumblegrid {

std::vector<Placement> plainLandings(const Rules& rules, const Occupancy& field, const Shape& shape,
                                     Placement start) {
    constexpr int margin = Shape::maxSide;
    constexpr int columns = maxFieldWidth + margin;
    const auto fits = [&](Placement at) { return field.fits(shape, at); };
    std::bitset<4 * columns*(Occupancy::maxRows + margin)> seen;
    std::vector<Placement> queue;
    const auto visit = [&](Placement at) {
        const int index = ((at.box.y + margin) * columns + at.box.x + margin) * 4 + at.turns;
        if (fits(at) && !seen[index]) {
            seen[index] = true;
            queue.push_back(at);
        }
    };

    std::set<std::vector<Cell>> covered;
    std::vector<Placement> landings;
    visit(start);
    for (std::size_t next = 0; next < queue.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        const Placement at = queue[next];
        if (!fits(at.moved(oneDown)) && covered.insert(cellsAt(shape, at)).second)
            landings.push_back(at);
        for (const Cell way : {Cell{-1, 0}, Cell{1, 0}, oneDown})
            visit(at.moved(way));
        for (const int quarters : {1, 3})
            if (const auto turn = turned(rules, shape, at, quarters, fits))
                visit(turn->placement);
    }
    return landings;
}

std::uint64_t plainPerft(const Rules& rules, const Occupancy& field, std::string_view queue, int spawnRow) {
    const Shape& shape = *findShape(standardShapes(), queue.front());
    const int lowest = std::ranges::min(shape.cells(), {}, &Cell::y).y;
    const std::vector<Placement> landings =
        plainLandings(rules, field, shape, {{rules.spawn(shape).box.x, spawnRow - lowest}});
    if (queue.size() == 1)
        return landings.size();
    std::uint64_t leaves = 0;
    for (const Placement landing : landings) {
        Stack next(field);
        next.play(shape, landing);
        leaves += plainPerft(rules, next.field, queue.substr(1), spawnRow);
    }
    return leaves;
}

} // namespace tumblegrid
