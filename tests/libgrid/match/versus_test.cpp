#include "libgrid/board/block_files.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/match/referee.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "tests/support/grid/casual_player.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <thread>

namespace tumblegrid {
namespace versus {

using testing::Each;
using testing::ElementsAre;

/// Both sides have `queue`, and a well at the right that is `rows` deep, over a row that nothing fills.
MatchSetup overWell(int rows, std::string_view queue = "IIIIIIII") {
    std::string field;
    for (int row = 0; row < rows; ++row)
        field += "#########.\n";
    MatchSetup setup =
        matchOf(setupOf(Ruleset::Modern, queue, field + ".#########"), {"grid", "grid"}, PlayerKind::Person);
    setup.game.versus = {.firstTo = 1};
    return setup;
}

void tapKeys(Match& match, int side, std::initializer_list<Action> actions) {
    for (const Action action : actions) {
        match.apply(side, Input::press(action));
        match.apply(side, Input::release(action));
    }
}

void fillWell(Match& match, int side) {
    using enum Action;
    tapKeys(match, side, {Clockwise, Right, Right, Right, Right, HardDrop});
}

Snapshot shown(const Match& match, int side) {
    Snapshot snapshot;
    match.describe(side, snapshot);
    return snapshot;
}

std::optional<int> winner(const Match& match) {
    return winnerOf(match.setup().game, shown(match, 0), shown(match, 1));
}

MatchSetup bots(int left, int right, int firstTo) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern), {"grid", "grid"}, PlayerKind::Bot);
    setup.game.versus = {.firstTo = firstTo};
    setup.sides[0].bot.level = left;
    setup.sides[1].bot.level = right;
    return setup;
}

TEST(AttackTables, GiveTheirLines) {
    const auto byCombo = [](Clear clear, AttackTable table) {
        std::vector<int> lines;
        for (; clear.combo <= 13; ++clear.combo)
            lines.push_back(attackOf(clear, table));
        return lines;
    };
    using enum AttackTable;
    for (const auto& [clear, lines] :
         std::vector<std::pair<Clear, int>>{{{2}, 1},
                                            {{3}, 2},
                                            {{4}, 4},
                                            {{6}, 6},
                                            {{1, Spin::Full}, 2},
                                            {{3, Spin::Full}, 6},
                                            {{1, Spin::Mini}, 0},
                                            {{2, Spin::Mini}, 1},
                                            {{1, Spin::Mini, 0, true}, 1},
                                            {{4, Spin::None, 5, true, true}, 10}})
        EXPECT_EQ(attackOf(clear, Standard), lines) << clear.rows;
    EXPECT_THAT(byCombo({1}, Standard), ElementsAre(0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5));
    EXPECT_THAT(byCombo({1}, Multiplier), ElementsAre(0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2));
    EXPECT_THAT(byCombo({2, Spin::Full, 0, true}, Multiplier),
                ElementsAre(5, 6, 7, 8, 10, 11, 12, 13, 15, 16, 17, 18, 20, 21));
    EXPECT_EQ(pressureAt(180 * ticksPerSecond), 1000);
    EXPECT_EQ(pressureAt(240 * ticksPerSecond), 1480);
    EXPECT_EQ(attackOf({4, Spin::None, 0, true}, Standard, 1480), 7);
}

TEST(Versus, ASoloGameCountsItsAttackUnderAnyRules) {
    GameSetup setup = overWell(8).game;
    setup.versus.reset();
    setup.rules.bonuses = false;
    GridPlayer player(setup);
    player.play("cw right right right right hard cw right right right right hard");
    EXPECT_EQ(player.tally().attack, 4 + 5);
    EXPECT_EQ(player.tally().sent, 0);
}

TEST(Versus, LinesWaitTwentyTicksAndEnterAtALockThatClearsNothing) {
    Match match(overWell(4), makeTestBoard);
    fillWell(match, 0);
    pass(match, garbageDelayTicks - 1);
    EXPECT_EQ(match.game(0).tally().sent, 4);
    tapKeys(match, 1, {Action::HardDrop});
    EXPECT_EQ(linesIn(shown(match, 1).incoming), 4);
    pass(match, 1);
    tapKeys(match, 1, {Action::HardDrop});
    const Snapshot after = shown(match, 1);
    EXPECT_EQ(after.tally.received, 4);
    EXPECT_TRUE(after.incoming.empty());
    EXPECT_EQ(after.board.occupancy.stackHeight(), 5 + 2 + 4);
    EXPECT_EQ(std::popcount(after.board.occupancy.row(0)), 9);
    EXPECT_EQ(after.board.occupancy.row(0), after.board.occupancy.row(3)) << "one hole an attack";
}

