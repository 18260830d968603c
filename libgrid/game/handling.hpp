#pragma once

#include "libgrid/board/rules.hpp"
#include "libpuzzle/base/setting.hpp"

namespace tumblegrid::inline grid {

/// How held keys behave. Times are in ticks.
struct Handling {
    /// A soft-drop factor of this much means straight to the ground.
    static constexpr int instantDrop = 41;

    int delay = 6;          ///< From a press to its first repeat.
    int repeat = 6;         ///< Between repeats. 0: straight to the wall.
    int delayCut = 0;       ///< A turn or a new piece pauses the repeats for this long.
    int softDropFactor = 0; ///< Times gravity. 0: the classic 30 rows a second.
    bool keepCharge = true; ///< With both directions held and one released, the other goes on repeating.
                            ///< Otherwise it moves once and waits for the delay again.

    static constexpr Handling of(Ruleset ruleset) {
        return ruleset == Ruleset::Classic ? Handling{}
                                           : Handling{.delay = 10, .repeat = 2, .softDropFactor = 20};
    }

    static const SettingGroup& settings();
    bool operator==(const Handling&) const = default;
};

} // namespace tumblegrid::inline grid
