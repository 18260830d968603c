#pragma once

#include "libgrid/board/attack.hpp"
#include "libgrid/board/body.hpp"
#include "libgrid/board/rules.hpp"
#include "libgrid/game/goals.hpp"
#include "libgrid/game/handling.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// Goes up with any change that makes the same set-up and inputs give another game. The old rules stay, so
/// that old replays verify.
///   2: an instant shift falls into gaps, a sliced dig needs all of its garbage gone, a sprint is steady,
///      and a physics board undoes
inline constexpr int latestRulesVersion = 2;

enum class Ending : std::uint8_t {
    ToppedOut,
    Goal,
    Limit,
    Won,      ///< A round of versus.
    Outraced, ///< The other side of a versus round reached the goal.
    Stopped   ///< By Input::Kind::Stop.
};
inline const Names<Ending> endingNames{
    "ending", {{"topped-out"}, {"goal"}, {"limit"}, {"won"}, {"outraced"}, {"stopped"}}};

inline constexpr int rowsPerLevel = 10;

/// What a player has to show for a game so far.
struct Tally {
    int ticks = 0;
    int pieces = 0; ///< Landed.
    int lines = 0;
    std::int64_t score = 0;
    int keys = 0;
    int wastedKeys = 0; ///< Presses beyond the fewest that would have done; see judgesFinesse().
    int chains = 0;     ///< Clears that another clear set off.
    int attack = 0;     ///< Lines earned.
    int sent = 0;       ///< Those of them that cancelled nothing.
    int received = 0;   ///< Rows of garbage that have entered.
    int bonus = 0;      ///< Of `attack`, what sliced rows earned in versus beyond the table.
    int bonusSent = 0;  ///< Likewise of `sent`.

    double seconds() const { return static_cast<double>(ticks) / ticksPerSecond; }
    double piecesPerSecond() const { return ticks > 0 ? pieces / seconds() : 0; }
    double keysPerPiece() const { return pieces > 0 ? static_cast<double>(keys) / pieces : 0; }
    double attackPerMinute() const { return ticks > 0 ? 60 * attack / seconds() : 0; }
    double attackPerPiece() const { return pieces > 0 ? static_cast<double>(attack) / pieces : 0; }

    bool operator==(const Tally&) const = default;
};

struct VersusRules {
    int firstTo = 2; ///< The rounds that win the match.
    AttackTable table = AttackTable::Standard;

    static const SettingGroup& settings();
};

/// All that decides a game, apart from its board and its inputs.
struct GameSetup {
    Rules rules = Rules::of(Ruleset::Classic);
    ShapeSet shapes;
    Goal goal = Goal::Marathon;
    std::uint64_t seed = 0;
    int level = 1; ///< At the start.
    Handling handling;
    std::optional<VersusRules> versus; ///< With them, a marathon has no last row, and speeds up by the clock.

    std::vector<Body> field; ///< The starting pile. A dig puts garbage under it, unless it has some.
    std::string queue;       ///< The first pieces, by letters that `shapes` has.
    char held = 0;
    bool queueEnds = false;      ///< No piece follows those. It needs `maxPieces`, and no replay holds it.
    Tally start;                 ///< For a game that goes on from another.
    std::optional<Ending> ended; ///< Likewise, if that one was over.

    std::optional<int> maxPieces;
    std::optional<int> maxTicks;
    int rulesVersion = latestRulesVersion;

    static const SettingGroup& settings();
};

} // namespace tumblegrid::inline grid