TEST(Versus, AnAttackCancelsTheOldestLinesAndEightEnterAtOnce) {
    Match match(overWell(12), makeTestBoard);
    for (int piece = 0; piece < 3; ++piece)
        fillWell(match, 0);
    pass(match, 30);
    const auto waiting = [&] {
        std::vector<int> lines;
        for (const Incoming& attack : shown(match, 1).incoming)
            lines.push_back(attack.lines);
        return lines;
    };
    EXPECT_THAT(waiting(), ElementsAre(4, 5, 6));
    fillWell(match, 1);
    pass(match, 1);
    EXPECT_THAT(waiting(), ElementsAre(5, 6));
    EXPECT_EQ(match.game(1).tally().attack, 4);
    EXPECT_EQ(match.game(1).tally().sent, 0);
    EXPECT_EQ(match.game(1).tally().received, 0) << "its lock cleared rows";
    tapKeys(match, 1, {Action::HardDrop});
    EXPECT_THAT(waiting(), ElementsAre(3));
}

TEST(Versus, NeitherSideGoesFirstInATick) {
    Match match(overWell(4), makeTestBoard);
    fillWell(match, 0);
    fillWell(match, 1);
    pass(match, 1);
    for (const int side : {0, 1}) {
        EXPECT_EQ(match.game(side).tally().sent, 4);
        EXPECT_EQ(linesIn(shown(match, side).incoming), 4);
    }
}

TEST(Versus, BalanceAndStrengthScaleWhatArrivesAndLoseNoFractions) {
    MatchSetup setup = overWell(12);
    setup.sides[0].balance = 50;
    setup.sides[0].strength = 40;
    Match match(setup, makeTestBoard);
    for (int piece = 0; piece < 3; ++piece)
        fillWell(match, 0);
    pass(match, 1);
    EXPECT_EQ(match.game(0).tally().sent, 15);
    EXPECT_EQ(linesIn(shown(match, 1).incoming), 3);
    EXPECT_EQ(totalOf(shown(match, 0), setup.sides[0]).sent, 3);
}

TEST(Versus, TheLinesShownForEachAttackAddUpToThoseShownForTheRound) {
    Random random(1, Stream::Player);
    for (int trial = 0; trial < 100; ++trial) {
        const Side side{.balance = 10 + random.below(400), .strength = 10 + random.below(400)};
        Tally tally;
        int arrived = 0;
        for (int attack = 0; attack < 20; ++attack) {
            const int lines = random.below(8);
            arrived += linesArriving(side, lines, tally.sent);
            tally.sent += lines;
            ASSERT_EQ(asItArrives(tally, side).sent, arrived);
        }
        EXPECT_NEAR(arrived, tally.sent * side.balance * side.strength / 10'000.0, 0.5);
    }
}

MatchSetup dropping(std::initializer_list<int> sides, int firstTo) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern), {"grid", "grid"}, PlayerKind::Script);
    setup.game.versus = {.firstTo = firstTo};
    std::string text;
    for (int tick = 0; tick < 30; ++tick)
        text += std::to_string(tick) + " tap hard\n";
    for (const int side : sides)
        setup.sides[side].script = parseScript(text, "script");
    return setup;
}

TEST(Versus, ARoundEndsTheMomentThatOneSideLosesAndScriptsPlayEachRound) {
    Match match(dropping({0}, 3), makeTestBoard);
    playToEnd(match);
    const Snapshot right = shown(match, 1);
    EXPECT_EQ(winner(match), 1);
    EXPECT_EQ(right.wins(), 3);
    EXPECT_EQ(shown(match, 0).wins(), 0);
    EXPECT_EQ(right.tally.ticks, match.game(0).tally().ticks + 1);
    EXPECT_EQ(match.game().setup().seed, match.setup().game.seed + 2);
    EXPECT_EQ(match.ticks(), totalOf(right).ticks + 2 * Referee::wholeBreakTicks);
}

TEST(Versus, DrawsAndLimitsEndTheMatchWithNoWinner) {
    Match drawn(dropping({0, 1}, 1), makeTestBoard);
    playToEnd(drawn);
    EXPECT_EQ(winner(drawn), std::nullopt);
    EXPECT_EQ(shown(drawn, 0).earlierRounds.size() + 1, Referee::maxDraws);

    MatchSetup setup = dropping({0}, 9);
    setup.game.maxTicks = 30;
    Match limited(setup, makeTestBoard);
    playToEnd(limited);
    EXPECT_EQ(winner(limited), std::nullopt);
    EXPECT_GT(shown(limited, 1).wins(), 0);
    EXPECT_EQ(totalOf(shown(limited, 1)).ticks, 30);
}

TEST(Versus, GivingUpLosesTheMatchAtAnyMomentAndIsReplayed) {
    for (const int ticks : {0, 5, 40, 200}) {
        Match match(dropping({0}, 2), makeTestBoard);
        pass(match, ticks);
        match.stop(1);
        EXPECT_TRUE(match.over());
        EXPECT_EQ(winner(match), 0) << ticks;
        const VerifyResult verdict =
            verify(parseReplay(formatReplay(match.replay()), "replay"), makeTestBoard);
        EXPECT_TRUE(verdict.verified()) << ticks;
        EXPECT_EQ(verdict.outcome[1].snapshot.ending, Ending::Stopped);
    }
}

