#pragma once

#include "libgrid/board/tower_kinds.hpp"
#include "libgrid/match/outcome.hpp"
#include "libgrid/setup/match_setup.hpp"
#include "libpuzzle/base/calendar.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid {

/// The summary of one game, as the lists of games and the records show it.
struct GameRecord {
    /// Games compete for a record if their categories are equal. `board` is "grid", "physics:snap",
    /// "physics:free", "compare" or "versus". `variant` is empty for the usual game. Otherwise it is a stage,
    /// a length, a size, a starting level, "daily" and a date, or "custom", preceded by the engine's name if
    /// the engine has no dynamics, and all of that by "powers" in a game with them. In versus it is
    /// LadderLevel::variant(), or else names the two players.
    struct Category {
        std::string board;
        std::string rules;
        std::string goal;
        std::string variant;

        bool versus() const { return board == "versus"; }
        /// The category that the same game has without powers.
        Category pure() const;
        /// Returns the rules of `goal`. A goal that only a later release knows counts as the first Goal.
        const GoalRules& goalRules() const;
        /// Returns the kind of tower that `variant` ends in, if any. Release 1.0's towers name none, and are
        /// races.
        std::optional<TowerKind> towerKind() const;
        const TowerKindRules& towerRules() const { return rulesOf(towerKind().value_or(TowerKind::Race)); }
        bool timed() const { return goalRules().record == GoalRules::Record::Time && towerRules().timed(); }

        bool endures() const { return goalRules().record == GoalRules::Record::Endurance; }
        /// Whether the result is a time, of either kind.
        bool clocked() const { return timed() || endures(); }
        /// Returns the day, if this is a daily game.
        std::optional<Day> day() const;

        auto operator<=>(const Category&) const = default;
    };

    static constexpr std::string_view twoPeople = "two people";

    Category category;
    std::string player; ///< "person", "bot" or "script"; or twoPeople, for a match at one machine.
    std::string ending; ///< As in summaries; in versus "won" or "lost". Empty if the game was left.
    /// Points. For a tower that is not a race: the lives left, the pieces fitted or the height.
    std::int64_t score = 0;
    int lines = 0;
    int pieces = 0;
    int ticks = 0;

    // GameStore fills in the remaining fields.
    std::int64_t id = 0;
    std::int64_t time = 0;  ///< Seconds since 1970.
    std::string replayName; ///< The name of the replay file, which stays the same from the first save on.
    bool unfinished = false;

    /// Summarises a match. A comparison gives its left side's figures, and versus those of its own side,
    /// totalled over all rounds. `staticEngine` says that the left board's engine has no dynamics.
    static GameRecord of(const MatchSetup& setup, const Outcome& outcome, bool staticEngine);

    /// Versus has no use for points and rows, so it keeps the rounds in `score` and `lines`.
    std::int64_t roundsWon() const { return score; }
    int roundsLost() const { return lines; }
    /// A tower has no rows either, and keeps its height there. It is 0 for a game by rules before version 3.
    int heightReached() const { return lines; }

    /// Whether the game can set a record. Only a person's finished game on one board can, and not in
    /// practice. A race or a stage must have been won.
    bool ranked() const;
    /// Whether it is ranked, and has a time or some points to its name.
    bool hasResult() const { return ranked() && (category.clocked() || score > 0); }

    /// Whether enough has happened in an unfinished game for it to take the place of an earlier one.
    bool worthContinuing() const { return pieces >= 5 || ticks >= 10 * ticksPerSecond; }

    /// Whether this game's result is better than `other`'s. Both must be ranked, and in the same category.
    bool beats(const GameRecord& other) const {
        if (category.endures())
            return ticks > other.ticks;
        if (category.timed() || (category.towerKind() && score == other.score))
            return ticks < other.ticks;
        return score > other.score;
    }
};

/// Returns the Category::variant of a tower stage, such as "wind, race".
std::string variantOfStage(std::string_view name, TowerKind kind);

/// Returns the best game of the category that has a result, if there is one.
std::optional<GameRecord> bestOf(const std::vector<GameRecord>& games, const GameRecord::Category& category);

} // namespace tumblegrid::inline grid
