#include "libgrid/practice/editing.hpp"

#include "libgrid/board/pile_cells.hpp"

namespace tumblegrid::inline grid {

void paint(Checkpoint& checkpoint, const Rules& rules, std::span<const Cell> cells,
           std::optional<Colour> colour) {
    std::vector<Body>& pile = checkpoint.pile;
    pile = nearestCells(pile, rules.width, rules.height + rules.hiddenRows);
    for (const Cell cell : cells) {
        std::erase_if(pile, [&](const Body& body) { return body.pose.position == cell.centre(); });
        if (colour && cell.x >= 0 && cell.x < rules.width && cell.y >= 0 && cell.y < rules.height)
            pile.push_back(Body::ofCell(cell, *colour));
    }
}

void setQueue(Checkpoint& checkpoint, GameSetup game, const std::string& letters) {
    game.queue = letters;
    checkpoint.state.queue = PieceQueue(game);
}

GameSetup startingFrom(const Checkpoint& checkpoint, GameSetup game) {
    game.field = checkpoint.pile;
    game.queue = checkpoint.state.queue.coming();
    game.held = checkpoint.state.held;
    game.start = {};
    return game;
}

} // namespace tumblegrid::inline grid
