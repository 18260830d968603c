#include "libgrid/practice/blueprint.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

namespace {

Occupancy withoutClearing(const Blueprint& blueprint, Blueprint::Placed placed) {
    Occupancy field = blueprint.start;
    for (std::size_t step = 0; step < blueprint.steps.size(); ++step)
        if (placed[step])
            for (const Cell cell : blueprint.steps[step].cells)
                field.fill(cell);
    return field;
}

/// The blueprint's rows that are still in the game, from the bottom. Rows that were full from the start go
/// with the first piece.
std::vector<int> rowsLeft(const Blueprint& blueprint, Blueprint::Placed placed) {
    const Occupancy field = withoutClearing(blueprint, placed);
    std::vector<int> rows;
    for (int y = 0; y < Occupancy::maxRows; ++y)
        if (placed.none() || field.row(y) != field.fullRow())
            rows.push_back(y);
    return rows;
}

} // namespace

Occupancy Blueprint::fieldAfter(Placed placed) const {
    const Occupancy whole = withoutClearing(*this, placed);
    Occupancy field(start.width());
    for (int y = 0; const int row : rowsLeft(*this, placed))
        field.setRow(y++, whole.row(row));
    return field;
}

std::vector<Cell> Blueprint::cellsOf(std::size_t step, Placed placed) const {
    const std::vector<int> rows = rowsLeft(*this, placed);
    std::vector<Cell> cells = steps[step].cells;
    for (Cell& cell : cells)
        cell.y = static_cast<int>(std::ranges::lower_bound(rows, cell.y) - rows.begin());
    return cells;
}

std::optional<std::size_t> Blueprint::stepOn(const std::vector<Cell>& cells, Placed placed) const {
    for (std::size_t step = 0; step < steps.size(); ++step)
        if (!placed[step] && std::ranges::is_permutation(cellsOf(step, placed), cells))
            return step;
    return std::nullopt;
}

int Blueprint::rowsClearedBy(std::size_t step, Placed placed) const {
    return static_cast<int>(rowsLeft(*this, placed).size() -
                            rowsLeft(*this, Placed(placed).set(step)).size());
}

void Blueprint::add(Step step, Placed placed) {
    const std::vector<int> rows = rowsLeft(*this, placed);
    for (Cell& cell : step.cells)
        cell.y = rows.at(cell.y);
    std::ranges::sort(step.cells);
    steps.push_back(std::move(step));
}

} // namespace tumblegrid::inline grid
