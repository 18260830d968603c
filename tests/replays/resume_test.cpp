// A saved game that another build plays differently goes on from its track. It must be the game that it was.

#include "apps/blocks/setup/boards.hpp"
#include "assets/assets.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <functional>

namespace tumblegrid {
namespace {

struct SavedGame {
    std::string name;
    MatchSetup setup;
};

MatchSetup towerOn(const std::string& stage, PlayerKind player) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern), {"physics"}, player);
    setup.game.goal = Goal::Tower;
    setup.sides[0].board.stage = {stage, std::string(assets::find("stages/" + stage + ".json").value())};
    return setup;
}

std::vector<SavedGame> everyGoalAndStyle() {
    std::vector<SavedGame> games;
    for (const Choice& goal : goalNames().choices) {
        GameSetup game = setupOf(Ruleset::Modern);
        game.goal = goalNames().parse(goal.value);
        if (rulesOf(game.goal).staged) {
            for (const std::string_view stage : assets::list("stages"))
                games.push_back(
                    {goal.value + "_" + std::string(stage), towerOn(std::string(stage), PlayerKind::Bot)});
            continue;
        }
        for (const Choice& style : styleNames.choices)
            games.push_back(
                {goal.value + "_" + style.value, matchOf(game, {"physics:" + style.value}, PlayerKind::Bot)});
    }
    games.push_back(
        {"classic_compare", matchOf(setupOf(Ruleset::Classic), {"grid", "physics"}, PlayerKind::Bot)});
    return games;
}

/// Through its file, on a build whose physics differs from the first tick.
Match resumedElsewhere(const Match& match) {
    Replay replay = parseReplay(formatReplay(match.replay()), "saved");
    replay.tickChecks[0] ^= 1;
    Match resumed = resume(replay, blocks::makeBoard);
    EXPECT_EQ(resumed.ticks(), 0) << "it goes on from the track";
    return resumed;
}

void takeOver(Match& match) {
    match.seat({});
    match.releaseAll();
}

void expectBodiesNear(const std::vector<Body>& found, const std::vector<Body>& wanted, double within) {
    ASSERT_EQ(found.size(), wanted.size());
    for (const Body& body : wanted) {
        const auto away = [&](const Body& other) {
            return distance(other.pose.position, body.pose.position) + std::abs(other.area() - body.area()) +
                   std::abs(std::remainder(other.pose.angle - body.pose.angle, 4 * quarterTurn)) +
                   std::abs(other.colour - body.colour);
        };
        EXPECT_LT(away(std::ranges::min(found, {}, away)), within)
            << "at " << body.pose.position.x << ", " << body.pose.position.y;
    }
}

void expectTheSameGame(const Match& resumed, const Match& unbroken, double within) {
    for (int side = 0; side < unbroken.sides(); ++side) {
        const Snapshot found = resumed.outcome()[side].snapshot;
        const Snapshot wanted = unbroken.outcome()[side].snapshot;
        EXPECT_EQ(found.tally, wanted.tally);
        EXPECT_EQ(std::tie(found.next, found.held, found.canHold, found.rowsToGoal, found.ending,
                           found.board.phase, found.board.clearingRows),
                  std::tie(wanted.next, wanted.held, wanted.canHold, wanted.rowsToGoal, wanted.ending,
                           wanted.board.phase, wanted.board.clearingRows));
        EXPECT_EQ(resumed.game(side).history().size(), unbroken.game(side).history().size());
        for (const auto figure : {&AreaTotals::spawned, &AreaTotals::cleared, &AreaTotals::discarded})
            EXPECT_NEAR(found.board.area.*figure, wanted.board.area.*figure, 0.05);
        expectBodiesNear(found.board.pile, wanted.board.pile, within);
        ASSERT_EQ(found.board.piece.has_value(), wanted.board.piece.has_value());
        if (wanted.board.piece)
            expectBodiesNear({found.board.piece->body}, {wanted.board.piece->body}, within);
        if (const auto& tower = wanted.board.tower) {
            EXPECT_EQ(found.board.tower->lives, tower->lives);
            const TowerView& now = *found.board.tower;
            EXPECT_EQ(std::tie(now.kind, now.reached, now.landed, now.fitted),
                      std::tie(tower->kind, tower->reached, tower->landed, tower->fitted));
            EXPECT_EQ(now.setLine, tower->setLine);
            EXPECT_EQ(now.set.size(), tower->set.size());
            EXPECT_NEAR(found.board.tower->held, tower->held, 0.01);
            EXPECT_NEAR(found.board.tower->wind, tower->wind, 0.001);
            expectBodiesNear(found.board.tower->scenery, tower->scenery, within);
        }
    }
}

void playUntil(Match& match, const std::function<bool(const Snapshot&)>& reached) {
    for (int timeout = 60 * ticksPerSecond; !reached(match.outcome().back().snapshot); match.tick())
        ASSERT_GT(--timeout, 0) << "it never happened";
}

