#include "libgrid/report/study_conclusion.hpp"

#include "libgrid/report/study_report.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace tumblegrid::inline grid {
namespace {

/// What can be said of a measure. {0} and {1} name the two boards, and {2} and {3} are their means.
struct Claim {
    const Measure* measure;
    std::string_view less;
    std::string_view more;
};

// Each list has first what matters most.
// clang-format off
constexpr std::array claimsOnRace{
    Claim{&measure::time, "With {0} the goal was reached sooner: in {2} seconds, against {3} with {1}.",
                          "With {0} the goal was reached later: in {2} seconds, against {3} with {1}."}};
constexpr std::array claimsOnResult{
    Claim{&measure::rows, "With {0} fewer rows were cleared: {2} a game, against {3} with {1}.",
                          "With {0} more rows were cleared: {2} a game, against {3} with {1}."},
    Claim{&measure::score, "With {0} the score was lower: {2}, against {3} with {1}.",
                           "With {0} the score was higher: {2}, against {3} with {1}."},
    Claim{&measure::pieces, "With {0} games were shorter: {2} pieces, against {3} with {1}.",
                            "With {0} games were longer: {2} pieces, against {3} with {1}."}};
constexpr std::array claimsOnPlay{
    Claim{&measure::meanGaps, "The pile had fewer gaps with {0}: {2} on average, against {3}.",
                              "The pile had more gaps with {0}: {2} on average, against {3}."},
    Claim{&measure::meanHeight, "The pile stood lower with {0}: {2} rows on average, against {3}.",
                                "The pile stood higher with {0}: {2} rows on average, against {3}."},
    Claim{&measure::chains, "Fewer chains fell with {0}: {2} a game, against {3}.",
                            "More chains fell with {0}: {2} a game, against {3}."},
    Claim{&measure::pace, "Play was slower with {0}: {2} pieces a second, against {3}.",
                          "Play was faster with {0}: {2} pieces a second, against {3}."}};
// clang-format on

/// Names a side by what sets it apart from the other.
std::string sideInSentence(const MatchSetup& setup, int side) {
    const BoardChoice& board = setup.sides[side].board;
    const BoardChoice& other = setup.sides[1 - side].board;
    if (nameOf(board) == nameOf(other))
        return side == 0 ? tr("the left board") : tr("the right board");
    if (!board.isPhysics())
        return tr("the grid");
    if (other.isPhysics() && other.style == board.style)
        return tr("the {} engine", board.backend);
    return tr("{} physics", tr(styleNames.of(board.style)));
}

/// The side that the sentences are about: the right, unless only the left has physics.
int subjectOf(const MatchSetup& setup) {
    return setup.sides[0].board.isPhysics() && !setup.sides[1].board.isPhysics() ? 0 : 1;
}

/// A bot's level has a pace for each board, so time then says nothing about the boards themselves.
bool levelSetsPace(const Study& study) {
    return std::ranges::any_of(study.setup.sides,
                               [](const Side& side) { return side.bot.level.has_value(); });
}

std::optional<std::string> firstClaim(const Study& study, std::span<const Claim> claims) {
    const int subject = subjectOf(study.setup);
    for (const Claim& claim : claims) {
        if (claim.measure == &measure::pace && levelSetsPace(study))
            continue;
        const PairedDifference found = compared(study, *claim.measure);
        const std::array means{found.leftMean, found.rightMean};
        const std::string own = figureText(means[subject]);
        const std::string other = figureText(means[1 - subject]);
        if (found.clear && own != other)
            return fmt::format(
                fmt::runtime(tr(means[subject] < means[1 - subject] ? claim.less : claim.more)),
                sideInSentence(study.setup, subject), sideInSentence(study.setup, 1 - subject), own, other);
    }
    return std::nullopt;
}

/// Times can be compared only if every game reached the goal.
bool timesDecide(const Study& study) {
    const auto reached = [](const Study::Played& game) {
        return game.outcome.snapshot.ending == Ending::Goal;
    };
    return rulesOf(study.setup.game.goal).record == GoalRules::Record::Time && !levelSetsPace(study) &&
           std::ranges::all_of(study.pairs, [&](const Study::Pair& pair) {
               return std::ranges::all_of(pair.sides, reached);
           });
}

} // namespace

std::string conclusionOf(const Study& study) {
    const auto pairs = std::ssize(study.pairs);
    if (pairs < fewestClearPairs)
        return trn("{} pair of games is too few to tell a difference from chance; that takes {} or more.",
                   "{} pairs of games are too few to tell a difference from chance; that takes {} or more.",
                   pairs, fewestClearPairs);

    const int subject = subjectOf(study.setup);
    const std::string own = sideInSentence(study.setup, subject);
    const std::string other = sideInSentence(study.setup, 1 - subject);
    const auto result =
        timesDecide(study) ? firstClaim(study, claimsOnRace) : firstClaim(study, claimsOnResult);
    const auto play = firstClaim(study, claimsOnPlay);
    const std::string none = tr("These games show no clear difference between {} and {}.", own, other);

    // The games that were under way are dropped, and those tend to be the long ones.
    if (pairs < study.gamesAsked)
        return result.value_or(play.value_or(none)) + ' ' +
               tr("The study was stopped after {} of {} pairs, so it may lean towards short games.", pairs,
                  study.gamesAsked);
    if (!play)
        return result.value_or(none);
    return result.value_or(tr("These games show no clear winner between {} and {}.", own, other)) + ' ' +
           *play;
}

} // namespace tumblegrid::inline grid
