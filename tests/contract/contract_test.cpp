// What Game, the bot and the window may rely on, whatever the board.

#include "libgrid/board/block_files.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/contract/boards.hpp"

#include <gmock/gmock.h>

#include <set>

namespace tumblegrid {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAreArray;

constexpr Controls defaultFall{.fallSpeed = 2 * rowPerSecond};
constexpr int timeout = 30 * ticksPerSecond;

const Shape& shapeOf(char letter) {
    return *findShape(standardShapes(), letter);
}

Rules smallWell() {
    Rules rules = Rules::of(Ruleset::Classic);
    rules.width = 8;
    rules.height = 10;
    return rules;
}

/// A board and all that it has reported.
struct Bench {
    Rules rules = smallWell();
    std::unique_ptr<Board> board;
    Events events;

    explicit Bench(const BoardUnderTest& kind) : board(kind.make(rules)) {}

    BoardView view() const {
        BoardView described;
        board->describe(described);
        return described;
    }
    template <class Kind>
    std::vector<Kind> reported() const {
        std::vector<Kind> found;
        for (const Event& happened : events)
            if (const Kind* one = std::get_if<Kind>(&happened))
                found.push_back(*one);
        return found;
    }

    void setField(std::string_view rows) const {
        board->setPile(parseField(rows, "field", rules.width, rules.height));
    }
    void spawn(char letter, int turns = 0) { board->spawn(shapeOf(letter), turns, events); }
    void steer(const Intent& intent) { board->steer(intent, events); }
    void wait(int ticks, const Controls& controls = defaultFall) {
        for (int i = 0; i < ticks; ++i)
            board->step(controls, events);
    }
    void waitForRest() {
        for (int i = 0; i < timeout && !board->atRest(); ++i)
            wait(1);
        EXPECT_TRUE(board->atRest());
    }
    void drop(char letter) {
        spawn(letter);
        steer(HardDrop{});
        waitForRest();
    }

    /// And upwards, far out of the well or off the base.
    void dragLeft() {
        steer(DragTo{{-20, 30}});
        wait(ticksPerSecond);
    }

