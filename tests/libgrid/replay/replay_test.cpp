#include "libgrid/match/replay_player.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"
#include "libpuzzle/puzzle/shuffle.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

using Source = ReplayPlayer::Source;

Match botMatch(std::initializer_list<std::string_view> boards, int ticks) {
    Match match(matchOf(setupOf(Ruleset::Modern), boards, PlayerKind::Bot), makeTestBoard);
    pass(match, ticks);
    return match;
}

std::unique_ptr<Board> refuseBoard(const BoardChoice& /*choice*/, const Rules& /*rules*/) {
    throw InputError("no such backend");
}

Snapshot shownBy(const ReplayPlayer& player, int side = 0) {
    Snapshot snapshot;
    player.describe(side, snapshot);
    return snapshot;
}

void expectAlike(Snapshot shown, Snapshot real) {
    EXPECT_EQ(shown.tally, real.tally);
    EXPECT_EQ(shown.next, real.next);
    EXPECT_EQ(shown.held, real.held);
    EXPECT_EQ(shown.ending, real.ending);
    EXPECT_EQ(shown.board.phase, real.board.phase);
    EXPECT_EQ(shown.board.occupancy, real.board.occupancy);
    EXPECT_EQ(shown.board.area.present, real.board.area.present);
    ASSERT_EQ(shown.board.piece.has_value(), real.board.piece.has_value());
    if (real.board.piece) {
        EXPECT_EQ(shown.board.piece->placement, real.board.piece->placement);
        EXPECT_EQ(shown.board.piece->body.parts(), real.board.piece->body.parts());
    }
    ASSERT_EQ(shown.board.pile.size(), real.board.pile.size());
    for (Snapshot* snapshot : {&shown, &real})
        std::ranges::sort(snapshot->board.pile, {}, &Body::id);
    for (std::size_t i = 0; i < real.board.pile.size(); ++i)
        EXPECT_EQ(shown.board.pile[i].parts(), real.board.pile[i].parts());
}

TEST(Verify, AnyPlayWithKeysMouseAndUndoComesOutTheSame) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        GameSetup game = setupOf(seed % 2 == 0 ? Ruleset::Classic : Ruleset::Modern);
        game.goal = seed % 3 == 0 ? Goal::Practice : Goal::Marathon;
        MatchSetup setup = matchOf(game, {"grid", "physics"}, PlayerKind::Person);
        setup.sharedKeys = seed % 4 < 2;
        Match match(setup, makeTestBoard);
        Random random(seed, Stream::Player);
        for (int i = 0; i < 3000; ++i) {
            Input input = Input::pointerAt(static_cast<Input::Kind>(random.below(5)),
                                           {random.between(0, 18), random.between(10, 30)});
            input.action = static_cast<Action>(random.below(actionNames.size()));
            match.apply(random.below(2), input);
            pass(match, random.below(2));
        }
        const VerifyResult verdict = verify(match.replay(), makeTestBoard);
        EXPECT_TRUE(verdict.verified()) << seed;
        EXPECT_EQ(verdict.outcome[1].checksum, match.game(1).checksum());
        EXPECT_EQ(verify(match.replay(), refuseBoard).outcome[0].history, match.game(0).history()) << seed;
    }
}

TEST(Verify, NamesTheFirstTickThatDiffers) {
    const Replay honest = botMatch({"grid"}, 600).replay();
    EXPECT_TRUE(honest.track.empty());

    Replay lostKey = honest;
    const auto drop = std::ranges::find(lostKey.inputs.begin() + 50, lostKey.inputs.end(),
                                        Input::press(Action::HardDrop), &RecordedInput::input);
    const int tick = drop->tick;
    lostKey.inputs.erase(drop);
    EXPECT_EQ(verify(lostKey, makeTestBoard).firstDifference, tick);

    Replay otherEnd = honest;
    ++otherEnd.checksums[0];
    EXPECT_EQ(verify(otherEnd, makeTestBoard).firstDifference, 600);
    EXPECT_THROW(verify(honest, refuseBoard), InputError);
}

TEST(Verify, FallsBackOnTheTrackWhenThePhysicsDiffersOrIsMissing) {
    const Match match = botMatch({"grid", "physics"}, 601);
    const VerifyResult differing = verify(match.replay(), makerDifferingFrom(200));
    const VerifyResult missing = verify(match.replay(), refuseBoard);
    EXPECT_EQ(differing.firstDifference, 200);
    EXPECT_EQ(missing.obstacle, "no such backend");
    for (const VerifyResult& verdict : {differing, missing})
        for (const int side : {0, 1}) {
            EXPECT_FALSE(verdict.verified());
            expectAlike(verdict.outcome[side].snapshot, match.outcome()[side].snapshot);
            EXPECT_EQ(verdict.outcome[side].history, match.game(side).history());
        }
}