TEST(Versus, BotsRepeatExactlyAndTheirMatchIsReplayedWithNamesButNoProgram) {
    MatchSetup setup = bots(6, 3, 2);
    setup.game.versus->table = AttackTable::Multiplier;
    setup.sides[0].name = "Zoë [inputs]";
    setup.sides[0].program = "/some/program";
    setup.sides[1].strength = 75;
    setup.botLimits.piecesPerSecond = 1.5;
    Match match(setup, makeTestBoard);
    Match twin(setup, makeTestBoard);
    playToEnd(match);
    playToEnd(twin);
    EXPECT_EQ(match.tickChecks(), twin.tickChecks());
    EXPECT_EQ(winner(match), 0);
    EXPECT_GT(totalOf(shown(match, 1)).received, 0);

    const Replay replay = parseReplay(formatReplay(match.replay()), "replay");
    EXPECT_TRUE(verify(replay, makeTestBoard).verified());
    EXPECT_EQ(replay.setup.nameOf(0), "Zoë [inputs]");
    EXPECT_EQ(replay.setup.nameOf(1), "Level 3 bot");
    EXPECT_EQ(replay.setup.sides[0].program, "");
    EXPECT_EQ(replay.setup.sides[1].strength, 75);
    EXPECT_EQ(replay.setup.botLimits.piecesPerSecond, 1.5);
}

TEST(Versus, AMatchGoesOnFromItsTrackWithItsRoundsAndWaitingLines) {
    MatchSetup setup = bots(7, 4, 3);
    setup.sides[0].board = parseBoardChoice("physics");
    Match match(setup, makeTestBoard);
    const auto goOn = [&](auto until) {
        while (!match.over() && !until(shown(match, 1)))
            match.tick();
        ASSERT_FALSE(match.over());
        const Match resumed =
            resume(parseReplay(formatReplay(match.replay()), "saved"), makerDifferingFrom(0));
        ASSERT_EQ(resumed.ticks(), 0);
        for (const int side : {0, 1}) {
            const Snapshot was = shown(match, side);
            const Snapshot is = shown(resumed, side);
            EXPECT_EQ(is.tally, was.tally);
            EXPECT_EQ(is.incoming, was.incoming);
            EXPECT_EQ(is.earlierRounds, was.earlierRounds);
            EXPECT_EQ(is.breakTicks, was.breakTicks);
            EXPECT_EQ(is.next, was.next);
            EXPECT_EQ(resumed.game(side).situation().backToBack, match.game(side).situation().backToBack);
        }
    };
    goOn([](const Snapshot& now) { return now.breakTicks > 0; });
    goOn([](const Snapshot& now) { return now.breakTicks == 5; });
    goOn([&](const Snapshot& now) { return !now.incoming.empty() && match.game(0).hasPiece(); });
}

TEST(Versus, AGivenPaceHoldsAtEveryLevel) {
    MatchSetup setup = bots(1, 7, 1);
    setup.botLimits.piecesPerSecond = 2.5;
    setup.game.maxTicks = 6 * ticksPerSecond;
    Match match(setup, makeTestBoard);
    playToEnd(match);
    EXPECT_THAT((std::array{match.game(0).tally().pieces, match.game(1).tally().pieces}), Each(15));
}

TEST(Versus, ABeginnerBeatsLevelOne) {
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        MatchSetup setup = bots(1, 1, 1);
        setup.game.seed = seed;
        Players players = playersOf(setup);
        players[0] = std::make_unique<CasualPlayer>(seed);
        Match match(setup, makeTestBoard, std::move(players), {});
        playToEnd(match);
        wins += winner(match) == 0 ? 1 : 0;
    }
    EXPECT_GE(wins, 20);
}

TEST(Versus, BotsThatThinkWhileTheClockRunsPlayAGameThatVerifies) {
    MatchSetup setup = bots(5, 6, 1);
    setup.game.maxPieces = 6;
    Match match(setup, makeTestBoard, playersOf(setup, ClockMode::Runs), {});
    while (!match.over()) {
        match.tick();
        std::this_thread::yield();
    }
    EXPECT_TRUE(verify(match.replay(), makeTestBoard).verified());
}

TEST(Races, NameTheirWinnerAndCanBeLeft) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern), {"grid", "grid"}, PlayerKind::Bot);
    setup.sides[0] = dropping({0}, 1).sides[0];
    Match match(setup, makeTestBoard);
    pass(match, 60);
    EXPECT_EQ(winner(match), std::nullopt);
    EXPECT_GT(match.game(0).tally().score, match.game(1).tally().score);
    match.stop(1);
    EXPECT_TRUE(match.over());
    EXPECT_EQ(winner(match), 1);
    EXPECT_TRUE(verify(parseReplay(formatReplay(match.replay()), "replay"), makeTestBoard).verified());
}

} // namespace versus
} // namespace tumblegrid
