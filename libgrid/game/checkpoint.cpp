#include "libgrid/game/checkpoint.hpp"

#include "libgrid/board/joined_cells.hpp"

#include <utility>

namespace tumblegrid::inline grid {

void UndoStack::push(const GameState& state, const BoardView& view) {
    Point& point = m_points.emplace_back(Point{{state}});
    if (view.traits.rigidBodies) {
        point.checkpoint.pile = view.pile;
        if (m_points.size() > maxPiles + 1) // The extra checkpoint belongs to the piece in play.
            m_points.pop_front();
        return;
    }
    point.cells.reserve(view.pile.size());
    for (const Body& cell : view.pile)
        point.cells.push_back({static_cast<std::uint8_t>(cell.pose.position.x),
                               static_cast<std::uint8_t>(cell.pose.position.y), cell.colour,
                               pieceTagOf(cell.id)});
}

Checkpoint UndoStack::pop() {
    Point point = std::move(m_points.back());
    m_points.pop_back();
    for (const PackedCell cell : point.cells)
        point.checkpoint.pile.push_back(Body::ofCell({cell.x, cell.y}, cell.colour, cell.tag));
    return std::move(point.checkpoint);
}

} // namespace tumblegrid::inline grid
