#include "libgrid/bot/hint.hpp"

namespace tumblegrid::inline grid {

std::optional<Plan> hintFor(const Situation& situation) {
    BoardView view;
    situation.board.describe(view);
    return view.piece ? Planner().plan(situation, view.occupancy) : std::nullopt;
}

} // namespace tumblegrid::inline grid
