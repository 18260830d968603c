#include "libgrid/board/block_files.hpp"
#include "libgrid/match/pacer.hpp"
#include "libgrid/match/playback.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

using namespace std::chrono_literals;
using Time = TickClock::Time;

/// The grid on the left, and on the right a board that takes a while to settle.
Match twoSides(const GameSetup& game, bool sharedKeys) {
    MatchSetup setup = matchOf(game, {"grid", "physics"}, PlayerKind::Person);
    setup.sharedKeys = sharedKeys;
    return {setup, makeTestBoard};
}

void tapOn(Match& match, Action action, int side = 0) {
    match.apply(side, Input::press(action));
    match.apply(side, Input::release(action));
}

Piece pieceOn(const Match& match, int side) {
    return match.game(side).board().piece().value();
}

TEST(BoardChoice, ReadsAndPrintsInAnyCase) {
    EXPECT_EQ(nameOf(parseBoardChoice("GRID")), "grid");
    EXPECT_EQ(nameOf(parseBoardChoice("physics")), "physics:snap");
    EXPECT_EQ(nameOf(parseBoardChoice("physics::box2d")), "physics:snap:box2d");
    EXPECT_EQ(nameOf(parseBoardChoice("Physics:Free:Bullet")), "physics:free:bullet");
    EXPECT_EQ(parseBoardChoice("physics:free").resolvedControl(), Steering::Force);
    for (const std::string_view bad : {"", "gird", "grid:snap", "physics:free:bullet:more"})
        EXPECT_THROW(parseBoardChoice(bad), InputError) << bad;
    EXPECT_THAT([] { parseBoardChoice("physics:bullet"); },
                testing::ThrowsMessage<InputError>("unknown style 'bullet'; it can be snap or free"));
}

TEST(Match, AScriptPlaysAtItsTicksAndPeopleCannotInterfere) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern, "OO"), {"grid"}, PlayerKind::Script);
    setup.sides[0].script = setup.sides.back().script =
        parseScript("0 tap left\n0 tap hard\n3 tap hard", "script");
    setup.game.maxPieces = 2;
    Match match(setup, makeTestBoard);
    tapOn(match, Action::HardDrop);
    playToEnd(match);
    EXPECT_EQ(match.ticks(), 3);
    EXPECT_EQ(match.outcome()[0].snapshot.board.occupancy.text(),
              (Rows{"....##....", "....##....", "...##.....", "...##....."}));
}

TEST(Match, LosingFocusLetsGoOfEveryKey) {
    Match match = twoSides(setupOf(Ruleset::Modern, "O"), false);
    match.apply(0, Input::press(Action::SoftDrop));
    match.apply(1, Input::press(Action::Left));
    match.releaseAll();
    pass(match, 50);
    EXPECT_EQ(pieceOn(match, 0).placement.box, (Cell{4, 19}));
    EXPECT_EQ(pieceOn(match, 1).placement.box, (Cell{3, 19}));
    EXPECT_EQ(match.replay().inputs.size(), 4U) << "only what was held is released";
}

TEST(Match, SidesWithTheirOwnKeysGoAtTheirOwnPaceThroughTheSamePieces) {
    Match match = twoSides(setupOf(Ruleset::Modern), false);
    match.takeEvents(0);
    match.takeEvents(1);
    tapOn(match, Action::HardDrop, 0);
    const char second = pieceOn(match, 0).letter;
    EXPECT_FALSE(match.takeEvents(0).events.empty());
    EXPECT_TRUE(match.takeEvents(1).events.empty());
    EXPECT_FALSE(match.firstDivergentPiece());

    tapOn(match, Action::Left, 1);
    tapOn(match, Action::HardDrop, 1);
    pass(match, standInSettleTicks);
    EXPECT_EQ(pieceOn(match, 1).letter, second);
    EXPECT_EQ(match.firstDivergentPiece(), 1);
}

TEST(Match, LetsItsOwnerWrapEachSidesStep) {
    Match match = twoSides(setupOf(Ruleset::Modern), false);
    std::vector<int> ticksInside;
    match.tick([&](int side, const std::function<void()>& step) {
        ticksInside.push_back(match.game(side).tally().ticks);
        step();
        ticksInside.push_back(match.game(side).tally().ticks);
    });
    EXPECT_EQ(ticksInside, (std::vector{0, 1, 0, 1}));
}

