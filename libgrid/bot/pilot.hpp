#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/board/situation.hpp"

#include <vector>

namespace tumblegrid::inline grid {

/// The bot's hands: it plans each piece and presses the keys for it. Each kind of steering has its own.
class Pilot {
public:
    Pilot() = default;
    Pilot(const Pilot&) = delete;
    Pilot& operator=(const Pilot&) = delete;
    virtual ~Pilot() = default;

    /// Appends the inputs to apply before the next tick. Call once a tick, with or without a piece.
    virtual void act(const Situation& situation, std::vector<Input>& inputs) = 0;
};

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