    /// One tick of a player who mashes keys.
    void mash(Random& random) {
        if (board->phase() == Phase::Ready)
            spawn("IOTLJSZ"[random.below(7)]);
        const int direction = random.below(2) * 2 - 1;
        const std::array<Intent, 4> intents{Shift{direction}, Shift{direction, true, true},
                                            Turn{1 + random.below(3)}, HardDrop{}};
        if (const int choice = random.below(24); choice < std::ssize(intents))
            steer(intents[choice]);
        wait(1, {.fallSpeed = 8 * rowPerSecond, .push = random.below(3) - 1, .twist = random.below(3) - 1});
    }
};

class Contract : public testing::TestWithParam<BoardUnderTest> {
protected:
    Bench bench{GetParam()};
    Board& board = *bench.board;
};

/// What a board with walls and rows promises besides, and what one with a stage promises in its place.
class WellContract : public Contract {};
class TowerContract : public Contract {};

TEST_P(Contract, StartsEmptyAndReady) {
    const BoardView view = bench.view();
    EXPECT_EQ(board.phase(), Phase::Ready);
    EXPECT_TRUE(board.atRest());
    EXPECT_EQ(view.traits, board.traits());
    EXPECT_EQ(view.traits.staged, GetParam().staged);
    EXPECT_EQ(view.tower.has_value(), GetParam().staged);
    EXPECT_EQ(view.width, 8);
    EXPECT_EQ(view.height, 10);
    EXPECT_TRUE(view.pile.empty());
    EXPECT_FALSE(view.piece);
    EXPECT_EQ(view.occupancy, Occupancy(8));
    EXPECT_EQ(view.rowFill, std::vector<double>(10));

    bench.steer(HardDrop{});
    bench.steer(Shift{1});
    bench.wait(5);
    EXPECT_TRUE(bench.events.empty());
}

TEST_P(Contract, SpawnsWhereTheRulesSayAndOnlyWhenReady) {
    for (const Shape& shape : standardShapes()) {
        bench.spawn(shape.letter());
        ASSERT_EQ(board.phase(), Phase::Falling);
        EXPECT_FALSE(board.atRest());
        EXPECT_EQ(board.piece()->letter, shape.letter());
        EXPECT_EQ(board.piece()->body.colour, shape.colour());
        Placement expected = bench.rules.spawn(shape);
        if (GetParam().staged)
            expected.box.y = 7; // Above the tower, which is not yet begun.
        EXPECT_EQ(board.piece()->placement, expected);
        EXPECT_EQ(bench.view().piece->body.pose, board.piece()->body.pose);
        EXPECT_THROW(bench.spawn('T'), std::logic_error);
        board.withdraw();
    }
    bench.spawn('T', 3);
    EXPECT_EQ(board.piece()->placement.turns, 3);
}

TEST_P(Contract, AWithdrawnPieceLeavesNoTrace) {
    bench.spawn('L');
    bench.wait(30);
    board.withdraw();
    EXPECT_EQ(board.phase(), Phase::Ready);
    EXPECT_FALSE(board.piece());
    EXPECT_TRUE(bench.view().pile.empty());
    EXPECT_EQ(bench.view().area.spawned, 0);
    EXPECT_TRUE(bench.reported<event::Locked>().empty());
}

TEST_P(Contract, APieceLeftAloneFallsAtTheGivenSpeedAndLocksOnce) {
    bench.spawn('O');
    const Piece start = *board.piece();
    bench.wait(2 * ticksPerSecond);
    EXPECT_EQ(board.piece()->body.id, start.body.id);
    EXPECT_NEAR(start.body.pose.position.y - board.piece()->body.pose.position.y, 4, 0.3);
    bench.waitForRest();
    const auto locks = bench.reported<event::Locked>();
    ASSERT_EQ(locks.size(), 1U);
    EXPECT_TRUE(locks[0].automatic);
    EXPECT_THAT(bench.view().occupancy.text(), ElementsAre("...##...", "...##..."));
    EXPECT_NEAR(bench.view().rowFill[0], 0.25, 0.02);
}

TEST_P(Contract, AHardDropLandsOnTheGhost) {
    bench.setField("..####..\n..####..");
    bench.spawn('T');
    const Placement ghost = nearestPlacement(shapeOf('T'), board.piece()->ghost);
    EXPECT_EQ(ghost.box, (Cell{2, 1}));
    bench.steer(HardDrop{});
    bench.waitForRest();
    const auto locks = bench.reported<event::Locked>();
    ASSERT_EQ(locks.size(), 1U);
    EXPECT_FALSE(locks[0].automatic);
    EXPECT_THAT(locks[0].cells, UnorderedElementsAreArray(cellsAt(shapeOf('T'), ghost)));
}

TEST_P(Contract, AnswersKeysInTheirDirection) {
    const bool byForce = bench.view().traits.steering == Steering::Force;
    bench.spawn('T');
    const Pose start = board.piece()->body.pose;
    bench.wait(30);
    bench.steer(Shift{1});
    bench.wait(12, {.fallSpeed = defaultFall.fallSpeed, .push = byForce ? 1 : 0});
    const double moved = board.piece()->body.pose.position.x - start.position.x;
    bench.steer(Turn{1});
    bench.wait(12, {.fallSpeed = defaultFall.fallSpeed, .twist = byForce ? 1 : 0});
    const double turned = angleBetween(start.angle, board.piece()->body.pose.angle);
    EXPECT_GT(moved, 0.05);
    EXPECT_LT(turned, -0.05);
    if (!byForce) {
        EXPECT_NEAR(moved, GetParam().staged ? TowerView::stride : 1, 0.02);
        EXPECT_NEAR(turned, -quarterTurn, 0.02);
    }
}

TEST_P(WellContract, ADraggedPieceFollowsButNeverUpOrThroughAWall) {
    bench.spawn('O');
    const double startHeight = board.piece()->body.pose.position.y;
    bench.dragLeft();
    EXPECT_NEAR(board.piece()->body.pose.position.x, 1, 0.1);
    EXPECT_LT(board.piece()->body.pose.position.y, startHeight);
}

TEST_P(WellContract, AFullRowGoesAndTheRestComesDown) {
    bench.setField("###..###");
    EXPECT_NEAR(bench.view().area.spawned, 6, 1e-6);
    bench.drop('O');
    const auto clears = bench.reported<event::RowsCleared>();
    ASSERT_EQ(clears.size(), 1U);
    EXPECT_THAT(clears[0].rows, ElementsAre(0));
    EXPECT_EQ(clears[0].chain, 0);
    EXPECT_FALSE(clears[0].perfect);
    const BoardView view = bench.view();
    EXPECT_THAT(view.occupancy.text(), ElementsAre("...##..."));
    EXPECT_NEAR(view.area.spawned, 10, 1e-6);
    EXPECT_NEAR(view.area.cleared, 8, GetParam().keepsToCells ? 1e-6 : 0.3);
}

TEST_P(Contract, TopsOutOnceWhenPiecesPileUpOrFallOff) {
    for (int piece = 0; piece < 40 && board.phase() != Phase::ToppedOut; ++piece) {
        bench.spawn('O');
        if (GetParam().staged)
            bench.dragLeft();
        bench.steer(HardDrop{});
        bench.waitForRest();
    }
    bench.wait(30);
    EXPECT_EQ(board.phase(), Phase::ToppedOut);
    EXPECT_TRUE(board.atRest());
    EXPECT_FALSE(board.piece());
    EXPECT_EQ(bench.reported<event::ToppedOut>().size(), 1U);

    bench.setField("..#.....");
    EXPECT_EQ(board.phase(), Phase::Ready);
    EXPECT_THAT(bench.view().occupancy.text(), ElementsAre("..#....."));
}

void expectSoundView(const BoardView& view) {
    double area = 0;
    std::set<std::uint32_t> ids;
    for (const Body& body : view.pile) {
        area += body.area();
        ASSERT_TRUE(ids.insert(body.id).second);
        for (const Polygon& part : body.parts())
            for (const Vec2 corner : part)
                ASSERT_TRUE(view.tower ||
                            (corner.x > -0.15 && corner.x < view.width + 0.15 && corner.y > -0.15))
                    << corner.x << ", " << corner.y;
    }
    if (view.phase != Phase::Settling) { // A rigid body is still on its way down after a hard drop.
        ASSERT_EQ(view.piece.has_value(), view.phase == Phase::Falling);
    }
    ASSERT_NEAR(view.area.present, area, 1e-6);
    ASSERT_NEAR(view.area.spawned, view.area.present + view.area.cleared + view.area.discarded, 1e-6);
}

TEST_P(Contract, UnderRandomKeysAreaAddsUpAndTwinsAgree) {
    for (const std::uint64_t seed : {1, 2}) {
        std::array twins{Bench(GetParam()), Bench(GetParam())};
        std::array keys{Random(seed, Stream::Player), Random(seed, Stream::Player)};
        for (const Bench& twin : twins)
            twin.setField("##....##\n###..###");
        for (int tick = 0; tick < 900 && twins[0].board->phase() != Phase::ToppedOut; ++tick) {
            for (const int twin : {0, 1})
                twins[twin].mash(keys[twin]);
            // Only one twin is looked at, so looking must change nothing.
            ASSERT_NO_FATAL_FAILURE(expectSoundView(twins[0].view())) << "seed " << seed << ", tick " << tick;
            ASSERT_EQ(twins[0].board->checksum(), twins[1].board->checksum());
        }
        const auto locks = static_cast<double>(twins[0].reported<event::Locked>().size());
        EXPECT_GT(locks, 2);
        EXPECT_NEAR(twins[0].view().area.spawned, 10 + 4 * locks, 1e-6);
    }
}

TEST_P(Contract, TheChecksumFollowsTheState) {
    std::set<std::uint64_t> seen{board.checksum()};
    bench.spawn('S');
    EXPECT_TRUE(seen.insert(board.checksum()).second);
    bench.wait(1);
    EXPECT_TRUE(seen.insert(board.checksum()).second);
    bench.waitForRest();
    EXPECT_TRUE(seen.insert(board.checksum()).second);
}

TEST_P(WellContract, RowsRiseUnderThePileWhichKeepsItsIds) {
    bench.setField(".OO.....\n.OO.....");
    const std::vector<Body> before = bench.view().pile;
    board.raise(std::array{7, 7, 0}, bench.events);
    for (const Body& body : before) {
        const std::vector<Body> pile = bench.view().pile;
        const auto lifted = std::ranges::find(pile, body.id, &Body::id);
        ASSERT_NE(lifted, pile.end());
        EXPECT_EQ(lifted->pose.position, (body.pose.position + Vec2{0, 3}));
    }
    ASSERT_EQ(bench.reported<event::Raised>().size(), 1U);
    EXPECT_EQ(bench.reported<event::Raised>()[0].rows, 3);

    bench.waitForRest();
    const BoardView view = bench.view();
    if (view.traits.slices) // A wider gap, or the rows would go at once.
        EXPECT_THAT(view.occupancy.text(),
                    ElementsAre(".##.....", ".##.....", "######..", "######..", "..######"));
    else
        EXPECT_THAT(view.occupancy.text(),
                    ElementsAre(".##.....", ".##.....", "#######.", "#######.", ".#######"));
    EXPECT_NEAR(view.area.spawned, view.traits.slices ? 22 : 25, 1e-6);
    EXPECT_EQ(view.area.cleared, 0);
    expectSoundView(view);

    bench.spawn('T');
    EXPECT_THROW(board.raise(std::array{0}, bench.events), std::logic_error);
}

TEST_P(WellContract, WhatStoodOverTheHoleFallsIntoItIfItIsARigidBody) {
    bench.setField("...I....\n...I....");
    board.raise(std::array{3}, bench.events);
    bench.waitForRest();
    EXPECT_EQ(bench.reported<event::RowsCleared>().empty(), !board.traits().rigidBodies);
}

TEST_P(WellContract, RowsThatFindNoRoomStayOutAndTopTheBoardOut) {
    bench.setField("####....\n####....");
    board.raise(std::vector<int>(20, 7), bench.events);
    EXPECT_EQ(board.phase(), Phase::ToppedOut);
    EXPECT_EQ(bench.reported<event::ToppedOut>().size(), 1U);
    EXPECT_EQ(bench.reported<event::Raised>().at(0).rows, bench.rules.height + bench.rules.hiddenRows - 2);
    EXPECT_EQ(bench.view().occupancy.stackHeight(), bench.rules.height + bench.rules.hiddenRows);
    expectSoundView(bench.view());
}

TEST_P(WellContract, UnderRandomKeysAndRisingRowsNothingEscapes) {
    Random random(3, Stream::Player);
    for (int tick = 0; tick < 900 && board.phase() != Phase::ToppedOut; ++tick) {
        if (board.phase() == Phase::Ready &&
            bench.reported<event::Raised>().size() < bench.reported<event::Locked>().size())
            board.raise(std::array{random.below(bench.rules.width)}, bench.events);
        bench.mash(random);
        ASSERT_NO_FATAL_FAILURE(expectSoundView(bench.view())) << "tick " << tick;
    }
    EXPECT_GT(bench.reported<event::Raised>().size(), 1U);
}

TEST_P(TowerContract, NoRowsRise) {
    EXPECT_THROW(board.raise(std::array{0}, bench.events), std::logic_error);
}

TEST_P(TowerContract, AFullRowStays) {
    bench.setField("###..###\n.##..##.\n.######.");
    bench.drop('O');
    EXPECT_TRUE(bench.reported<event::RowsCleared>().empty());
    EXPECT_EQ(bench.view().area.cleared, 0);
    EXPECT_NEAR(bench.view().area.present, 20, 1e-6);
    EXPECT_NEAR(bench.view().tower->top, 3, 0.1);
}

TEST_P(TowerContract, APieceDraggedOffTheBaseIsLostAndCostsALife) {
    const int lives = bench.view().tower->lives;
    bench.spawn('O');
    const double startHeight = board.piece()->body.pose.position.y;
    bench.dragLeft();
    EXPECT_LT(board.piece()->body.pose.position.x, 0);
    EXPECT_LT(board.piece()->body.pose.position.y, startHeight);
    bench.steer(HardDrop{});
    bench.wait(3 * ticksPerSecond);
    EXPECT_EQ(bench.reported<event::PieceLost>().size(), 1U);
    EXPECT_EQ(bench.view().tower->lives, lives - 1);
    EXPECT_NEAR(bench.view().area.discarded, 4, 1e-6);
    EXPECT_EQ(board.phase(), Phase::Ready);
}

std::vector<BoardUnderTest> boardsThatAre(bool staged) {
    std::vector<BoardUnderTest> boards = boardsUnderTest();
    std::erase_if(boards, [&](const BoardUnderTest& board) { return board.staged != staged; });
    return boards;
}

std::string boardNameOf(const testing::TestParamInfo<BoardUnderTest>& board) {
    return board.param.name;
}

INSTANTIATE_TEST_SUITE_P(Boards, Contract, testing::ValuesIn(boardsUnderTest()), boardNameOf);
INSTANTIATE_TEST_SUITE_P(Boards, WellContract, testing::ValuesIn(boardsThatAre(false)), boardNameOf);
INSTANTIATE_TEST_SUITE_P(Boards, TowerContract, testing::ValuesIn(boardsThatAre(true)), boardNameOf);

} // namespace
} // namespace tumblegrid