class ResumeFromTrack : public testing::TestWithParam<SavedGame> {};

TEST_P(ResumeFromTrack, IsTheUnbrokenGameNowAndAWhileLater) {
    Match unbroken(GetParam().setup, blocks::makeBoard);
    playUntil(unbroken, [](const Snapshot& now) {
        return now.tally.pieces >= 4 && (now.board.tower || now.tally.lines > 0) &&
               now.board.phase == Phase::Falling;
    });
    takeOver(unbroken);
    pass(unbroken, 40);
    Match resumed = resumedElsewhere(unbroken);
    takeOver(resumed);
    expectTheSameGame(resumed, unbroken, 0.03);
    EXPECT_EQ(resumed.game().history(), unbroken.game().history());

    pass(unbroken, 30);
    pass(resumed, 30);
    expectTheSameGame(resumed, unbroken, 0.15);
    EXPECT_TRUE(verify(parseReplay(formatReplay(resumed.replay()), "resumed"), blocks::makeBoard).verified());
}

TEST_P(ResumeFromTrack, AtAnyMomentAndAgainAndAgainKeepsItsAccountsAndItsPieces) {
    PieceQueue unbroken(GetParam().setup.game);
    std::string pieces;
    while (pieces.size() < 60)
        pieces += unbroken.take();

    Match match(GetParam().setup, blocks::makeBoard);
    for (int round = 0; round < 25 && !match.over(); ++round) {
        pass(match, 17);
        const SideOutcome before = match.outcome().back();
        match = resumedElsewhere(match);
        const Snapshot after = match.outcome().back().snapshot;
        EXPECT_EQ(after.tally, before.snapshot.tally);
        EXPECT_EQ(after.board.phase, before.snapshot.board.phase);
        EXPECT_EQ(after.board.pile.size(), before.snapshot.board.pile.size());
        EXPECT_EQ(match.outcome().back().history, before.history);
        const int dealt = after.tally.pieces + (after.board.piece ? 1 : 0) + (after.held != 0 ? 1 : 0);
        EXPECT_EQ(after.next, pieces.substr(dealt, after.next.size()));
    }
    EXPECT_GE(match.outcome().back().snapshot.tally.pieces, 3);
}

INSTANTIATE_TEST_SUITE_P(Games, ResumeFromTrack, testing::ValuesIn(everyGoalAndStyle()),
                         [](const auto& game) { return game.param.name; });

void tapAt(Match& match, Action action, int times = 1) {
    for (; times > 0; --times)
        for (int side = 0; side < match.sides(); ++side) {
            match.apply(side, Input::press(action));
            match.apply(side, Input::release(action));
        }
}

TEST(ResumedTower, KeepsItsLostLivesAndAFallingPieceFallsOn) {
    Match unbroken(towerOn("plain", PlayerKind::Person), blocks::makeBoard);
    for (const int lives : {2, 1}) {
        playUntil(unbroken, [](const Snapshot& now) { return now.board.phase == Phase::Falling; });
        tapAt(unbroken, Action::Left, 20);
        tapAt(unbroken, Action::HardDrop);
        playUntil(unbroken, [&](const Snapshot& now) { return now.board.tower->lives == lives; });
    }
    EXPECT_EQ(resumedElsewhere(unbroken).outcome()[0].snapshot.board.tower->lives, 1);

    unbroken = Match(
        [] {
            MatchSetup setup = towerOn("plain", PlayerKind::Person);
            setup.game.field = {Body::ofCell({5, 12}, 0)};
            return setup;
        }(),
        blocks::makeBoard);
    pass(unbroken, 30);
    Match resumed = resumedElsewhere(unbroken);
    const auto heightIn = [](const Match& match) {
        return match.outcome()[0].snapshot.board.pile.at(0).pose.position.y;
    };
    const double from = heightIn(unbroken);
    pass(unbroken, 6);
    pass(resumed, 6);
    EXPECT_GT(from - heightIn(unbroken), 1);
    EXPECT_NEAR(heightIn(resumed), heightIn(unbroken), 0.1);
}

TEST(ResumedTower, OfReleaseOneKeepsItsLives) {
    const Replay saved =
        parseReplay(readText(dataFile("saved-tower-v1.tumble"), maxReplayFileBytes), "saved");
    const Match resumed = resume(saved, blocks::makeBoard);
    EXPECT_EQ(resumed.ticks(), 0);
    EXPECT_EQ(resumed.outcome()[0].snapshot.board.tower->lives, 2);
    EXPECT_NEAR(resumed.game().tally().ticks, saved.ticks(), ticksPerTrackFrame);
}

/// A stage that takes a few pieces.
MatchSetup rockWith(const std::string& rules, const std::string& base = R"("kind": "static")") {
    MatchSetup setup = towerOn("plain", PlayerKind::Bot);
    setup.sides[0].board.stage = {"rock", R"({"tower": {"base": [-3, 3], "sets-at": 4, )" + rules +
                                              R"(}, "bodies": [{"box": [6, 8], "at": [0, -4], )" + base +
                                              "}]}"};
    return setup;
}

