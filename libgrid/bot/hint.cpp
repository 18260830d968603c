#include "bot/hint.hpp"

namespace tumblegrid {

std::optional<Plan> hintFor(const Situation& situation) {
    BoardView view;
    situation.board.describe(view);
    return view.piece ? Planner().plan(situation, view.occupancy) : std::nullopt;
}

} // namespace tumblegrid
