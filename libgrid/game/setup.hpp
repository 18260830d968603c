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

/// Goes up with any change that makes the same set-up and inputs give a different game. The old rules stay,
/// so that old replays verify. In version 2, an instant shift falls into gaps, a sliced dig needs all of its
/// garbage gone, a sprint does not speed up, and a physics board allows undo. In version 3, a snap pile
/// carries weight.
inline constexpr int latestRulesVersion = 3;

enum class Ending : std::uint8_t {
    ToppedOut,
    Goal,
    Limit,
    Won,      ///< This side won a round of versus.
    Outraced, ///< The other side of a versus round reached the goal.
    Stopped   ///< By Input::Kind::Stop.
};
inline const Names<Ending> endingNames{
    "ending", {{"topped-out"}, {"goal"}, {"limit"}, {"won"}, {"outraced"}, {"stopped"}}};

inline constexpr int rowsPerLevel = 10;

/// A game's counters so far.
struct Tally {
    int ticks = 0;
    int pieces = 0; ///< Pieces that have landed.
    int lines = 0;
    std::int64_t score = 0;
    int keys = 0;
    int wastedKeys = 0; ///< Presses beyond the fewest that would have done; see judgesFinesse().
    int chains = 0;     ///< Clears that another clear set off.
    int attack = 0;     ///< Attack lines earned.
    int sent = 0;       ///< Attack lines that were left after cancelling incoming ones.
    int received = 0;   ///< Rows of garbage that have entered.
    int bonus = 0;      ///< The part of `attack` that sliced rows earned in versus beyond the attack table.
    int bonusSent = 0;  ///< The part of `sent` that came from that bonus.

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
    int level = 1;           ///< The starting level.
    std::optional<int> rows; ///< The length of a sprint or a dig, if it is not the goal's own.
    std::string daily;       ///< The date, as YYYY-MM-DD, if this is that day's game.
    Handling handling;
    std::optional<VersusRules> versus; ///< If set, a marathon has no last row, and speeds up with time.
    bool powers = false;               ///< On a board that takes them. The nudge comes with them.

    std::vector<Body> field; ///< The starting pile. A dig puts garbage under it, unless it has some.
    std::string queue;       ///< The first pieces, by letters that `shapes` has.
    char held = 0;
    /// No piece follows `queue`. This needs `maxPieces`, and replays do not store it.
    bool queueEnds = false;
    Tally start;                 ///< The starting counters, for a game that continues another.
    std::optional<Ending> ended; ///< The ending of that other game, if it was over.

    std::optional<int> maxPieces;
    std::optional<int> maxTicks;
    int rulesVersion = latestRulesVersion;

    static const SettingGroup& settings();

    /// The rows to clear or to dig through. 0 means no limit.
    int goalRows() const { return rows.value_or(rulesOf(goal).rows(rules)); }
    /// `rules`, as this rules version has them.
    Rules boardRules() const;
};

} // namespace tumblegrid::inline grid
