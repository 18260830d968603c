#include "apps/blocks/setup/boards.hpp"
#include "libgrid/match/replay_player.hpp"
#include "libgrid/practice/editing.hpp"
#include "libgrid/practice/review.hpp"
#include "libgrid/practice/splits.hpp"
#include "libgrid/practice/timeline.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libphysics/backends/backends.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

using enum Ruleset;
using testing::ElementsAre;

GameSetup practiceOf(Ruleset ruleset, std::string_view queue, std::string_view field = {}) {
    GameSetup setup = setupOf(ruleset, queue, field);
    setup.goal = Goal::Practice;
    return setup;
}

void press(Match& match, Action action, int ticksAfter = 0) {
    match.apply(0, Input::press(action));
    match.apply(0, Input::release(action));
    pass(match, ticksAfter);
}

std::vector<std::string> everyBoard() {
    std::vector<std::string> boards{"grid", "physics:snap:builtin"};
    for (const physics::Backend& backend : physics::makeBackends().dynamic())
        boards.insert(boards.end(), {"physics:snap:" + backend.name, "physics:free:" + backend.name});
    return boards;
}

Rows rowsOf(const Match& match) {
    return match.outcome()[0].snapshot.board.occupancy.text();
}

TEST(Practice, WithGravityAndTheLockOffAPieceWaitsOnEveryBoard) {
    for (const Ruleset ruleset : {Classic, Modern})
        for (const std::string& board : everyBoard()) {
            SCOPED_TRACE(board);
            GameSetup game = practiceOf(ruleset, "OO");
            game.rules.falls = game.rules.locksAlone = false;
            Match match(matchOf(game, {board}, PlayerKind::Person), blocks::makeBoard);
            const Placement start = match.game().board().piece().value().placement;
            pass(match, 240);
            EXPECT_EQ(match.game().board().piece().value().placement, start);
            match.apply(0, Input::press(Action::SoftDrop));
            pass(match, 360);
            EXPECT_EQ(match.game().board().piece().value().placement.box.y, 0);
            match.apply(0, Input::release(Action::SoftDrop));
            press(match, Action::HardDrop, 60);
            EXPECT_EQ(match.game().tally().pieces, 1);
        }
}

TEST(Practice, UndoWorksOnEveryBoardAndItsReplayVerifies) {
    for (const std::string& board : everyBoard()) {
        SCOPED_TRACE(board);
        Match match(matchOf(practiceOf(Modern, "OITS"), {board}, PlayerKind::Person), blocks::makeBoard);
        press(match, Action::HardDrop, 90);
        const Rows afterOne = rowsOf(match);
        press(match, Action::HardDrop, 90);
        press(match, Action::Undo, 30);
        EXPECT_EQ(rowsOf(match), afterOne);
        press(match, Action::HardDrop, 1);
        press(match, Action::Undo, 30); // On a physics board it has yet to land.
        EXPECT_EQ(match.game().board().piece().value().letter, 'I');
        EXPECT_EQ(match.game().history().size(), 1U);

        Replay replay = parseReplay(formatReplay(match.replay()), "it");
        EXPECT_TRUE(verify(replay, blocks::makeBoard).verified());
        if (replay.setup.hasPhysics()) {
            replay.setup.game.rulesVersion = 1;
            const VerifyResult old = verify(replay, blocks::makeBoard);
            EXPECT_FALSE(old.verified()) << "the first rules ignore the key";
            EXPECT_EQ(old.outcome[0].snapshot.board.occupancy.text(), afterOne) << "by the track";
        }
    }
}

