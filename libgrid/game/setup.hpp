#pragma once

#include "libgrid/board/body.hpp"
#include "libgrid/board/rules.hpp"

#include <optional>
#include <string>

namespace tumblegrid::inline grid {

enum class Goal : std::uint8_t { Marathon, Sprint, Ultra, Dig, Practice, Tower };
enum class Ending : std::uint8_t { ToppedOut, Goal, Limit };

inline constexpr int rowsPerLevel = 10;
inline constexpr int sprintRows = 40;
inline constexpr int ultraTicks = 120 * ticksPerSecond;

/// How held keys behave. Times are in ticks.
struct Handling {
    /// A soft-drop factor of this much means straight to the ground.
    static constexpr int instantDrop = 41;
    static constexpr int maxTicks = 600;

    int delay = 6;          ///< From a press to its first repeat; at least 1.
    int repeat = 6;         ///< Between repeats. 0: straight to the wall.
    int delayCut = 0;       ///< A turn or a new piece pauses the repeats for this long.
    int softDropFactor = 0; ///< Times gravity. 0: the classic 30 rows a second.
    bool keepCharge = true; ///< With both directions held and one released, the other goes on repeating.
                            ///< Otherwise it moves once and waits for the delay again.

    static constexpr Handling of(Ruleset ruleset) {
        return ruleset == Ruleset::Classic ? Handling{}
                                           : Handling{.delay = 10, .repeat = 2, .softDropFactor = 20};
    }

    bool operator==(const Handling&) const = default;
};

/// What a player has to show for a game so far.
struct Tally {
    int ticks = 0;
    int pieces = 0; ///< Landed.
    int lines = 0;
    std::int64_t score = 0;
    int keys = 0;
    int wastedKeys = 0; ///< Presses beyond the fewest that would have done; counted in practice on the grid.
    int chains = 0;     ///< Clears that another clear set off.

    double seconds() const { return static_cast<double>(ticks) / ticksPerSecond; }
    double piecesPerSecond() const { return ticks > 0 ? pieces / seconds() : 0; }
    double keysPerPiece() const { return pieces > 0 ? static_cast<double>(keys) / pieces : 0; }

    bool operator==(const Tally&) const = default;
};

/// All that decides a game, apart from its board and its inputs.
struct GameSetup {
    Rules rules = Rules::of(Ruleset::Classic);
    ShapeSet shapes;
    Goal goal = Goal::Marathon;
    std::uint64_t seed = 0;
    Handling handling;

    std::vector<Body> field; ///< The starting pile. A dig puts garbage under it, unless it has some.
    std::string queue;       ///< The first pieces, by letters that `shapes` has.
    char held = 0;
    Tally start;                 ///< For a game that goes on from another.
    std::optional<Ending> ended; ///< Likewise, if that one was over.

    std::optional<int> maxPieces;
    std::optional<int> maxTicks;
};

} // namespace tumblegrid::inline grid
