#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/store/game_store.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/bot/personas.hpp"
#include "libgrid/bot/stack.hpp"
#include "libgrid/game/garbage.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/records/daily.hpp"
#include "libgrid/records/grades.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libphysics/backends/backends.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace tumblegrid {
namespace {

std::vector<std::string> wellsOfThisBuild() {
    std::vector<std::string> boards{"grid", "physics:snap:builtin"};
    if (const auto engines = physics::makeBackends().dynamic(); !engines.empty())
        boards.insert(boards.end(),
                      {"physics:snap:" + engines.front().name, "physics:free:" + engines.front().name});
    return boards;
}

Match playedAt(Goal goal, std::optional<int> rows, const std::string& board,
               PlayerKind player = PlayerKind::Bot) {
    Match match({.game = {.rules = Rules::of(Ruleset::Modern),
                          .shapes = standardShapes(),
                          .goal = goal,
                          .seed = 4,
                          .rows = rows},
                 .sides = {{parseBoardChoice(board), player}}},
                blocks::makeBoard);
    while (!match.over() && match.ticks() < 300 * ticksPerSecond)
        match.tick();
    return match;
}

TEST(Goals, ALongDigIsRefilledFromBelowUntilItsRowsAreGone) {
    for (const std::string& board : wellsOfThisBuild()) {
        SCOPED_TRACE(board);
        const Match match = playedAt(Goal::Dig, 13, board);
        EXPECT_EQ(match.game().tally().received, 3);
        EXPECT_EQ(match.game().ending(), Ending::Goal);
    }
}

TEST(Goals, EachLengthHasItsOwnRecordsAndTheUsualOneKeepsTheOldOnes) {
    const Match twenty = playedAt(Goal::Sprint, 20, "grid");
    EXPECT_THAT(twenty.game().tally().lines, testing::AllOf(testing::Ge(20), testing::Lt(24)));
    EXPECT_EQ(blocks::recordOf(twenty).category.variant, "20 rows");
    EXPECT_EQ(blocks::recordOf(playedAt(Goal::Sprint, 40, "grid")).category.variant, "");
    EXPECT_EQ(blocks::recordOf(playedAt(Goal::Dig, 10, "grid")).category.variant, "");
    EXPECT_TRUE(verify(parseReplay(formatReplay(twenty.replay()), "it"), blocks::makeBoard).verified());
}

TEST(Goals, ASurvivalBuriesWhoeverWaitsAndTheLongerTimeWins) {
    for (const std::string& board : wellsOfThisBuild()) {
        SCOPED_TRACE(board);
        const Match match = playedAt(Goal::Survival, {}, board, PlayerKind::Person);
        EXPECT_GT(match.game().tally().received, 2);
        const GameRecord idle = blocks::recordOf(match);
        EXPECT_EQ(idle.ending, "topped-out");
        GameRecord longer = idle;
        ++longer.ticks;
        EXPECT_TRUE(longer.hasResult() && longer.beats(idle) && !idle.beats(longer));
    }
    constexpr int minute = 60 * ticksPerSecond;
    EXPECT_GT(rowsSentBy(6 * minute) - rowsSentBy(5 * minute), 2 * rowsSentBy(minute));
}

TEST(Feats, CountQuadsSpinsTheBestComboAndTheLongestBackToBack) {
    Scoring scoring(true);
    for (const auto& [rows, spin] : {std::pair(4, Spin::None),
                                     {2, Spin::Full},
                                     {4, Spin::None},
                                     {0, Spin::Full},
                                     {1, Spin::None},
                                     {4, Spin::None}}) {
        scoring.locked(spin, rows > 0, 1);
        if (rows > 0)
            scoring.cleared({.rows = std::vector<int>(rows)}, 1);
    }
    const Feats& feats = scoring.feats();
    EXPECT_THAT((std::array{feats.quads, feats.spins, feats.bestCombo, feats.longestBackToBack}),
                testing::ElementsAre(3, 1, 2, 2));
}

TEST(Grades, RiseOneByOneWithTheResultInEveryUsualGame) {
    for (const char* board : {"grid", "physics:snap", "physics:free"})
        for (const char* rules : {"classic", "modern"})
            for (const char* goal : {"marathon", "sprint", "ultra", "dig", "survival"}) {
                GameRecord game{.category = {board, rules, goal, "powers"}, .ending = "goal", .lines = 1};
                const Grading grading = Grading::of(game.category).value();
                std::vector<int> grades;
                for (int step = 0; step < 378; ++step) {
                    const double skill = std::pow(1.05, step); // Up to a hundred million.
                    game.score = static_cast<std::int64_t>(skill) - 1;
                    game.ticks = static_cast<int>(game.category.timed() ? 1e8 / skill : skill);
                    if (const int grade = grading.gradeOf(game);
                        grade > 0 && (grades.empty() || grade != grades.back()))
                        grades.push_back(grade);
                }
                EXPECT_THAT(grades, testing::ElementsAre(1, 2, 3, 4, 5))
                    << board << ' ' << rules << ' ' << goal;
            }
    EXPECT_TRUE(Grading::of({"grid", "modern", "sprint", "1000 rows"}));
    EXPECT_FALSE(Grading::of({"grid", "modern", "sprint", "20 rows, 4x20"}));
}

TEST(Daily, TheDateAloneGivesTheGameInEveryRelease) {
    const Day day = checkedDay("2027-01-04");
    EXPECT_EQ(twistOf(DailyKind::Grid, day).title, "Deep shaft");
    std::set<std::uint64_t> seeds;
    for (const DailyKind kind : {DailyKind::Grid, DailyKind::Physics, DailyKind::Tower})
        for (int later = 0; later < 30; ++later)
            seeds.insert(dailySetupOf(kind, day + std::chrono::days(later)).game.seed);
    EXPECT_EQ(seeds.size(), 90U);
}

TEST(Daily, EveryTwistSurvivesItsReplayAndKeepsItsDay) {
    const auto engines = physics::makeBackends().dynamic();
    for (const DailyKind kind : {DailyKind::Grid, DailyKind::Physics, DailyKind::Tower})
        for (int number = 0; number < 8 && (kind == DailyKind::Grid || !engines.empty()); ++number) {
            const Day day = checkedDay("2027-02-01") + std::chrono::days(number);
            MatchSetup setup = dailySetupOf(kind, day);
            setup.sides[0].player = PlayerKind::Bot;
            setup.sides[0].board.backend = kind == DailyKind::Grid ? "" : engines.front().name;
            Match match(setup, blocks::makeBoard);
            while (match.game().tally().pieces < 3 && !match.over())
                match.tick();
            const Replay replay = parseReplay(formatReplay(match.replay()), "it");
            const VerifyResult result = verify(replay, blocks::makeBoard);
            EXPECT_TRUE(result.verified());
            const GameRecord::Category category = blocks::recordOf(replay.setup, result.outcome).category;
            EXPECT_EQ(category.day(), day);
            EXPECT_EQ(dailyKindOf(category), kind);
        }
}

TEST(Daily, TheTryThatWasBegunFirstCountsEvenIfItEndsLast) {
    const GameRecord::Category category{"grid", "modern", "ultra", "daily 2027-01-04"};
    const std::vector<GameRecord> games{{.category = category,
                                         .player = "bot",
                                         .score = 1,
                                         .pieces = 9,
                                         .id = 1,
                                         .replayName = "2027-01-04-090000-a"},
                                        {.category = category,
                                         .player = "person",
                                         .score = 3,
                                         .pieces = 9,
                                         .id = 2,
                                         .replayName = "2027-01-04-110000-a"},
                                        {.category = category,
                                         .player = "person",
                                         .score = 2,
                                         .pieces = 9,
                                         .id = 3,
                                         .replayName = "2027-01-04-100000-b"}};
    EXPECT_EQ(firstTryAt(DailyKind::Grid, checkedDay("2027-01-04"), games).value().score, 2);
    EXPECT_FALSE(firstTryAt(DailyKind::Tower, checkedDay("2027-01-04"), games));
}

TEST(Personas, PlayInStylesThatShowInTheirClears) {
    // All search alike, and make no mistakes.
    const auto featsOf = [](int level) {
        const Rules rules = Rules::of(Ruleset::Modern);
        const GameSetup game{.rules = rules, .shapes = standardShapes(), .seed = 77};
        AttackSearch search(personaOf(level).weights());
        PieceQueue queue(game);
        Stack stack{Occupancy(rules.width)};
        Scoring scoring(true);
        char held = queue.take();
        for (int piece = 0; piece < 250; ++piece) {
            const char next = queue.take();
            const Position position{{.held = held,
                                     .canHold = true,
                                     .streak = scoring.streak(),
                                     .backToBack = scoring.backToBack()},
                                    rules,
                                    game.shapes,
                                    stack.field,
                                    next + std::string(queue.previews()),
                                    {}};
            const Plan plan =
                search.rank(position, {.nodes = 600, .previews = 3, .spins = botLevel(level).limits.spins})
                    .at(0);
            held = plan.hold ? next : held;
            const int rows = stack.play(*findShape(game.shapes, plan.letter), plan.landing);
            scoring.locked(plan.spin, rows > 0, 1);
            if (rows > 0)
                scoring.cleared({.rows = std::vector<int>(rows)}, 1);
        }
        return scoring.feats();
    };
    const Feats digger = featsOf(2);
    const Feats stacker = featsOf(5);
    EXPECT_GT(stacker.quads, 3 * digger.quads + 5);
    EXPECT_GT(featsOf(4).bestCombo, stacker.bestCombo + 1);
    EXPECT_GT(featsOf(6).spins, 20);
}

} // namespace
} // namespace tumblegrid
