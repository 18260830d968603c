#pragma once

#include "libgrid/game/snapshot.hpp"
#include "libpuzzle/base/lines.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The table of a game's figures, which panels, results, studies and summaries all read.
namespace tumblegrid::inline grid {

/// What a game's figures are worked out from.
struct GameFacts {
    const Snapshot& now;
    Goal goal = Goal::Marathon;
    Tally tally = now.tally; ///< The results of versus give the total of all rounds instead.
    // Only a study knows these.
    double meanHeight = 0;
    double meanGaps = 0;
};

/// A value and its label, as they are shown.
struct Figure {
    std::string label;
    std::string value;
    std::string spent{}; ///< Text drawn faintly after a chief figure's value, such as the lives lost.
};

inline bool inAnyGame(const GameFacts& /*game*/) {
    return true;
}

std::string withOneDecimal(double value);
std::string withTwoDecimals(double value);

/// One row of the table: how a figure is worked out, named and formatted.
struct Measure {
    using Value = std::variant<std::int64_t, double>;
    using Condition = bool (*)(const GameFacts&);

    std::string_view key;   ///< In JSON and CSV.
    std::string_view label; ///< In English.
    Value (*of)(const GameFacts&) = nullptr;
    std::string (*format)(double) = withTwoDecimals; ///< For a value that is not a whole number.
    Condition applies = inAnyGame;

    // These return the same measure, for a list that needs another key, label or condition.
    constexpr Measure keyed(std::string_view other) const { return {other, label, of, format, applies}; }
    constexpr Measure as(std::string_view other) const { return {key, other, of, format, applies}; }
    constexpr Measure only(Condition where) const { return {key, label, of, format, where}; }

    double number(const GameFacts& game) const;
    /// The label is translated.
    Figure figure(const GameFacts& game) const;
};

using Measures = std::span<const Measure>;

/// The figures of those measures that apply to the game.
std::vector<Figure> figuresOf(Measures measures, const GameFacts& game);

namespace measure {

template <auto Member>
Measure::Value ofTally(const GameFacts& game) {
    return std::invoke(Member, game.tally);
}

template <auto Member>
Measure::Value ofFeats(const GameFacts& game) {
    return std::invoke(Member, game.now.feats);
}

template <auto Member>
Measure::Value ofTower(const GameFacts& game) {
    return std::invoke(Member, game.now.board.tower.value());
}

inline bool onTower(const GameFacts& game) {
    return game.now.board.tower.has_value();
}

inline bool inWell(const GameFacts& game) {
    return !onTower(game);
}

using Value = Measure::Value;

// clang-format off
inline constexpr Measure score{"score", "Score", ofTally<&Tally::score>};
inline constexpr Measure rows{"lines", "Rows", ofTally<&Tally::lines>};
inline constexpr Measure pieces{"pieces", "Pieces", ofTally<&Tally::pieces>};
inline constexpr Measure chains{"chains", "Chains", ofTally<&Tally::chains>};
inline constexpr Measure quads{"quads", "Quads", ofFeats<&Feats::quads>};
inline constexpr Measure spins{"spins", "T-spins", ofFeats<&Feats::spins>};
inline constexpr Measure bestCombo{"best_combo", "Best combo", ofFeats<&Feats::bestCombo>};
inline constexpr Measure backToBack{"longest_back_to_back", "Back-to-back", ofFeats<&Feats::longestBackToBack>};
inline constexpr Measure level{"level", "Level", [](const GameFacts& game) -> Value { return game.now.level; }};
inline constexpr Measure time{"seconds", "Time", ofTally<&Tally::seconds>, [](double seconds) { return formatDuration(seconds); }};
inline constexpr Measure exactTime{"seconds", "Time", time.of, [](double seconds) { return formatDuration(seconds, true); }};
inline constexpr Measure pace{"pieces_per_second", "Pieces/s", ofTally<&Tally::piecesPerSecond>};
inline constexpr Measure keysPerPiece{"", "Keys/piece", ofTally<&Tally::keysPerPiece>};
inline constexpr Measure faults{.key = "wasted_keys", .label = "Finesse faults", .of = ofTally<&Tally::wastedKeys>,
    .applies = [](const GameFacts& game) { return judgesFinesse(game.goal, game.now.board.traits); }};
inline constexpr Measure rowsToGo{.label = "To go", .of = [](const GameFacts& game) -> Value { return game.now.rowsToGoal.value(); },
    .applies = [](const GameFacts& game) { return game.now.rowsToGoal.has_value(); }};
inline constexpr Measure stackHeight{"stack_height", "Height", [](const GameFacts& game) -> Value { return game.now.board.occupancy.stackHeight(); }};
inline constexpr Measure gaps{"gaps", "Gaps", [](const GameFacts& game) -> Value { return game.now.board.occupancy.gaps(); }};
inline constexpr Measure meanHeight{"mean_height", "Mean stack height", [](const GameFacts& game) -> Value { return game.meanHeight; }};
inline constexpr Measure meanGaps{"mean_gaps", "Mean gaps", [](const GameFacts& game) -> Value { return game.meanGaps; }};
inline constexpr Measure sent{"sent", "Lines sent", ofTally<&Tally::sent>};
inline constexpr Measure attackPerMinute{"attack_per_minute", "Attack a minute", ofTally<&Tally::attackPerMinute>, withOneDecimal};
inline constexpr Measure attackPerPiece{"attack_per_piece", "Attack a piece", ofTally<&Tally::attackPerPiece>};
inline constexpr Measure lives{.label = "Lives", .of = ofTower<&TowerView::lives>, .applies = onTower};
inline constexpr Measure reached{.label = "Reached", .of = ofTower<&TowerView::reached>, .applies = onTower};
inline constexpr Measure towerHeight{.label = "Height", .of = ofTower<&TowerView::height>, .applies = onTower};

// The figures that each place shows, in order.
inline constexpr std::array onResults{reached, score.only(inWell), exactTime, lives, rows.only(inWell), pieces, pace, keysPerPiece};
inline constexpr std::array featsOnResults{quads, spins, bestCombo, backToBack};
inline constexpr std::array alsoOnComparisonResults{stackHeight.only(inWell), gaps, chains};
inline constexpr std::array onVersusResults{attackPerMinute, attackPerPiece, pace.as("Pieces a second"), sent};
inline constexpr std::array onTowerRaceResults{pace.as("Pieces a second"), pieces, reached.as("Last height")};

inline constexpr std::array besidePractice{rows, Measure{"", "Attack", ofTally<&Tally::attack>}, faults.as("Faults")};
inline constexpr std::array besideComparison{lives, rows.only(inWell), rowsToGo, score, towerHeight, stackHeight.only(inWell), gaps, chains};
inline constexpr std::array besideVersus{sent.as("Total sent"), attackPerMinute.as("Atk/min"), pace};

inline constexpr std::array inGameJson{Measure{"ticks", "", ofTally<&Tally::ticks>}, pieces, rows, score, level,
    Measure{"keys", "", ofTally<&Tally::keys>}, faults, chains, quads, spins, bestCombo, backToBack,
    Measure{"attack", "", [](const GameFacts& game) -> Value { return game.tally.attack - game.tally.bonus; }}, stackHeight, gaps};
inline constexpr std::array inVersusJson{attackPerMinute, attackPerPiece, pace};
inline constexpr std::array inStudy{rows.as("Rows cleared"), score, pieces, time.as("Seconds of play"), pace.keyed("pace").as("Pieces a second"),
    meanHeight, meanGaps, chains};
// clang-format on

} // namespace measure

} // namespace tumblegrid::inline grid
