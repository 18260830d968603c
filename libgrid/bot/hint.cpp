#include "libgrid/bot/hint.hpp"

#include "libgrid/bot/bot_controller.hpp"

namespace tumblegrid::inline grid {

std::optional<Plan> hintFor(const Situation& situation) {
    BoardView view;
    situation.board.describe(view);
    return view.piece ? Planner().plan(positionOf(situation, view)) : std::nullopt;
}

} // namespace tumblegrid::inline grid
