#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/board/situation.hpp"
#include "libgrid/bot/position.hpp"

#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// Plays a game for a bot: it plans each piece and presses the keys for it. Each kind of steering has its own
/// controller.
class BotController {
public:
    BotController() = default;
    BotController(const BotController&) = delete;
    BotController& operator=(const BotController&) = delete;
    virtual ~BotController() = default;

    /// Appends the inputs to apply before the next tick. Call once a tick, with or without a piece.
    virtual void act(const Situation& situation, std::vector<Input>& inputs) = 0;
};

/// The position for a search to work on. `view` must be the board's view, and have a piece.
inline Position positionOf(const Situation& situation, const BoardView& view) {
    return {situation,
            situation.rules,
            situation.shapes,
            view.occupancy,
            view.piece->letter + std::string(situation.next),
            view.piece->placement};
}

/// The ticks between key presses: the pace of a quick person, so that the bot can be watched.
inline constexpr int ticksPerKey = 5;

/// Whether the piece would land before a player at `ticksPerKey` had finished steering it.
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
