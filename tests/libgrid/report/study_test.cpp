#include "apps/blocks/setup/boards.hpp"
#include "libgrid/report/statistics.hpp"
#include "libgrid/report/study_report.hpp"
#include "libgrid/report/summary.hpp"
#include "libphysics/backends/backends.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace tumblegrid {
namespace {

using Json = nlohmann::ordered_json;
using testing::HasSubstr;

MatchSetup botsSetup(std::optional<int> maxPieces = 25) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern), {"grid", "physics"}, PlayerKind::Bot);
    setup.game.seed = 40;
    setup.game.maxPieces = maxPieces;
    return setup;
}

Json summaryOf(const Match& match) {
    return matchJson(match.setup(), match.outcome());
}

TEST(Summary, HasTheDocumentedKeys) {
    Match match(matchOf(setupOf(Ruleset::Classic, "OT", "##..##"), {"grid"}, PlayerKind::Person),
                makeTestBoard);
    match.apply(0, Input::press(Action::HardDrop));
    pass(match, 12);
    const Json summary = summaryOf(match);
    const Json expected = Json::parse(R"({"mode": "grid", "seed": 1, "width": 6, "height": 19, "ticks": 12,
        "pieces": 1, "lines": 1, "score": 100, "level": 1, "paused": false, "ended": null, "rows": ["..##.."],
        "piece": {"kind": "T", "cells": [[1, 17], [2, 17], [2, 18], [3, 17]]},
        "area": {"spawned": 8, "present": 2, "cleared": 6, "discarded": 0}})");
    for (const auto& entry : expected.items())
        EXPECT_EQ(summary.at(entry.key()), entry.value()) << entry.key();
    EXPECT_EQ(std::stoull(summary["checksum"].get<std::string>(), nullptr, 16), match.game().checksum());
    EXPECT_FALSE(summary.contains("bodies"));
    EXPECT_THAT(matchText(match.setup(), match.outcome()),
                testing::AllOf(HasSubstr("score     100"), HasSubstr("|..##..|")));
    playToEnd(match);
    EXPECT_EQ(summaryOf(match)["ended"], "topped-out");
    EXPECT_EQ(summaryOf(match)["piece"], nullptr);
}

TEST(Summary, APhysicsBoardListsItsBodies) {
    const Match match(matchOf(setupOf(Ruleset::Classic, "O", ".#.."), {"physics"}, PlayerKind::Person),
                      makeTestBoard);
    EXPECT_EQ(summaryOf(match)["mode"], "physics");
    EXPECT_EQ(summaryOf(match)["bodies"], Json::parse(R"([{"parts": [[[1, 0], [2, 0], [2, 1], [1, 1]]]}])"));
}

TEST(Summary, AReplayGivesTheSameWithItsVerdict) {
    Match match(botsSetup(), makeTestBoard);
    playToEnd(match);
    const Replay replay = match.replay();
    Json expected = summaryOf(match);
    expected["verified"] = true;
    EXPECT_EQ(replayJson(replay.setup, verify(replay, makeTestBoard)), expected);

    const VerifyResult differing = verify(replay, makerDifferingFrom(50));
    EXPECT_EQ(replayJson(replay.setup, differing)["verified"], false);
    EXPECT_EQ(replayJson(replay.setup, differing)["statistics"], expected["statistics"]);
    EXPECT_THAT(replayText(replay.setup, differing), HasSubstr("at tick 50"));
}

TEST(Statistics, MatchStudentsOwnExample) {
    // Extra hours of sleep under two drugs, from his paper of 1908.
    const PairedDifference result =
        pairedDifference(std::array{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0},
                         std::array{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4});
    EXPECT_NEAR(result.leftMean, 0.75, 1e-9);
    EXPECT_NEAR(result.difference, 1.58, 1e-9);
    EXPECT_NEAR(result.margin.value(), 0.8798858, 1e-6);
    EXPECT_FALSE(pairedDifference(std::array{1.0}, std::array{2.0}).margin);
}

TEST(Statistics, CriticalValuesMatchTheTables) {
    for (const auto& [freedom, t] :
         {std::pair(1, 12.7062), {2, 4.3027}, {3, 3.1824}, {30, 2.0423}, {9999, 1.9602}})
        EXPECT_NEAR(criticalT(freedom), t, 1e-4) << freedom;
}

TEST(Study, GameKIsTheSingleGameOfSeedPlusK) {
    const Json study = studyJson(runStudy(botsSetup(), makeTestBoard, {.games = 3}));
    for (int game = 0; game < 3; ++game)
        for (const auto& [key, board] : {std::pair("left", "grid"), {"right", "physics"}}) {
            MatchSetup setup = matchOf(botsSetup().game, {board}, PlayerKind::Bot);
            setup.game.seed += game;
            Match single(setup, makeTestBoard);
            playToEnd(single);
            EXPECT_EQ(study[key][game], summaryOf(single));
        }
    EXPECT_EQ(study["cut_short"], Json::parse(R"({"left": 3, "right": 3})"));
    const Json& seconds = study["statistics"]["seconds"];
    EXPECT_NEAR(seconds["difference"], 25.0 * standInSettleTicks / ticksPerSecond, 1);
    EXPECT_LE(seconds["interval"][0], seconds["difference"]);
}