TEST(ResumedTower, WinsOnTheSameTickIfItWasInItsLastSeconds) {
    for (const char* rules : {R"("finish": 9.8)", R"("kind": "survive", "pieces": 6)",
                              R"("kind": "fit", "finish": 4.3, "pieces": 3)"}) {
        Match unbroken(rockWith(rules), blocks::makeBoard);
        playUntil(unbroken, [](const Snapshot& now) { return now.board.tower->held > 0.6; });
        Match resumed = resumedElsewhere(unbroken);
        playToEnd(unbroken);
        playToEnd(resumed);
        EXPECT_EQ(resumed.game().ending(), Ending::Goal) << rules;
        EXPECT_EQ(resumed.game().tally().ticks, unbroken.game().tally().ticks) << rules;
    }
}

TEST(ResumedTower, KeepsWhatHasSetOnAStillBaseAndOnAMovingOne) {
    for (const char* base : {R"("kind": "static")", R"("path": {"travel": [1, 0], "period": 16})"}) {
        Match unbroken(rockWith(R"("kind": "climb")", base), blocks::makeBoard);
        playUntil(unbroken, [](const Snapshot& now) {
            return now.board.tower->set.size() > 2 && now.board.phase == Phase::Falling;
        });
        takeOver(unbroken);
        pass(unbroken, 40);
        Match resumed = resumedElsewhere(unbroken);
        takeOver(resumed);
        pass(unbroken, 30);
        pass(resumed, 30);
        expectTheSameGame(resumed, unbroken, 0.15);
    }
}

TEST(ResumedTower, GoesOnCollapsing) {
    Match unbroken(towerOn("plain", PlayerKind::Person), blocks::makeBoard);
    playUntil(unbroken, [&](const Snapshot& now) {
        tapAt(unbroken, Action::Left, 20);
        tapAt(unbroken, Action::HardDrop);
        return now.board.tower->collapse > 0.1;
    });
    Match resumed = resumedElsewhere(unbroken);
    playToEnd(unbroken);
    playToEnd(resumed);
    EXPECT_EQ(resumed.game().ending(), Ending::ToppedOut);
    EXPECT_EQ(resumed.game().tally(), unbroken.game().tally());
}

TEST(ResumedTower, GoesOnFromTheTrackOfFormatVersion1) {
    Replay replay =
        parseReplay(readText(TUMBLEGRID_TESTS_DIR "/data/tower-v1.tumble", maxReplayFileBytes), "v1");
    const SideOutcome won = recordedOutcome(replay)[0];
    EXPECT_EQ(won.snapshot.ending, Ending::Goal);
    EXPECT_EQ(won.snapshot.board.tower->kind, TowerKind::Race);
    EXPECT_EQ(won.snapshot.board.tower->fullLives, 3);

    replay.tickChecks[0] ^= 1;
    const Snapshot resumed = resume(replay, blocks::makeBoard).outcome()[0].snapshot;
    expectBodiesNear(resumed.board.pile, won.snapshot.board.pile, 0.03);
    EXPECT_EQ(resumed.board.tower->reached,
              std::ranges::max(won.history, {}, &PieceRecord::stackHeight).stackHeight);
}

TEST(ResumedGame, GoesOnWithItsComboAndBackToBackFromAnyTickOfAClear) {
    std::string well;
    for (int row = 0; row < 9; ++row)
        well += row == 8 ? "#########.\n" : "######.###\n";
    const MatchSetup setup =
        matchOf(setupOf(Ruleset::Modern, "II", well), {"grid", "physics"}, PlayerKind::Person);
    const auto dropUpright = [](Match& match) {
        playUntil(match, [](const Snapshot& now) { return now.board.phase == Phase::Falling; });
        tapAt(match, Action::Clockwise);
        tapAt(match, Action::Right);
        tapAt(match, Action::HardDrop);
        playUntil(match, [lines = match.game(1).tally().lines](const Snapshot& now) {
            return now.tally.lines > lines;
        });
    };
    for (int ticks = 0; ticks < 60; ticks += 7) {
        Match unbroken(setup, blocks::makeBoard);
        dropUpright(unbroken);
        pass(unbroken, ticks);
        Match resumed = resumedElsewhere(unbroken);
        for (Match* match : {&unbroken, &resumed}) {
            match->takeEvents(1);
            dropUpright(*match);
            const Award award = match->takeEvents(1).awards.at(0);
            EXPECT_TRUE(award.backToBack && award.combo == 1) << ticks;
        }
        EXPECT_EQ(resumed.game(0).tally().lines, 8) << ticks;
        EXPECT_EQ(resumed.outcome()[1].snapshot.board.occupancy,
                  unbroken.outcome()[1].snapshot.board.occupancy)
            << ticks;
    }
}

} // namespace
} // namespace tumblegrid
