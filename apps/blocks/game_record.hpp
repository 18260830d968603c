#pragma once

#include "libgrid/match/match.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::blocks {

/// What a list of games shows of one.
struct GameRecord {
    /// Games compete for a record if these are equal. Board is "grid", "physics:snap", "physics:free",
    /// "compare" or "versus". Variant is empty for the usual game, or else a stage, a size, a starting level
    /// or "custom", after the name of an engine that has no dynamics. In versus it is a LadderLevel's, or
    /// says who met.
    struct Category {
        std::string board;
        std::string rules;
        std::string goal;
        std::string variant;

        bool versus() const { return board == "versus"; }
        /// A goal that only a later release knows counts as the first.
        const GoalRules& goalRules() const;
        /// Empty unless the variant ends in one. Release 1.0's towers have none, and are races.
        std::optional<TowerKind> towerKind() const;
        bool timed() const {
            return goalRules().record == GoalRules::Record::Time &&
                   towerKind().value_or(TowerKind::Race) == TowerKind::Race;
        }

        auto operator<=>(const Category&) const = default;
    };

    Category category;
    std::string player;     ///< "person", "bot" or "script".
    std::string ending;     ///< As in summaries; in versus "won" or "lost". Empty if the game was left.
    std::int64_t score = 0; ///< Of a tower that is no race: the lives left, the pieces fitted or the height.
    int lines = 0;
    int pieces = 0;
    int ticks = 0;

    // The store fills these in.
    std::int64_t id = 0;
    std::int64_t time = 0;  ///< Seconds since 1970.
    std::string replayName; ///< Of its file, which keeps that name from the first save on.
    bool unfinished = false;

    /// A comparison's figures are its left side's, and those of versus are ownSideOf()'s over all rounds.
    static GameRecord of(const MatchSetup& setup, const Outcome& outcome);
    static GameRecord of(const Match& match);

    /// Versus has no use for points and rows, and keeps its score in their columns.
    std::int64_t roundsWon() const { return score; }
    int roundsLost() const { return lines; }

    /// When it was stored, by the local clock, in a pattern such as "%Y-%m-%d".
    std::string date(const char* pattern) const;

    /// Only a person's finished game on one board counts, and not in practice. A race or stage must be won.
    bool ranked() const;

    /// Both must be ranked, in one category.
    bool beats(const GameRecord& other) const {
        if (category.timed() || (category.towerKind() && score == other.score))
            return ticks < other.ticks;
        return score > other.score;
    }
};

/// The side from which a match is seen: that of its first person, or else the left.
int ownSideOf(const MatchSetup& setup);

/// "wind, race"
std::string variantOfStage(std::string_view name, TowerKind kind);

/// The record among games of one category, if any is ranked.
std::optional<GameRecord> bestOf(const std::vector<GameRecord>& games, const GameRecord::Category& category);

} // namespace tumblegrid::blocks