/// Looks at one tick and answers five later, as a bot in another process would.
class SlowDropper final : public Player {
public:
    void act(const Game& game, int tick, std::vector<Input>& inputs) override {
        if (tick % 10 == 0)
            game.describe(m_seen);
        if (tick % 10 == 5 && m_seen.board.piece)
            inputs = {Input::press(Action::HardDrop), Input::release(Action::HardDrop)};
    }

private:
    Snapshot m_seen;
};

TEST(Match, APlayerThatIsHandedInPlaysAndIsRecorded) {
    Players players;
    players.push_back(std::make_unique<SlowDropper>());
    Match match(matchOf(setupOf(Ruleset::Modern), {"grid"}, PlayerKind::Bot), makeTestBoard,
                std::move(players), {});
    pass(match, 30);
    EXPECT_EQ(match.game().tally().pieces, 3);
    ASSERT_EQ(match.replay().inputs.size(), 6U);
    EXPECT_EQ(match.replay().inputs.back().tick, 25);
}

TEST(Match, AScriptCanUndoATopOutAsAKeyboardCan) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern, "OOOOOOOOOOOOOO"), {"grid"}, PlayerKind::Script);
    setup.game.goal = Goal::Practice;
    setup.game.maxTicks = 120;
    std::string script;
    for (int piece = 0; piece < 11; ++piece)
        script += std::to_string(piece) + " tap hard\n";
    const auto endOf = [&](const std::string& text) {
        setup.sides[0].script = parseScript(text, "script");
        Match match(setup, makeTestBoard);
        playToEnd(match);
        EXPECT_TRUE(verify(match.replay(), makeTestBoard).verified());
        return std::pair(*match.game().ending(), match.game().tally().pieces);
    };
    EXPECT_EQ(endOf(script), std::pair(Ending::ToppedOut, 11));
    EXPECT_EQ(endOf(script + "100 tap undo\n110 tap undo"), std::pair(Ending::Limit, 9));
    EXPECT_EQ(endOf(script + "121 tap undo"), std::pair(Ending::ToppedOut, 11)) << "its time is up first";
}

TEST(Match, ABotPlaysAsItWouldAlone) {
    GameSetup game = setupOf(Ruleset::Modern);
    game.maxPieces = 30;
    MatchSetup both = matchOf(game, {"grid", "physics"}, PlayerKind::Bot);
    both.sharedKeys = true;
    Match pair(both, makeTestBoard);
    Match alone(matchOf(game, {"grid"}, PlayerKind::Bot), makeTestBoard);
    playToEnd(pair);
    playToEnd(alone);
    EXPECT_EQ(pair.game(0).checksum(), alone.game().checksum());
    EXPECT_GT(pair.ticks(), alone.ticks());
}

// Shared keys ---------------------------------------------------------------------------------------------

TEST(SharedKeys, TheNextPieceComesOnceBothAreReadyWithThePressesMadeMeanwhile) {
    Match match = twoSides(setupOf(Ruleset::Modern, "OT"), true);
    tapOn(match, Action::HardDrop);
    pass(match, standInSettleTicks - 1);
    tapOn(match, Action::Clockwise, 1);
    EXPECT_FALSE(match.game(0).hasPiece());
    pass(match, 1);
    for (const int side : {0, 1}) {
        EXPECT_EQ(pieceOn(match, side).letter, 'T');
        EXPECT_EQ(pieceOn(match, side).placement.turns, 1);
    }
    EXPECT_FALSE(match.firstDivergentPiece());
}

/// The right side starts on a pillar, so its first piece locks long before the left's.
Match unevenSides(int pillarRows) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern, "OTL"), {"grid", "grid"}, PlayerKind::Person);
    setup.sharedKeys = true;
    CarriedOver& right = setup.sides[1].carriedOver.emplace(CarriedOver{.queue = setup.game.queue});
    for (int y = 0; y < pillarRows; ++y)
        right.field.push_back(Body::ofCell({4, y}, 0));
    return {setup, makeTestBoard};
}

