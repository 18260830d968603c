#pragma once

#include "libgrid/board/block_files.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <set>

namespace tumblegrid {

inline Occupancy occupancyOf(const Rows& rows, int width = 10) {
    Occupancy field(width);
    for (int y = 0; y < std::ssize(rows); ++y)
        for (int x = 0; x < width; ++x)
            if (rows[rows.size() - 1 - y][x] == '#')
                field.fill({x, y});
    return field;
}

inline Shape randomShape(Random& random) {
    if (random.below(4) > 0)
        return standardShapes()[random.below(7)];
    const int side = 2 + random.below(3);
    std::set<Cell> cells;
    for (int count = 1 + random.below(6); count > 0; --count)
        cells.insert({random.below(side), random.below(side)});
    return {'X', side, Cells(cells.begin(), cells.end())};
}

inline Occupancy randomField(Random& random, int width, int rows) {
    Occupancy field(width);
    const double density = random.between(0.1, 0.6);
    for (int y = rows - 1; y >= 0; --y)
        for (int x = 0; x < width; ++x)
            if (random.unit() < density)
                field.fill({x, y});
    return field;
}

struct Puzzle {
    Rules rules;
    Shape shape;
    Occupancy field;
};

inline Puzzle randomPuzzle(Random& random, int maxRows) {
    constexpr std::array widths{4, 5, 7, 10, 10, 18, 31, 32};
    Puzzle puzzle{Rules::of(random.below(4) == 0 ? Ruleset::Classic : Ruleset::Modern), randomShape(random)};
    puzzle.rules.width = widths[random.below(widths.size())];
    puzzle.rules.height = minFieldSide + random.below(maxRows - minFieldSide + 1);
    puzzle.field = randomField(random, puzzle.rules.width, random.below(puzzle.rules.height + 1));
    return puzzle;
}

} // namespace tumblegrid
