#include "libgrid/bot/grid_controller.hpp"

namespace tumblegrid::inline grid {

void GridController::act(const Situation& situation, std::vector<Input>& inputs) {
    const std::optional<Piece> piece = situation.board.piece();
    if (!piece || situation.spawns != m_spawns)
        holdSoftDrop(false, inputs);
    if (!piece)
        return;
    if (situation.spawns != m_spawns) {
        m_spawns = situation.spawns;
        situation.board.describe(m_view);
        if (m_plan && m_plan->hold && m_plan->letter == piece->letter)
            m_plan->hold = false;
        else
            m_plan = m_planner.plan(positionOf(situation, m_view));
        m_wait = pressedForTime(situation, *piece) ? 0 : ticksPerKey;
    }
    if (m_wait > 0 && !m_softDropping) {
        --m_wait;
        return;
    }
    m_wait = ticksPerKey - 1;
    follow(situation, *piece, inputs);
}

std::optional<std::vector<RouteStep>> GridController::route(const Situation& situation, const Piece& piece) {
    if (!m_plan || m_plan->hold)
        return std::nullopt;
    return findRoute(situation.rules, m_view.occupancy, *findShape(situation.shapes, piece.letter),
                     piece.placement, m_plan->landing);
}

void GridController::follow(const Situation& situation, const Piece& piece, std::vector<Input>& inputs) {
    auto steps = route(situation, piece);
    if (!steps && m_plan && !m_plan->hold) { // The piece has fallen too far for the planned route.
        m_view.piece = piece;
        m_plan = m_planner.plan(positionOf(situation, m_view));
        steps = route(situation, piece);
    }
    holdSoftDrop(steps && !steps->empty() && steps->front().action == Action::SoftDrop, inputs);
    if (!steps || steps->empty()) {
        tap(m_plan && m_plan->hold ? Action::Hold : Action::HardDrop, inputs);
        return;
    }
    for (const RouteStep& step : *steps) {
        if (step.action == Action::SoftDrop)
            break;
        tap(step.action, inputs);
        if (!pressedForTime(situation, piece))
            break;
    }
}

void GridController::holdSoftDrop(bool down, std::vector<Input>& inputs) {
    if (down != m_softDropping)
        inputs.push_back(down ? Input::press(Action::SoftDrop) : Input::release(Action::SoftDrop));
    m_softDropping = down;
}

} // namespace tumblegrid::inline grid
