#include "libgrid/bot/paced_controller.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {

void PacedController::act(const Situation& situation, std::vector<Input>& inputs) {
    const std::optional<Piece> piece = situation.board.piece();
    if (!piece)
        return;
    if (std::exchange(m_spawns, situation.spawns) != situation.spawns) {
        if (m_stage == Stage::Holding && !situation.canHold) {
            m_stage = Stage::Steering;
        } else if (m_stage != Stage::GivenUp) {
            m_tempo.beginPiece(situation.ticks);
            m_nextKey = situation.ticks + 2 * m_tempo.ticksPerKey();
            ask(situation);
        }
    }
    if (m_stage == Stage::Thinking)
        pollMoveSource(inputs);
    if (m_stage == Stage::GivenUp)
        tap(Action::HardDrop, inputs);
    else if (m_stage == Stage::Steering && updateRoute(situation, *piece))
        steer(situation, *piece, inputs);
    else if (m_stage == Stage::Steering) // The piece has fallen too far for the planned route.
        ask(situation);
}

void PacedController::ask(const Situation& situation) {
    situation.board.describe(m_view);
    m_moveSource->ask(positionOf(situation, m_view));
    m_stage = Stage::Thinking;
}

void PacedController::pollMoveSource(std::vector<Input>& inputs) {
    const std::optional<std::vector<Plan>> plans = m_moveSource->answer(m_clock);
    if (!plans)
        return;
    if (plans->empty()) {
        m_stage = Stage::GivenUp;
        return;
    }
    m_plan = plans->front();
    m_route.reset();
    m_stage = m_plan.hold ? Stage::Holding : Stage::Steering;
    if (m_plan.hold)
        tap(Action::Hold, inputs);
}

bool PacedController::updateRoute(const Situation& situation, const Piece& piece) {
    if (m_route && (m_route->empty() || m_routeFrom == piece.placement))
        return true;
    const Shape& shape = *findShape(situation.shapes, piece.letter);
    m_routeFrom = piece.placement;
    m_route = findRoute(situation.rules, m_view.occupancy, shape, m_routeFrom, m_plan.landing, m_plan.spin);
    if (!m_route)
        m_route = findRoute(situation.rules, m_view.occupancy, shape, m_routeFrom, m_plan.landing);
    return m_route.has_value();
}

/// Steers the piece at the set pace while it is high up, and lowers it only at the last moment. Otherwise the
/// piece would lock by itself.
void PacedController::steer(const Situation& situation, const Piece& piece, std::vector<Input>& inputs) {
    const double ticksLeft = m_tempo.ticksLeft(situation.ticks);
    const bool rush = ticksLeft <= 0 || pressedForTime(situation, piece);
    const int keyTicks = std::min(m_tempo.ticksPerKey(), 4);
    Vec2 position = piece.body.pose.position;
    for (std::vector<RouteStep>& steps = *m_route; !steps.empty(); steps.erase(steps.begin())) {
        const auto [action, to] = steps.front();
        const bool lowers = action == Action::SoftDrop;
        const bool behind = ticksLeft <= static_cast<double>(steps.size()) * keyTicks;
        if (!rush && (situation.ticks < m_nextKey || (lowers && !behind)))
            return;
        const Vec2 target = poseOf(*findShape(situation.shapes, piece.letter), to).position;
        if (lowers)
            inputs.insert(inputs.end(), {Input::pointerAt(Input::Kind::Grab, position),
                                         Input::pointerAt(Input::Kind::Drag, target),
                                         {Input::Kind::LetGo}});
        else
            tap(action, inputs);
        // Where a piece falls smoothly, it stays as far below its row as it was.
        position += target - poseOf(*findShape(situation.shapes, piece.letter), m_routeFrom).position;
        m_routeFrom = to;
        m_nextKey = situation.ticks + (behind ? keyTicks : m_tempo.ticksPerKey());
    }
    if (ticksLeft <= 0) {
        tap(Action::HardDrop, inputs);
        m_tempo.dropped(situation.ticks);
    }
}

} // namespace tumblegrid::inline grid