TEST(ReplayPlayer, SeeksEitherWayToTheSameStateAndLeavesTheRecordingAlone) {
    for (const std::string_view board : {"grid", "physics"}) {
        const Replay replay = botMatch({board}, 900).replay();
        ReplayPlayer player(replay, makeTestBoard);
        for (const int tick : {600, 30, 900, 0, 303, 300}) {
            player.seek(tick);
            expectAlike(shownBy(player), botMatch({board}, tick).outcome()[0].snapshot);
            EXPECT_TRUE(player.takeEvents(0).events.empty());
        }
        while (!player.atEnd())
            player.step();
        EXPECT_EQ(player.source(), Source::Simulated);
        EXPECT_EQ(player.outcome()[0].checksum, replay.checksums[0]);
        EXPECT_EQ(player.replay().inputs, replay.inputs);
        player.seek(-5);
        EXPECT_EQ(player.tick(), 0);
    }
}

TEST(ReplayPlayer, ASeekFromAKeyframeEqualsPlayingThereAndPlaysOnToTheRecordedEnd) {
    constexpr int length = 4 * Keyframes::interval + 100;
    GameSetup practice = setupOf(Ruleset::Modern);
    practice.goal = Goal::Practice;
    MatchSetup versus = matchOf(setupOf(Ruleset::Modern), {"grid", "grid"}, PlayerKind::Bot);
    versus.game.versus = {.firstTo = 50};
    for (const MatchSetup& setup : {matchOf(practice, {"grid"}, PlayerKind::Person),
                                    matchOf(practice, {"grid", "grid"}, PlayerKind::Person),
                                    matchOf(practice, {"physics"}, PlayerKind::Bot), versus}) {
        Match match(setup, makeTestBoard);
        Random random(8, Stream::Player);
        std::vector<std::pair<int, Outcome>> moments;
        while (match.ticks() < length) {
            // Undoing reaches back across the keyframes.
            constexpr std::array actions{Action::Left, Action::Right, Action::HardDrop, Action::Undo,
                                         Action::Hold};
            const Action action = match.over() ? Action::Undo : actions.at(random.below(actions.size()));
            match.apply(0, Input::press(action));
            match.apply(0, Input::release(action));
            match.tick();
            if (const int past = match.ticks() % Keyframes::interval; past % 450 < 2)
                moments.emplace_back(match.ticks(), match.outcome());
        }
        ReplayPlayer player(match.replay(), makeTestBoard);
        shuffle(moments, random);
        for (const auto& [tick, outcome] : moments) {
            player.seek(tick);
            for (int side = 0; side < player.sides(); ++side)
                EXPECT_EQ(shownBy(player, side).tally.ticks, outcome[side].snapshot.tally.ticks) << tick;
        }
        player.seek(2 * Keyframes::interval + 1);
        while (!player.atEnd())
            player.step();
        EXPECT_EQ(player.firstDifference(), std::nullopt);
        for (int side = 0; side < player.sides(); ++side) {
            expectAlike(shownBy(player, side), match.outcome()[side].snapshot);
            EXPECT_EQ(player.outcome()[side].history, match.game(side).history());
        }
    }
}

TEST(ReplayPlayer, ShowsTheTrackAtOnceAfterASeekWhileThePhysicsCatchesUp) {
    ReplayPlayer player(botMatch({"physics"}, 900).replay(), makeTestBoard);
    player.seek(300);
    EXPECT_EQ(player.source(), Source::CatchingUp);
    for (int i = 0; i < 100; ++i)
        player.step();
    EXPECT_EQ(player.source(), Source::Simulated);

    player.seek(player.replay().ticks());
    EXPECT_TRUE(player.behind());
    while (player.behind())
        player.catchUp();
    EXPECT_EQ(player.source(), Source::Simulated) << "it gets there while paused too";
}

TEST(ReplayPlayer, GoesOnFromTheTrackWithItsNewsOnceThePhysicsDiffers) {
    const Match match = botMatch({"physics"}, 900);
    ReplayPlayer player(match.replay(), makerDifferingFrom(300));
    int locks = 0;
    int rows = 0;
    while (!player.atEnd()) {
        player.step();
        ASSERT_EQ(player.source(), player.tick() <= 300 ? Source::Simulated : Source::Recorded);
        ASSERT_EQ(shownBy(player).tally.ticks, player.tick());
        const GameEvents news = player.takeEvents(0);
        for (const Event& happened : news.events)
            locks += std::holds_alternative<event::Locked>(happened) ? 1 : 0;
        for (const Award& award : news.awards)
            rows += award.rows;
    }
    EXPECT_EQ(player.firstDifference(), 300);
    EXPECT_EQ(locks, match.game().tally().pieces);
    EXPECT_EQ(rows, match.game().tally().lines);
}