TEST(Practice, AGameGoesOnFromAReplaysCheckpointAsItDid) {
    MatchSetup setup = matchOf(setupOf(Modern), {"grid"}, PlayerKind::Bot);
    setup.game.maxPieces = 30;
    Match match(setup, makeTestBoard);
    playToEnd(match);
    ReplayPlayer player(match.replay(), makeTestBoard);
    player.seek(match.ticks() / 2);
    Snapshot then;
    player.describe(0, then);

    GridPlayer again(practiceOf(Modern, ""));
    again.game.goTo(player.checkpoint(0));
    EXPECT_EQ(again.rows(), then.board.occupancy.text());
    EXPECT_EQ(again.letter(), then.board.piece.value().letter);
    EXPECT_EQ(again.snapshot().next, then.next);
    EXPECT_EQ(again.snapshot().held, then.held);
    EXPECT_EQ(again.tally().score, then.tally.score);
}

TEST(Timeline, UndoAndRedoGoThroughEditsAndPiecesAlike) {
    GridPlayer table(practiceOf(Modern, "OI"));
    Timeline timeline(Timeline::Step::startOf(table.game.setup()));
    const auto shown = [&] {
        table.game.goTo(timeline.now().checkpoint);
        return table.rows();
    };
    Timeline::Step painted = timeline.now();
    paint(painted.checkpoint, table.game.setup().rules, Cells{{0, 0}, {1, 0}, {-1, 0}, {1, 0}, {3, 20}},
          garbageColour);
    timeline.add(painted);
    ASSERT_THAT(shown(), ElementsAre("##........"));
    timeline.follow(table.play("hard").game);

    timeline.undo(table.game);
    EXPECT_THAT(shown(), ElementsAre("##........"));
    EXPECT_EQ(table.letter(), 'O');
    timeline.undo(table.game);
    EXPECT_THAT(shown(), ElementsAre());
    EXPECT_FALSE(timeline.canUndo(table.game));
    timeline.redo();
    timeline.redo();
    EXPECT_THAT(shown(), ElementsAre("....##....", "##..##...."));
    EXPECT_EQ(table.letter(), 'I');
    timeline.restart();
    EXPECT_THAT(shown(), ElementsAre("##........"));
    timeline.follow(table.play("left hard").game);
    EXPECT_FALSE(timeline.canRedo());
}

TEST(Timeline, TheGuidePassesPagesOfCommentAndTakesUpAPageWithAFieldOfItsOwn) {
    const FumenPage title{.comment = "Title"};
    const FumenPage first{.piece = FumenPage::Piece{'O', {{4, 0}, 0}}};
    FumenPage other{.piece = first.piece};
    other.cells[FumenPage::indexOf({0, 0})] = FumenPage::grey;
    GridPlayer table(practiceOf(Modern, "OO"));
    Timeline timeline(Timeline::Step::ofPage(
        std::make_shared<const Timeline::Origin>(Timeline::Origin{table.game.setup(), {title, first, other}}),
        0));
    EXPECT_EQ(timeline.now().guidePiece(), first.piece);
    ASSERT_TRUE(timeline.follow(table.play("hard").game));
    table.game.goTo(timeline.now().checkpoint);
    EXPECT_THAT(table.rows(), ElementsAre("#........."));
    EXPECT_EQ(timeline.now().page, 2U);
}

TEST(Timeline, TheSetUpOutlastsAnyNumberOfPieces) {
    GridPlayer table(practiceOf(Modern, "T"));
    Timeline timeline(Timeline::Step::startOf(table.game.setup()));
    const Checkpoint played = table.play("hard").game.checkpoint();
    for (std::size_t step = 0; step < Timeline::maxSteps + 5; ++step)
        timeline.add({played, timeline.now().origin, 0, false});
    timeline.restart();
    EXPECT_TRUE(timeline.now().checkpoint.pile.empty());
}

