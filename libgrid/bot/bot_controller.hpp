#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/board/situation.hpp"
#include "libgrid/bot/position.hpp"

#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// The bot's hands: it plans each piece and presses the keys for it. Each kind of steering has its own.
class BotController {
public:
    BotController() = default;
    BotController(const BotController&) = delete;
    BotController& operator=(const BotController&) = delete;
    virtual ~BotController() = default;

    /// Appends the inputs to apply before the next tick. Call once a tick, with or without a piece.
    virtual void act(const Situation& situation, std::vector<Input>& inputs) = 0;
};

/// What there is to think about. The view is the board's, and has a piece.
inline Position positionOf(const Situation& situation, const BoardView& view) {
    return {.rules = situation.rules,
            .shapes = situation.shapes,
            .field = view.occupancy,
            .queue = view.piece->letter + std::string(situation.next),
            .at = view.piece->placement,
            .held = situation.held,
            .canHold = situation.canHold,
            .bag = situation.bag,
            .table = situation.table,
            .streak = situation.streak,
            .backToBack = situation.backToBack,
            .waiting = situation.waiting,
            .rivalLoad = situation.rivalLoad,
            .rowsToGoal = situation.rowsToGoal};
}

/// The pace of a quick person, so that it can be watched.
inline constexpr int ticksPerKey = 5;

/// Whether the piece would be down before a player at that pace had finished steering it.
inline bool pressedForTime(const Situation& situation, const Piece& piece) {
    constexpr double steeringSeconds = 0.9;
    constexpr double spareRows = 4;
    const double rowsLeft = piece.body.pose.position.y - piece.ghost.position.y;
    return rowsLeft < spareRows + steeringSeconds * static_cast<double>(situation.fallSpeed) / rowPerSecond;
}

inline void tap(Action action, std::vector<Input>& inputs) {
    inputs.push_back(Input::press(action));
    inputs.push_back(Input::release(action));
}

} // namespace tumblegrid::inline grid
