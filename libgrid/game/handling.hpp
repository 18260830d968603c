#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/board/rules.hpp"
#include "libpuzzle/base/setting.hpp"

#include <vector>

namespace tumblegrid::inline grid {

/// How held keys behave. Times are in ticks, rounded to the nearest thousandth.
struct Handling {
    /// A soft-drop factor of this much means straight to the ground.
    static constexpr int instantDrop = 41;

    /// Times are computed in integer steps, this many to a tick, so that they are the same on every machine.
    static constexpr int stepsPerTick = 1000;

    double delay = 6;       ///< From a press to its first repeat.
    double repeat = 6;      ///< Between repeats. 0: straight to the wall.
    double delayCut = 0;    ///< A turn or a new piece pauses the repeats for this long.
    int softDropFactor = 0; ///< A multiple of gravity. 0: the classic 30 rows a second.
    bool keepCharge = true; ///< With both directions held and one released, the other goes on repeating.
                            ///< Otherwise it moves once and waits for the delay again.

    static constexpr Handling of(Ruleset ruleset) {
        return ruleset == Ruleset::Classic ? Handling{}
                                           : Handling{.delay = 10, .repeat = 2, .softDropFactor = 20};
    }

    static int toSteps(double ticks);
    /// Whether any time has a fractional part, so that it matters when within a tick a key goes down.
    bool fractional() const;

    /// The Tune inputs that change this handling into `other` during a game.
    std::vector<Input> changesTo(const Handling& other) const;
    /// Applies a Tune input: its `y` says which member to set, and its `x` gives the value.
    void tune(const Input& change);

    static const SettingGroup& settings();
    bool operator==(const Handling&) const = default;
};

} // namespace tumblegrid::inline grid