TEST(Study, NothingDependsOnTheNumberOfThreads) {
    MatchSetup setup = botsSetup();
    setup.game.seed = UINT64_MAX - 3;
    std::vector<int> progress;
    const Study one = runStudy(setup, makeTestBoard, {.games = 9, .threads = 1});
    const Study five =
        runStudy(setup, makeTestBoard, {9, 5, [&](int finished, int) { progress.push_back(finished); }});
    EXPECT_EQ(studyJson(five), studyJson(one));
    EXPECT_EQ(studyCsv(five), studyCsv(one));
    EXPECT_EQ(studyChart(five), studyChart(one));
    EXPECT_EQ(five.pairs.back().seed, 4U);
    EXPECT_THAT(progress, testing::ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9));
}

// The one to run under ThreadSanitizer, since engines may keep globals.
TEST(Study, EveryEngineGivesTheSameOnManyThreads) {
    const physics::BackendRegistry backends = physics::makeBackends();
    for (const physics::Backend& backend : backends.all()) {
        const std::string snap = "physics:snap:" + backend.name;
        const std::string free = backend.dynamics ? "physics:free:" + backend.name : "grid";
        const MatchSetup setup = matchOf(botsSetup(12).game, {snap, free}, PlayerKind::Bot);
        const Json onMany = studyJson(runStudy(setup, blocks::makeBoard, {.games = 4, .threads = 4}));
        EXPECT_EQ(onMany, studyJson(runStudy(setup, blocks::makeBoard, {.games = 4, .threads = 1})))
            << backend.name;
    }
}

TEST(Study, StatesTheDefaultLimitAndCountsOnlyWhatItCutShort) {
    EXPECT_THAT(studyText(runStudy(botsSetup({}), makeTestBoard, {})),
                testing::AllOf(HasSubstr("a limit of 200 pieces"), HasSubstr("1 of 1 on the left")));
    MatchSetup sprint = botsSetup({});
    sprint.game.goal = Goal::Sprint;
    EXPECT_THAT(studyText(runStudy(sprint, makeTestBoard, {})), HasSubstr("0 of 1 on the left"));
}

TEST(Study, CancellingKeepsWhatIsFinished) {
    std::atomic<bool> cancelled = false;
    const StudyOptions options{1000, 1, [&](int finished, int) { cancelled = finished == 2; }, &cancelled};
    const Study some = runStudy(botsSetup(), makeTestBoard, options);
    EXPECT_EQ(studyJson(some)["left"].size(), 2U);
    EXPECT_EQ(studyJson(some)["interrupted"], true);
    EXPECT_THAT(studyText(some), HasSubstr("2 of 1000 were finished"));

    const Study none = runStudy(botsSetup(), makeTestBoard, options);
    EXPECT_EQ(studyJson(none)["right"], Json::array());
    EXPECT_EQ(linesOf(studyCsv(none), {}).size(), 1U);
    EXPECT_THAT(studyChart(none), HasSubstr("0 paired games"));
}

TEST(Study, AFailureOnAThreadReachesTheCaller) {
    const BoardMaker refuse = [](const BoardChoice&, const Rules&) -> std::unique_ptr<Board> {
        throw InputError("no");
    };
    EXPECT_THROW(runStudy(botsSetup(), refuse, {.games = 4, .threads = 2}), InputError);
}

TEST(Study, TheCsvAndTheChartHoldTheSameFigures) {
    MatchSetup setup = botsSetup();
    setup.sides[1].board.backend = "<a&b>";
    const Study study = runStudy(setup, makeTestBoard, {.games = 2});
    const std::string csv = studyCsv(study);
    const std::vector<Line> lines = linesOf(csv, {});
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_TRUE(lines[0].text.starts_with("seed,left_lines,left_score,"));
    EXPECT_EQ(std::ranges::count(lines[2].text, ','), std::ranges::count(lines[0].text, ','));
    const Json second = studyJson(study)["left"][1];
    EXPECT_TRUE(
        lines[2].text.starts_with("41," + second["lines"].dump() + "," + second["score"].dump() + ","));

    const std::string chart = studyChart(study);
    EXPECT_THAT(chart, testing::AllOf(HasSubstr(">25.00<"), HasSubstr("&#60;a&#38;b&#62;"),
                                      testing::Not(HasSubstr("nan"))));
}

} // namespace
} // namespace tumblegrid
