#include "libgrid/board/balance.hpp"
#include "libgrid/board/moves.hpp"
#include "libgrid/bot/attack_search.hpp"
#include "libgrid/bot/route.hpp"
#include "libgrid/bot/stack.hpp"
#include "tests/libgrid/bot/puzzles.hpp"
#include "tests/support/grid/lattice_game.hpp"

#include <gtest/gtest.h>

#include <chrono>
#include <stop_token>

namespace tumblegrid {
namespace {

Position modernPosition(const Rows& rows, const std::string& queue) {
    return {{.canHold = true}, Rules::of(Ruleset::Modern), standardShapes(), occupancyOf(rows), queue};
}

Plan bestPlan(const Position& position, const SearchLimits& limits = {.nodes = 2000}) {
    return AttackSearch().rank(position, limits).at(0);
}

int rowsClearedBy(const Plan& plan, const Position& position) {
    return Stack(position.field).play(*findShape(position.shapes, plan.letter), plan.landing);
}

Placement entryOf(const Position& position, const Shape& shape) {
    const Placement at = position.rules.spawn(shape);
    return position.rules.spawnAbove && position.field.fits(shape, at.moved(oneDown)) ? at.moved(oneDown)
                                                                                      : at;
}

Position randomPosition(Random& random) {
    const Puzzle puzzle = randomPuzzle(random, random.below(8) == 0 ? maxFieldHeight : 20);
    Position position{{},
                      puzzle.rules,
                      standardShapes(),
                      puzzle.field,
                      {random.below(2) == 0 ? 'T' : puzzle.shape.letter()}};
    position.canHold = puzzle.rules.hold && random.below(4) > 0;
    position.table = random.below(2) == 0 ? AttackTable::Standard : AttackTable::Multiplier;
    position.streak = random.below(4);
    position.waiting = random.below(2) * random.below(30);
    position.rivalLoad = random.below(30);
    if (puzzle.shape.letter() == 'X')
        position.shapes.push_back(puzzle.shape);
    const auto anyLetter = [&] {
        return position.shapes[random.below(static_cast<int>(position.shapes.size()))].letter();
    };
    for (int previews = random.below(6); previews > 0; --previews)
        position.queue += anyLetter();
    if (position.rules.hold && random.below(2) == 0)
        position.held = anyLetter();
    const Placement moved{{random.below(position.rules.width), random.below(position.rules.height)},
                          random.below(4)};
    if (position.field.fits(*findShape(position.shapes, position.queue.front()), moved))
        position.at = moved;
    return position;
}

TEST(AttackSearch, EveryPlanCanBePlayed) {
    Random random(1, Stream::Player);
    int spins = 0;
    for (int round = 0; round < 600; ++round) {
        SCOPED_TRACE(round);
        const Position position = randomPosition(random);
        const SearchLimits limits{.nodes = 600, .spins = round % 4 != 0, .dropsOnly = round % 5 == 0};
        const std::vector<Plan> plans = AttackSearch().rank(position, limits);
        for (const Plan& plan : plans) {
            const char swapped = position.held != 0 ? position.held : position.queue[1];
            ASSERT_EQ(plan.letter, plan.hold ? swapped : position.queue[0]);
            ASSERT_TRUE(position.canHold || !plan.hold);
            ASSERT_TRUE(limits.spins || plan.spin == Spin::None);
            spins += plan.spin != Spin::None ? 1 : 0;
            // A route is slow to find, so most plain moves go unchecked.
            if (plan.spin == Spin::None && &plan != plans.data() && random.below(20) > 0)
                continue;
            const Shape& shape = *findShape(position.shapes, plan.letter);
            const Placement from = !plan.hold && position.at ? *position.at : entryOf(position, shape);
            ASSERT_TRUE(findRoute(position.rules, position.field, shape, from, plan.landing, plan.spin));
            if (limits.dropsOnly) {
                const auto fits = [&](Placement at) { return position.field.fits(shape, at); };
                ASSERT_EQ(slid(plan.landing.moved({0, maxFieldHeight}), oneDown, fits), plan.landing);
                ASSERT_TRUE(balancesOn(position.field, cellsAt(shape, plan.landing)));
            }
        }
    }
    EXPECT_GT(spins, 50);
}

TEST(AttackSearch, PlansTheSameWithAnyInstructions) {
    AttackSearch portable(tactics::tunedWeights, Instructions::Portable);
    AttackSearch best;
    LatticeGame game(1);
    while (game.pieces() < 60) {
        const std::vector<Plan> plans = best.rank(game.position(), {.nodes = 1000});
        ASSERT_TRUE(std::ranges::equal(
            plans, portable.rank(game.position(), {.nodes = 1000}),
            [](Plan a, Plan b) { return a.hold == b.hold && a.landing == b.landing && a.spin == b.spin; }))
            << "piece " << game.pieces();
        game.play(plans.at(0));
        game.receive(game.pieces() % 10 == 0 ? 4 : 0);
    }
}

TEST(AttackSearch, LooksNoFurtherThanTheFirstMoveOnceCalledOff) {
    std::stop_source source;
    source.request_stop();
    AttackSearch attackSearch;
    int rethought = 0;
    for (LatticeGame game(1); game.pieces() < 20; game.play(attackSearch, {.nodes = 400})) {
        const Placement glance = bestPlan(game.position(), {.nodes = 0}).landing;
        EXPECT_EQ(bestPlan(game.position(), {.nodes = 2000, .stop = source.get_token()}).landing, glance);
        rethought += bestPlan(game.position()).landing != glance ? 1 : 0;
    }
    EXPECT_GT(rethought, 0);
}

TEST(AttackSearch, TakesTheTFromHoldForATriple) {
    Position position = modernPosition(
        {"##........", "#.........", "#.########", "#..#######", "#.########", "########.#"}, "O");
    position.held = 'T';
    const Plan plan = bestPlan(position);
    EXPECT_TRUE(plan.hold);
    EXPECT_EQ(plan.spin, Spin::Full);
    EXPECT_EQ(rowsClearedBy(plan, position), 3);
}

TEST(AttackSearch, FindsAPerfectClearThreePiecesAway) {
    Position position = modernPosition({"......####", "......####"}, "JOJS");
    for (int piece = 0; piece < 3; ++piece) {
        position.canHold = false;
        const Plan plan = bestPlan(position, {.nodes = 5000});
        Stack stack(position.field);
        stack.play(*findShape(position.shapes, plan.letter), plan.landing);
        position.field = stack.field;
        position.queue.erase(0, 1);
    }
    EXPECT_EQ(position.field.stackHeight(), 0);
}

TEST(AttackSearch, ClearsSoonerToKeepGarbageOut) {
    AttackSearch attackSearch;
    int calm = 0;
    int threatened = 0;
    for (LatticeGame game(1); game.pieces() < 100; game.play(attackSearch, {.nodes = 400})) {
        Position position = game.position();
        const auto clears = [&] {
            return rowsClearedBy(bestPlan(position, {.nodes = 400}), position) > 0 ? 1 : 0;
        };
        calm += clears();
        position.waiting = 14;
        threatened += clears();
    }
    EXPECT_GT(threatened, calm + 10);
}

TEST(AttackSearch, HasNoPlanForAPieceThatCannotAppear) {
    EXPECT_TRUE(AttackSearch().rank(modernPosition(Rows(22, ".#########"), "TO"), {.nodes = 100}).empty());
}

TEST(AttackSearch, AttacksMoreWithMoreNodes) {
    double before = 0.2;
    for (const int nodes : {50, 400, 3000}) {
        AttackSearch attackSearch;
        const LatticeGame game = playAlone(attackSearch, {.nodes = nodes}, 1, 200);
        EXPECT_FALSE(game.lost()) << nodes;
        EXPECT_GT(game.attackAPiece(), before) << nodes;
        before = game.attackAPiece();
    }
    EXPECT_GT(before, 0.7);
}

TEST(AttackSearch, SurvivesOnLittleThought) {
    for (const Ruleset ruleset : {Ruleset::Classic, Ruleset::Modern})
        for (const SearchLimits& limits : {SearchLimits{.nodes = 50, .previews = 0},
                                           SearchLimits{.nodes = 200, .previews = 1, .spins = false},
                                           SearchLimits{.nodes = 200, .dropsOnly = true}}) {
            AttackSearch attackSearch;
            EXPECT_FALSE(playAlone(attackSearch, limits, 1, 200, Rules::of(ruleset)).lost())
                << limits.previews;
        }
}

TEST(AttackSearch, ATimeTakesThePlaceOfTheNodes) {
    AttackSearch attackSearch;
    for (LatticeGame game(1); game.pieces() < 20; game.play(attackSearch, {.nodes = 400}))
        EXPECT_EQ(bestPlan(game.position(), {.nodes = 2000, .time = std::chrono::microseconds(0)}).landing,
                  bestPlan(game.position(), {.nodes = 0}).landing);
}

} // namespace
} // namespace tumblegrid
