#pragma once

#include "libgrid/board/events.hpp"

#include <optional>

namespace tumblegrid::inline ui {

enum class Sound {
    MenuMove,
    MenuSelect,
    Shift,
    Turn,
    Hold,
    HardDrop,
    Lock,
    Impact,
    Crash, ///< A hard impact.
    Creak, ///< The pile gives way.
    Slice,
    Heartbeat, ///< The pile is near the top.
    Alarm,     ///< The pile is over the top.
    ClearOne,
    ClearTwo,
    ClearThree,
    ClearFour,
    Spin,
    LevelUp,
    Countdown,
    Go, ///< The end of a countdown.
    GameOver,
    Victory,
    LifeLost,
    Attack,   ///< Lines leave for the other side.
    Incoming, ///< The other side's lines are on their way.
    Cancel,
    Garbage, ///< Rows come in under the pile.
    Lift,    ///< This and the rest are the jigsaw's.
    Drop,
    Snap,
    Solved,
};
constexpr int soundCount = static_cast<int>(Sound::Solved) + 1;

/// One playing of a sound.
struct Cue {
    Sound sound = Sound::MenuMove;
    double strength = 1; ///< Loudness, from 0 to 1.
    int degrees = 0;     ///< Steps of the scale above the recipe's pitch.
    double pan = 0;      ///< From -1 for the left to 1 for the right.
};

/// What a board's event sounds like, if anything. Impacts grow with their speed, clears with their
/// size, and each clear of a chain or a combo is higher than the last.
std::optional<Cue> cueFor(const grid::Event& event, int combo = 0);

} // namespace tumblegrid::inline ui
