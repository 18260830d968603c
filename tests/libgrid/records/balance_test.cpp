#include "libgrid/board/attack.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/records/balance.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::array<std::string_view, 3> kindsOfBoard{"grid", "physics:snap", "physics:free"};
constexpr std::optional<int> person;

std::array<int, 2> balanceOf(std::string_view left, std::optional<int> leftLevel, std::string_view right,
                             std::optional<int> rightLevel) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern), {left, right}, PlayerKind::Person);
    setup.sides[0].bot.level = leftLevel;
    setup.sides[1].bot.level = rightLevel;
    balanceBoards(setup);
    return {setup.sides[0].balance, setup.sides[1].balance};
}

TEST(Balance, LikeBoardsPeopleAndTheFirstLevelsTradeOneForOne) {
    for (const std::string_view left : kindsOfBoard) {
        EXPECT_THAT(balanceOf(left, person, left, botLevels), ElementsAre(100, 100));
        for (const std::string_view right : kindsOfBoard) {
            EXPECT_THAT(balanceOf(left, person, right, person), ElementsAre(100, 100));
            for (int level = 1; level <= lastEvenLevel; ++level)
                EXPECT_THAT(balanceOf(left, person, right, level), ElementsAre(100, 100));
        }
    }
}

TEST(Balance, ThereIsOneRateOfExchangeWhoeverPlaysWhichBoard) {
    for (const std::string_view left : kindsOfBoard)
        for (const std::string_view right : kindsOfBoard)
            for (int level = 1; level <= botLevels; ++level) {
                const std::array<int, 2> rates = balanceOf(left, person, right, level);
                EXPECT_NEAR(rates[0] * rates[1], 100 * 100, 200);
                EXPECT_GE(std::ranges::min(rates), Side::minPercent);
                EXPECT_EQ(balanceOf(left, level, right, person), rates);
                EXPECT_EQ(balanceOf(left, level, right, level), rates);
                EXPECT_THAT(balanceOf(right, level, left, person), ElementsAre(rates[1], rates[0]));
            }
}

TEST(Balance, TwoBotsGetTheMeanOfTheirLevels) {
    EXPECT_EQ(balanceOf("grid", 4, "physics:free", 8), balanceOf("grid", person, "physics:free", 6));
}

TEST(BotLevels, NoLevelIsSlowerOrClumsierThanTheOneBelow) {
    for (int level = 2; level <= botLevels; ++level) {
        const BotLevel& own = botLevel(level);
        const BotLevel& below = botLevel(level - 1);
        EXPECT_GT(own.piecesPerSecond, below.piecesPerSecond);
        EXPECT_GE(own.snapPace, below.snapPace);
        EXPECT_GE(own.freePace, below.freePace);
        EXPECT_LE(own.lapses + own.slips, below.lapses + below.slips);
        EXPECT_LE(own.snapSlips, below.snapSlips);
        EXPECT_LE(own.fumbles, below.fumbles);
    }
}

/// The manual's page, with its lines joined so that a sentence can be found wherever it wraps.
std::string versusManual() {
    std::string text = readText(dataFile("../../docs/manual/versus.md"), 100'000);
    std::ranges::replace(text, '\n', ' ');
    return text;
}

TEST(VersusManual, StatesTheRuleOfTheBalance) {
    const auto worth = [](std::string_view board, int level) {
        return balanceOf(board, person, "grid", level)[0];
    };
    const std::string manual = versusManual();
    const int snapGain = worth("physics:snap", lastEvenLevel + 1) - 100;
    const int freeGain = worth("physics:free", lastEvenLevel + 1) - 100;
    const int most = worth("physics:free", botLevels);
    EXPECT_THAT(manual, HasSubstr(fmt::format(
                            "each bot level above {} adds {}% to the worth of a snap line, and {}% to "
                            "a free one, up to {}%",
                            lastEvenLevel, snapGain, freeGain, most)));
    for (int above = 1; lastEvenLevel + above <= botLevels; ++above) {
        EXPECT_EQ(worth("physics:snap", lastEvenLevel + above), std::min(most, 100 + above * snapGain));
        EXPECT_EQ(worth("physics:free", lastEvenLevel + above), std::min(most, 100 + above * freeGain));
    }
    EXPECT_THAT(manual, HasSubstr(fmt::format("at level 5 a snap line is worth {} lines",
                                              worth("physics:snap", 5) / 100.0)));
}

TEST(VersusManual, HasTheTableOfLevels) {
    const auto rowOf = [](std::string_view title, auto figure) {
        std::string row = fmt::format("| {} |", title);
        for (int level = 1; level <= botLevels; ++level)
            row += fmt::format(" {} |", figure(botLevel(level)));
        return HasSubstr(row);
    };
    const std::string manual = versusManual();
    EXPECT_THAT(manual, rowOf("Pieces a second on the grid",
                              [](const BotLevel& bot) { return bot.piecesPerSecond; }));
    EXPECT_THAT(manual,
                rowOf("In the snap style, at most", [](const BotLevel& bot) { return bot.snapPace; }));
    EXPECT_THAT(manual,
                rowOf("In the free style, at most", [](const BotLevel& bot) { return bot.freePace; }));
    EXPECT_THAT(manual, rowOf("Coming pieces that it reads",
                              [](const BotLevel& bot) { return bot.limits.previews; }));
}

TEST(VersusManual, HasTheStandardAttackTable) {
    const auto lines = [](const Clear& clear) { return attackOf(clear, AttackTable::Standard); };
    std::vector<int> combos(13);
    for (int combo = 0; combo < std::ssize(combos); ++combo)
        combos[combo] = lines({.rows = 1, .combo = combo});
    const std::string manual = versusManual();
    for (const std::string& row :
         {fmt::format("1, 2, 3 or 4 rows | {}, {}, {} or {}", lines({1}), lines({2}), lines({3}), lines({4})),
          fmt::format("beyond four | {} more", lines({5}) - lines({4})),
          fmt::format("T-spin of 1, 2 or 3 rows | {}, {} or {}", lines({1, Spin::Full}),
                      lines({2, Spin::Full}), lines({3, Spin::Full})),
          fmt::format("mini T-spin of 1 or 2 rows | {} or {}", lines({1, Spin::Mini}),
                      lines({2, Spin::Mini})),
          fmt::format("Back to back | {} more", lines({.rows = 4, .backToBack = true}) - lines({4})),
          fmt::format("in a row | {} more", fmt::join(combos, ", ")),
          fmt::format("perfect clear | {}, in place of the rest", lines({.rows = 4, .perfect = true}))})
        EXPECT_THAT(manual, HasSubstr(row + " |"));
}

} // namespace
} // namespace tumblegrid
