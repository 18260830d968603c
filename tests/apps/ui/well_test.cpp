#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/view/backdrop.hpp"
#include "apps/blocks/view/row_gauge.hpp"
#include "apps/blocks/view/top_out_warning.hpp"
#include "apps/ui/render/outline.hpp"
#include "apps/ui/render/tile_art.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/board/joined_cells.hpp"
#include "libgrid/game/game.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/board/slicing.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::blocks {
namespace {

Theme midnightTheme() {
    return Theme::named("midnight", false);
}

TEST(Outline, OfAnySlicedPieceIsOneLoopAroundItsAreaAndKnowsItsCuts) {
    Random random(1, Stream::Effects);
    for (int trial = 0; trial < 30; ++trial)
        for (const Shape& shape : standardShapes()) {
            const Body body{.pose = {{0, random.between(-1, 2)}, random.between(0.1, 1.4)},
                            .form = formOf(shape)};
            for (const Form& fragment : physics::sliceRows(body, std::array{0}).fragments) {
                const std::vector<OutlineLoop> loops = outlineAround(*fragment);
                ASSERT_EQ(loops.size(), 1);
                Polygon points;
                for (const OutlineEdge& edge : loops.front()) {
                    points.push_back(edge.from);
                    const double y = body.pose.toWorld(lerp(edge.from, edge.to, 0.5)).y;
                    if (distance(edge.from, edge.to) > 0.05) {
                        EXPECT_EQ(edge.cut, std::min(std::abs(y), std::abs(y - 1)) < 1e-9);
                    }
                }
                EXPECT_NEAR(signedArea(points), Body{.form = fragment}.area(), 0.01);
            }
        }
}

TEST(Outline, StaysWholeWhereACutGrazesTheTilesAsItDoesInATidyPile) {
    Random random(2, Stream::Effects);
    for (int trial = 0; trial < 600; ++trial)
        for (const Shape& shape : standardShapes()) {
            const double slack = std::pow(10, random.between(-4, -1.5));
            Body body{.pose = {{}, trial % 4 * quarterTurn + random.between(-slack, slack)},
                      .form = formOf(shape)};
            body.pose.position.y = 0.5 - body.pose.toWorld(body.form->at(trial / 4 % 4).centre).y +
                                   random.between(-slack, slack);
            for (const Form& fragment : physics::sliceRows(body, std::array{0}).fragments) {
                double enclosed = 0;
                for (const OutlineLoop& loop : outlineAround(*fragment))
                    for (std::size_t index = 0; index < loop.size(); ++index) {
                        const Vec2 next = loop[(index + 1) % loop.size()].from;
                        ASSERT_LT(distance(loop[index].to, next), 0.02) << trial << ' ' << slack;
                        enclosed += cross(loop[index].from, next) / 2;
                    }
                ASSERT_NEAR(enclosed, Body{.form = fragment}.area(), 0.02) << trial;
            }
        }
}

TEST(Outline, TilesThatMeetAtACornerKeepTheirOwn) {
    EXPECT_THAT(outlineAround(std::array{Tile::whole({0, 0}), Tile::whole({1, 1})}),
                testing::ElementsAre(testing::SizeIs(4), testing::SizeIs(4)));
}

TEST(Bevel, IsLitFromOverheadInEveryPalette) {
    for (const bool colourBlind : {false, true})
        for (const Rgba face : Theme::named("midnight", colourBlind).pieces) {
            EXPECT_GT(bevelColour(face, {0, 1}).g, face.g);
            EXPECT_LT(bevelColour(face, {0, -1}).g, face.g);
        }
}

TEST(JoinedCells, KeepTouchingPiecesOfOneColourApartThroughAnUndo) {
    const Rules rules = Rules::of(Ruleset::Modern);
    Game game({.rules = rules, .shapes = standardShapes(), .goal = Goal::Practice, .queue = "OOO"},
              makeBoard({}, rules));
    const auto press = [&](Action action) {
        game.apply(Input::press(action));
        game.apply(Input::release(action));
        for (int tick = 0; tick < ticksPerSecond / 2; ++tick)
            game.tick();
        Snapshot now;
        game.describe(now);
        std::vector<double> areas;
        for (const Body& body : joinedCells(now.board.pile))
            areas.push_back(body.area());
        return areas;
    };
    press(Action::HardDrop);
    press(Action::HardDrop);
    EXPECT_THAT(press(Action::HardDrop), testing::ElementsAre(4, 4, 4));
    EXPECT_THAT(press(Action::Undo), testing::ElementsAre(4, 4));
}

RowGauge gaugeAt(double fill) {
    return RowGauge::of({.width = 18, .rowFill = {fill}, .clearAt = 0.81}, 0);
}

TEST(RowGauge, CountsWhatIsMissingAndIsFullOnlyWhenTheRowGoes) {
    using enum RowGauge::State;
    EXPECT_EQ(gaugeAt(0).missing, 15);
    EXPECT_EQ(gaugeAt(11.0 / 18).state, Far);
    EXPECT_EQ(gaugeAt(12.0 / 18).state, Near);
    EXPECT_EQ(gaugeAt(12.0 / 18).missing, 3);
    for (const double fill : {14.0 / 18, 0.798, 0.8099}) {
        EXPECT_EQ(gaugeAt(fill).state, Brink);
        EXPECT_EQ(gaugeAt(fill).missing, 1);
        EXPECT_LE(gaugeAt(fill).length, 0.8);
    }
    EXPECT_EQ(RowGauge::of({.width = 18, .rowFill = {0}, .clearAt = 0.81, .clearingRows = {0}}, 0).length, 1);
}

/// What is heard in ten seconds with a pile of that height in a well of 20 rows.
std::vector<Sound> warningsAt(int stackHeight, double danger = 0, bool paused = false) {
    Snapshot now{.board = {.width = 10, .height = 20, .occupancy = Occupancy(10), .danger = danger}};
    now.board.occupancy.fill({0, stackHeight - 1});
    Siren siren;
    std::vector<Sound> heard;
    for (int frame = 0; frame < 10 * ticksPerSecond; ++frame) {
        now.tally.ticks = paused ? 0 : frame;
        if (const std::optional<Cue> cue = siren.update(now))
            heard.push_back(cue->sound);
    }
    return heard;
}

TEST(Siren, QuickensAsThePileRisesAndTheTimeRunsOut) {
    EXPECT_THAT(warningsAt(15), testing::IsEmpty());
    EXPECT_EQ(warningsAt(16).at(0), Sound::Heartbeat);
    EXPECT_GT(warningsAt(20).size(), warningsAt(16).size());
    EXPECT_EQ(warningsAt(20, 0.1).at(0), Sound::Alarm);
    EXPECT_GT(warningsAt(20, 0.9).size(), warningsAt(20, 0.1).size());
    EXPECT_EQ(warningsAt(20, 0.5, true).size(), 1);
}

WellEffects effectsOf(const grid::Event& happened, bool calm = false) {
    WellEffects effects;
    effects.onEvents({.events = {happened}}, {.width = 6, .height = 20, .traits = {.rigidBodies = true}},
                     midnightTheme(), calm);
    return effects;
}

TEST(WellEffects, StayInTheWellAndComeToAnEnd) {
    for (const grid::Event& happened :
         Events{event::Impact{{0, 0}, 60}, event::Impact{{6, 0}, 60}, event::RowsCleared{{0, 1, 2, 3}}}) {
        WellEffects effects = effectsOf(happened);
        EXPECT_FALSE(effects.particles().all().empty());
        for (int tick = 0; tick < ticksPerSecond; ++tick) {
            effects.update(tickSeconds);
            for (const Particle& particle : effects.particles().all())
                ASSERT_TRUE(
                    Rect({{0, 0}, {6, 20}}).grown(1e-9 - particle.size / 2).contains(particle.position));
        }
        EXPECT_FALSE(effects.active());
        EXPECT_EQ(length(effects.shake()), 0);
    }
}

TEST(WellEffects, FollowTheForceOfAnImpact) {
    const auto landingAt = [](double speed) { return effectsOf(event::Impact{{3, 0}, speed}); };
    EXPECT_FALSE(landingAt(1).active());
    EXPECT_EQ(length(landingAt(5).shake()), 0);
    EXPECT_GT(length(landingAt(25).shake()), length(landingAt(12).shake()));
    EXPECT_GT(landingAt(25).particles().all().size(), landingAt(5).particles().all().size());
}

TEST(WellEffects, AreStillUnderReducedMotion) {
    WellEffects effects = effectsOf(event::RowsCleared{{0, 1, 2, 3}}, true);
    EXPECT_FALSE(effects.active());
    const double pulse = effects.pulse();
    effects.update(0.1);
    EXPECT_EQ(effects.pulse(), pulse);
}

TEST(Backdrop, TumblesUnlessCalmAndThenRests) {
    if (physics::makeBackends().dynamic().empty())
        GTEST_SKIP() << "nothing tumbles in this build";
    Backdrop backdrop;
    const double angle = backdrop.view().pile.at(8).pose.angle;
    backdrop.update(0.2, midnightTheme(), true);
    EXPECT_FALSE(backdrop.moving());
    EXPECT_EQ(backdrop.view().pile.at(8).pose.angle, angle);
    backdrop.update(0.2, midnightTheme(), false);
    EXPECT_TRUE(backdrop.moving());
    EXPECT_NE(backdrop.view().pile.at(8).pose.angle, angle);
    for (int step = 0; step < 45; ++step)
        backdrop.update(0.2, midnightTheme(), false);
    EXPECT_FALSE(backdrop.moving());
}

} // namespace
} // namespace tumblegrid::blocks
