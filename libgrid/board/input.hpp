#pragma once

#include "libpuzzle/base/vec2.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

namespace tumblegrid::inline grid {

/// What a key or button stands for.
enum class Action : std::uint8_t {
    Left,
    Right,
    Clockwise,
    Anticlockwise,
    Flip,
    SoftDrop,
    HardDrop,
    Hold,
    Undo,
    Equalise, ///< Makes the boards of a comparison with shared keys equal again.
    // The rest need a game with powers.
    Power, ///< Uses the power that is held, whichever it is.
    Shake,
    Throw, ///< Throws the power at the rival of a race.
    NudgeLeft,
    NudgeRight
};

/// The actions' names in scripts and settings, in the same order.
inline constexpr auto actionNames =
    std::to_array<std::string_view>({"left", "right", "cw", "ccw", "flip", "soft", "hard", "hold", "undo",
                                     "equal", "power", "shake", "throw", "nudge-left", "nudge-right"});

constexpr bool needsPowers(Action action) {
    return action >= Action::Power;
}

/// All play enters a game as these, from keyboard, mouse, gamepad, script, bot or replay.
struct Input {
    /// Stop ends the side's game where it stands, which in versus loses the match. Tune changes the side's
    /// handling. The last four are for versus between two machines, whose clocks differ: Step is a tick of
    /// the remote game, Receive is an attack of x lines with its hole at y, Halt ends a game that has
    /// outlasted the other, and Struck is the thrown Power whose number is x.
    enum class Kind : std::uint8_t {
        Press,
        Release,
        Grab,
        Drag,
        LetGo,
        Stop,
        Tune,
        Step,
        Receive,
        Halt,
        Struck
    };

    /// Pointer positions are stored as integers, with this many steps to a cell, so that replays hold them
    /// exactly.
    static constexpr double pointerSteps = 64;
    /// `lead` is stored as an integer, with this many steps to a tick.
    static constexpr int leadSteps = 20;

    Kind kind = Kind::Press;
    Action action = Action::Left; ///< For Press and Release.
    std::int16_t x = 0;           ///< For Grab and Drag. For Tune, see Handling::tune().
    std::int16_t y = 0;
    std::uint8_t lead = 0; ///< For Press: how long before the next tick it came.

    static constexpr Input press(Action action) { return {Kind::Press, action}; }
    static constexpr Input release(Action action) { return {Kind::Release, action}; }

    /// `point` is in the well's coordinates.
    static Input pointerAt(Kind kind, Vec2 point) {
        const Vec2 steps = capped(point, 500) * pointerSteps;
        return {kind,
                {},
                static_cast<std::int16_t>(std::lround(steps.x)),
                static_cast<std::int16_t>(std::lround(steps.y))};
    }

    constexpr bool presses(Action wanted) const { return kind == Kind::Press && action == wanted; }
    constexpr Vec2 pointer() const { return {x / pointerSteps, y / pointerSteps}; }

    constexpr bool operator==(const Input&) const = default;
};

/// An input that is applied just before tick number `tick` runs.
struct TimedInput {
    int tick = 0;
    Input input;

    constexpr bool operator==(const TimedInput&) const = default;
};

} // namespace tumblegrid::inline grid
