#pragma once

#include "libgrid/bot/bot_controller.hpp"
#include "libgrid/bot/planner.hpp"
#include "libgrid/bot/route.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

/// Plays a board with exact steering. It finds its route again before each key, since the piece keeps
/// falling.
class GridController final : public BotController {
public:
    void act(const Situation& situation, std::vector<Input>& inputs) override;

private:
    std::optional<std::vector<RouteStep>> route(const Situation& situation, const Piece& piece);
    void follow(const Situation& situation, const Piece& piece, std::vector<Input>& inputs);
    void holdSoftDrop(bool down, std::vector<Input>& inputs);

    Planner m_planner;
    BoardView m_view;
    std::optional<Plan> m_plan;
    int m_spawns = 0;
    int m_wait = 0;
    bool m_softDropping = false;
};

} // namespace tumblegrid::inline grid