TEST(ReplayPlayer, AGridReplayThatDiffersSaysSo) {
    Replay replay = botMatch({"grid"}, 300).replay();
    replay.tickChecks[100] ^= 1;
    ReplayPlayer player(replay, makeTestBoard);
    player.seek(200);
    EXPECT_EQ(player.source(), Source::Diverged);
    EXPECT_EQ(player.firstDifference(), 100);
}

TEST(Track, MovesBodiesSmoothlyBetweenFrames) {
    Match match(matchOf(setupOf(Ruleset::Classic), {"grid", "physics"}, PlayerKind::Person), makeTestBoard);
    std::vector<double> heights;
    for (; match.ticks() < 20; match.tick())
        heights.push_back(match.game(1).board().piece()->body.pose.position.y);
    ReplayPlayer player(match.replay(), refuseBoard);
    for (; !player.atEnd(); player.step())
        EXPECT_NEAR(shownBy(player, 1).board.piece->body.pose.position.y, heights[player.tick()], 1.0 / 256);
}

TEST(Track, DamagedBytesAreRefusedOrGiveValuesInRange) {
    const Replay replay = botMatch({"physics"}, 200).replay();
    Random random(5, Stream::Player);
    int refused = 0;
    for (int round = 0; round < 400; ++round) {
        std::string bytes = replay.track;
        bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(256));
        try {
            TrackReader track(bytes, replay.setup.game.shapes, 1);
            Snapshot snapshot;
            track.seek(1 + random.below(200));
            track.describe(0, snapshot);
            EXPECT_EQ(std::ssize(snapshot.board.rowFill), snapshot.board.height);
            for (const Body& body : snapshot.board.pile)
                ASSERT_TRUE(body.form && body.colour <= garbageColour);
        } catch (const InputError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 40);
}

TEST(Numbers, ListsComeBackFromTheirChanges) {
    const std::vector<Numbers> lists{{},          {0, -1, 63, 64}, {INT64_MAX, -1, INT64_MIN},
                                     {INT64_MIN}, {INT64_MIN},     {}};
    std::string bytes;
    for (std::size_t i = 1; i < lists.size(); ++i)
        appendChanges(bytes, lists[i - 1], lists[i]);
    std::string_view rest = bytes;
    Numbers numbers;
    for (std::size_t i = 1; i < lists.size(); ++i) {
        takeChanges(rest, numbers);
        EXPECT_EQ(numbers, lists[i]);
    }
    EXPECT_THROW(takeChanges(rest, numbers), InputError);
}

TEST(Resume, GoesOnExactlyWhereItLeftOffWithNoKeyHeld) {
    Match first(matchOf(setupOf(Ruleset::Modern), {"physics"}, PlayerKind::Person), makeTestBoard);
    first.apply(0, Input::press(Action::HardDrop));
    pass(first, 130);
    first.apply(0, Input::press(Action::SoftDrop));
    std::vector<double> shares;
    Match second =
        resume(first.replay(), makeTestBoard, [&](double fraction) { shares.push_back(fraction); });
    EXPECT_EQ(shares.size(), 2U);
    first.releaseAll();
    pass(first, 100);
    pass(second, 100);
    EXPECT_EQ(second.game().checksum(), first.game().checksum());
    EXPECT_EQ(second.replay().track, first.replay().track);
    EXPECT_TRUE(verify(second.replay(), makeTestBoard).verified());
}

TEST(Resume, StartsFromTheLastFrameIfThePhysicsDiffers) {
    Match first = botMatch({"grid", "physics"}, 700);
    while (!first.game(0).hasPiece() || !first.game(1).hasPiece())
        first.tick();
    Match second = resume(first.replay(), makerDifferingFrom(100));
    for (const int side : {0, 1}) {
        const Snapshot before = first.outcome()[side].snapshot;
        const Snapshot after = second.outcome()[side].snapshot;
        EXPECT_EQ(after.tally, before.tally);
        EXPECT_EQ(after.board.occupancy, before.board.occupancy);
        EXPECT_EQ(after.board.piece->letter, before.board.piece->letter);
        EXPECT_EQ(after.next, before.next);
        EXPECT_EQ(after.held, before.held);
    }
    pass(second, 300);
    EXPECT_GT(second.game(1).tally().lines, first.game(1).tally().lines);
    EXPECT_TRUE(verify(second.replay(), makerDifferingFrom(100)).verified());
}

} // namespace
} // namespace tumblegrid
