#include "libgrid/game/checkpoint.hpp"

#include "libgrid/board/joined_cells.hpp"

#include <utility>

namespace tumblegrid::inline grid {

void UndoStack::push(const GameState& state, const BoardView& view) {
    if (view.traits.rigidBodies) {
        m_piles.push_back({state, view.pile});
        if (m_piles.size() > maxPiles + 1) // The extra checkpoint belongs to the piece in play.
            m_piles.pop_front();
        return;
    }
    std::vector<PackedCell> cells;
    cells.reserve(view.pile.size());
    for (const Body& cell : view.pile)
        cells.push_back({static_cast<std::uint8_t>(cell.pose.position.x),
                         static_cast<std::uint8_t>(cell.pose.position.y), cell.colour, pieceTagOf(cell.id)});
    m_grids.push({state, std::move(cells)});
}

Checkpoint UndoStack::pop() {
    if (!m_piles.empty()) {
        Checkpoint last = std::move(m_piles.back());
        m_piles.pop_back();
        return last;
    }
    Checkpoint last{m_grids.back().state};
    for (const PackedCell cell : m_grids.back().cells)
        last.pile.push_back(Body::ofCell({cell.x, cell.y}, cell.colour, cell.tag));
    m_grids.truncate(m_grids.size() - 1);
    return last;
}

} // namespace tumblegrid::inline grid