TEST(Splits, TheGapIsThatOfTheLatestRowUntilTheNextIsOverdue) {
    const std::vector record{100, 200, 300};
    EXPECT_EQ(gapToRecord({}, 50, record), std::nullopt);
    EXPECT_EQ(gapToRecord({}, 130, record), 30);
    EXPECT_EQ(gapToRecord(std::vector{80}, 150, record), -20);
    EXPECT_EQ(gapToRecord(std::vector{80}, 195, record), -5);
    EXPECT_EQ(gapToRecord(std::vector{80, 190, 310}, 999, record), 10);
    EXPECT_EQ(gapToRecord(std::vector{80}, 90, {}), std::nullopt);
}

TEST(Splits, ARecordsRunHasTheTimesOfItsGame) {
    MatchSetup setup = matchOf(setupOf(Modern), {"grid"}, PlayerKind::Bot);
    setup.game.goal = Goal::Sprint;
    Match match(setup, makeTestBoard);
    std::vector<int> tens;
    while (!match.over()) {
        const int tick = match.ticks();
        match.tick();
        tens.resize(match.game().tally().lines / 10, tick);
    }
    RecordRun run(match.replay(), makeTestBoard);
    for (int frame = 0; frame < 60; ++frame)
        run.advance();
    ASSERT_EQ(tens.size(), 4U);
    EXPECT_EQ(splitsOf(run.rowTicks(), rowsPerSplit(40)), tens);
}

std::vector<Mistake> mistakesIn(const Match& match) {
    const Replay replay = match.replay();
    Review review(replay, makeTestBoard, 0);
    EXPECT_TRUE(review.done(std::chrono::minutes(5)));
    return review.mistakes();
}

TEST(Review, MarksTheOnePieceThatTheBotDidNotPlace) {
    for (const auto& [ruleset, goal] : {std::pair(Classic, Goal::Marathon), {Modern, Goal::Sprint}}) {
        MatchSetup setup = matchOf(setupOf(ruleset, "IOLJIOLJSZ"), {"grid"}, PlayerKind::Bot);
        setup.game.goal = goal;
        setup.game.maxPieces = 20;
        Match match(setup, makeTestBoard);
        while (match.game().tally().pieces < 8)
            match.tick();
        EXPECT_THAT(mistakesIn(match), testing::IsEmpty());
        match.seat({});
        press(match, Action::Clockwise);
        press(match, Action::HardDrop);
        match.seat(playersOf(setup));
        playToEnd(match);
        EXPECT_THAT(mistakesIn(match), ElementsAre(testing::Field(&Mistake::number, 8)));
    }
}

TEST(Review, NamesAMissedSpinAndShowsIt) {
    Match match(matchOf(practiceOf(Modern, "TOIJL", "####......\n###...####\n####.#####"), {"grid"},
                        PlayerKind::Person),
                makeTestBoard);
    pass(match, 7);
    press(match, Action::HardDrop, 5);
    const std::vector<Mistake> mistakes = mistakesIn(match);
    ASSERT_EQ(mistakes.size(), 1U);
    EXPECT_EQ(mistakes[0].tick, 7);
    EXPECT_EQ(mistakes[0].better.landing, (Placement{{3, 0}, 2}));
    EXPECT_EQ(mistakes[0].reasons.front(), "A T-spin for 2 rows was open.");
    press(match, Action::Undo, 1);
    EXPECT_THAT(mistakesIn(match), testing::IsEmpty());
}

TEST(Review, KeepsTheFewWorstOfABadGame) {
    Match match(matchOf(setupOf(Classic), {"grid"}, PlayerKind::Person), makeTestBoard);
    for (int piece = 0; !match.over(); ++piece) {
        for (int taps = 0; taps < 6; ++taps)
            press(match, piece % 3 == 0 ? Action::Left : piece % 3 == 1 ? Action::Right : Action::Hold);
        press(match, Action::HardDrop, 15);
    }
    const std::vector<Mistake> mistakes = mistakesIn(match);
    EXPECT_EQ(mistakes.size(), Review::maxMistakes);
    EXPECT_TRUE(std::ranges::is_sorted(mistakes, {}, &Mistake::tick));
}

} // namespace
} // namespace tumblegrid
