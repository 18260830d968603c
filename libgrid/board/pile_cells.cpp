#include "libgrid/board/pile_cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tumblegrid::inline grid {

std::vector<Body> restingPile(const BoardView& view) {
    std::vector<Body> pile = view.pile;
    if (view.traits.rigidBodies)
        return pile;
    std::ranges::stable_sort(pile, {}, [](const Body& cell) { return cell.pose.position.y; });
    std::array<int, maxFieldWidth> nextRow{};
    for (Body& cell : pile) {
        const int x = std::clamp(static_cast<int>(cell.pose.position.x), 0, view.occupancy.width() - 1);
        while (nextRow[x] < Occupancy::maxRows && !view.occupancy.filled({x, nextRow[x]}))
            ++nextRow[x];
        cell = Body::ofCell({x, nextRow[x]++}, cell.colour, cell.id);
    }
    return pile;
}

std::vector<Body> nearestCells(std::span<const Body> pile, int width, int rows) {
    Occupancy taken(width);
    std::vector<Body> cells;
    for (const Body& body : pile)
        for (const Tile& tile : *body.form)
            if (const Cell cell = Cell::holding(body.pose.toWorld(tile.centre));
                cell.y < rows && !taken.filled(cell)) {
                taken.fill(cell);
                cells.push_back(Body::ofCell(cell, body.colour, body.id));
            }
    return cells;
}

std::vector<Body> packedPile(const BoardView& view, double clearAt) {
    std::vector<Body> cells = nearestCells(restingPile(view), view.width, view.height);
    std::ranges::stable_sort(cells, {}, [](const Body& cell) { return cell.pose.position.y; });
    std::array<int, maxFieldWidth> heights{};
    std::array<int, Occupancy::maxRows> inRow{};
    for (Body& cell : cells) {
        const int x = Cell::holding(cell.pose.position).x;
        ++inRow[heights[x]];
        cell = Body::ofCell({x, heights[x]++}, cell.colour);
    }
    // No row has more cells than the one beneath it, so those that would clear are the lowest.
    constexpr double margin = 0.01;
    const auto full = static_cast<int>(
        std::ranges::count_if(inRow, [&](int count) { return count >= clearAt * view.width - margin; }));
    const int tallest = view.height - std::min(6, view.height / 2);
    const int cleared = std::max(full, std::ranges::max(heights) - tallest);
    for (Body& cell : cells)
        cell.pose.position.y -= cleared;
    std::erase_if(cells, [](const Body& cell) { return cell.pose.position.y < 0; });
    return cells;
}

bool liesOnCells(std::span<const Body> pile) {
    constexpr double unnoticed = 0.1;
    return std::ranges::all_of(pile, [](const Body& body) {
        const auto centred = [&](const Tile& tile) {
            const Vec2 centre = body.pose.toWorld(tile.centre);
            return distance(centre, Cell::holding(centre).centre()) < unnoticed;
        };
        return std::abs(std::remainder(body.pose.angle, quarterTurn)) < unnoticed &&
               body.area() > static_cast<double>(body.form->size()) - unnoticed &&
               std::ranges::all_of(*body.form, centred);
    });
}

} // namespace tumblegrid::inline grid