TEST(SharedKeys, KeysForOneSidesPieceAreNotKeptForTheOthersNext) {
    Match match = unevenSides(15);
    pass(match, 300);
    ASSERT_TRUE(match.game(0).hasPiece() && !match.game(1).hasPiece());
    for (const Action action : {Action::Hold, Action::Left, Action::Clockwise, Action::HardDrop})
        tapOn(match, action);
    EXPECT_EQ(match.outcome()[0].snapshot.held, 0);
    EXPECT_EQ(pieceOn(match, 0).letter, 'T');
    EXPECT_EQ(pieceOn(match, 0).placement, pieceOn(match, 1).placement);

    // The right side's piece locked by itself, so it guards against a late hard drop, for both.
    tapOn(match, Action::HardDrop);
    EXPECT_EQ(match.game(0).tally().pieces, 1);
    pass(match, 10);
    tapOn(match, Action::HardDrop);
    EXPECT_EQ(match.game(0).tally().pieces, 2);
    EXPECT_EQ(match.game(1).tally().pieces, 2);
}

TEST(SharedKeys, WhenOneSideTopsOutTheOtherPlaysOn) {
    Match match = unevenSides(19);
    tapOn(match, Action::HardDrop);
    EXPECT_EQ(match.game(1).ending(), Ending::ToppedOut);
    tapOn(match, Action::Hold);
    EXPECT_EQ(pieceOn(match, 0).letter, 'L');
    EXPECT_FALSE(match.over());
    playToEnd(match);
    EXPECT_GT(match.game(0).tally().pieces, 5);
    EXPECT_EQ(match.game(1).tally().pieces, 1);
}

// Time ----------------------------------------------------------------------------------------------------

/// Twenty seconds of taps and holds at any moment, some shorter than a frame.
template <class FrameLength>
Replay playedWithFrames(FrameLength frameLength) {
    constexpr Time length = 20s;
    GameSetup game = setupOf(Ruleset::Modern);
    game.rules.height = 60;
    Match match(matchOf(game, {"grid"}, PlayerKind::Person), makeTestBoard);
    Random keys(7, Stream::Player);
    Pacer pacer;
    Time nextKey{};
    for (Time now{}; now < length;) {
        now = std::min(length, now + frameLength());
        for (; nextKey <= now; nextKey += Time(keys.below(60'000'000))) {
            const auto action = static_cast<Action>(keys.below(8));
            pacer.queue(nextKey, 0, keys.below(3) == 0 ? Input::press(action) : Input::release(action));
        }
        pacer.advance(match, now);
    }
    return match.replay();
}

TEST(Pacer, TheSameTimedInputsGiveTheSameGameAtAnyFrameRate) {
    const Replay at60 = playedWithFrames([] { return Time(1s) / 60; });
    EXPECT_EQ(at60.ticks(), 1200);
    EXPECT_GT(at60.inputs.size(), 200U);
    Random jitter(3, Stream::Effects);
    for (const Replay& other :
         {playedWithFrames([] { return Time(1s) / 30; }), playedWithFrames([] { return Time(1s) / 144; }),
          playedWithFrames([&] { return Time(jitter.below(200'000'000)); })}) {
        EXPECT_EQ(other.inputs, at60.inputs);
        EXPECT_EQ(other.tickChecks, at60.tickChecks);
        EXPECT_EQ(other.checksums, at60.checksums);
    }
}

TEST(Pacer, AKeyShowsInTheNextFrameEvenWithoutATick) {
    Match match(matchOf(setupOf(Ruleset::Modern, "O"), {"grid"}, PlayerKind::Person), makeTestBoard);
    Pacer pacer(1s);
    pacer.queue(1004ms, 0, Input::press(Action::Left));
    EXPECT_EQ(pacer.advance(match, 1004ms), 0);
    EXPECT_EQ(pieceOn(match, 0).placement.box.x, 3);
    EXPECT_NEAR(pacer.fraction(), 0.24, 1e-6);
}

TEST(Pacer, NeitherAStallNorAPauseMakesTheGameLeap) {
    Match match(matchOf(setupOf(Ruleset::Modern), {"grid"}, PlayerKind::Person), makeTestBoard);
    Pacer pacer;
    EXPECT_EQ(pacer.advance(match, 10s), TickClock::maxCatchUp);
    EXPECT_EQ(pacer.advance(match, 10s + 20ms), 1);
    pacer.skipTo(99s);
    EXPECT_EQ(pacer.advance(match, 99s + 20ms), 1);
}

} // namespace
} // namespace tumblegrid
