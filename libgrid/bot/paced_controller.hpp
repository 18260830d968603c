#pragma once

#include "libgrid/bot/bot_controller.hpp"
#include "libgrid/bot/move_source.hpp"
#include "libgrid/bot/route.hpp"
#include "libgrid/bot/tempo.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// Plays a MoveSource's plans on a board with exact steering, at a set pace. It lowers a piece with the
/// pointer, so that a spin takes no longer than a drop, whatever the handling.
class PacedController final : public BotController {
public:
    PacedController(std::shared_ptr<MoveSource> moveSource, Tempo tempo, ClockMode clock)
        : m_moveSource(std::move(moveSource)), m_tempo(tempo), m_clock(clock) {}

    void act(const Situation& situation, std::vector<Input>& inputs) override;

private:
    enum class Stage : std::uint8_t { Thinking, Holding, Steering, GivenUp };

    void ask(const Situation& situation);
    void pollMoveSource(std::vector<Input>& inputs);
    bool updateRoute(const Situation& situation, const Piece& piece);
    void steer(const Situation& situation, const Piece& piece, std::vector<Input>& inputs);

    std::shared_ptr<MoveSource> m_moveSource;
    Tempo m_tempo;
    ClockMode m_clock;

    BoardView m_view;
    Stage m_stage = Stage::Thinking;
    Plan m_plan;
    std::optional<std::vector<RouteStep>> m_route; ///< What is left of the route, from m_routeFrom.
    Placement m_routeFrom;
    int m_spawns = 0;
    int m_nextKey = 0;
};

} // namespace tumblegrid::inline grid
