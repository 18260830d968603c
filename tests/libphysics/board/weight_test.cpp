// A snap pile carries weight.

#include "libgrid/board/tipping.hpp"
#include "libphysics/board/lattice.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/libphysics/board/well.hpp"

#include <bit>

namespace tumblegrid::physics::test {
namespace {

class Weight : public WellTest {
protected:
    /// Steers the next piece, and returns what its ghost then warns of.
    Fall aim(std::string_view keys) {
        waitForPiece();
        tap(keys);
        FallForecast forecast;
        forecast.update(view());
        return forecast.fall();
    }

    void drop() {
        tap("!");
        waitForLock();
        waitUntil([&] { return game->hasPiece() || game->ending(); });
    }

    /// A bar on a square, and two more squares that step out over its end.
    void buildSteps() {
        start("OIOO");
        for (const std::string_view keys : {"", "", ">"}) {
            EXPECT_TRUE(aim(keys).empty());
            drop();
        }
    }
};

TEST_P(Weight, TheGhostWarnsOfADropThatTopplesThePile) {
    buildSteps();
    const Fall warning = aim(">>");
    EXPECT_EQ(tipOf(warning).value().direction, 1);
    drop();
    EXPECT_EQ(seen<event::Toppled>().at(0).pieces, std::ssize(warning));
    EXPECT_GT(warning.size(), 1U);
    EXPECT_LT(rows().size(), 7U);
    EXPECT_EQ(view().area.present, 16);
    EXPECT_TRUE(Loads(settings.rules.width, view().pile).fall().empty());
}

TEST_P(Weight, UnderTheOldRulesThePileStaysFrozen) {
    settings.rules.bearsLoad = false;
    buildSteps();
    aim(">>");
    drop();
    EXPECT_EQ(rows().size(), 7U);
    EXPECT_TRUE(seen<event::Toppled>().empty());
}

TEST_P(Weight, ARowThatAToppleFillsIsAChain) {
    start("O", "...TT...\n........\n###..###");
    EXPECT_EQ(aim("").size(), 2U) << "a starting field may hang in the air, until something lands on it";
    drop();
    ASSERT_FALSE(seen<event::Toppled>().empty());
    EXPECT_EQ(seen<event::RowsCleared>().at(0).chain, 1);
}

TEST_P(Weight, AGameThatWasSavedInMidFallFallsOn) {
    buildSteps();
    aim(">>");
    tap("!");
    waitForLock();
    for (int tick = 0; tick < 60; tick += 12, wait(12)) {
        PhysicsBoard resumed(settings);
        resumed.restore({.last = view()}, nullptr);
        Events events;
        for (int step = 0; step < 600 && !resumed.atRest(); ++step)
            resumed.step({}, events);
        BoardView rest;
        resumed.describe(rest);
        EXPECT_EQ(rest.phase, Phase::Ready);
        EXPECT_EQ(rest.area.present, 16);
        EXPECT_TRUE(Loads(rest.width, rest.pile).fall().empty()) << "saved at tick " << tick;
    }
}

TEST_P(Weight, CarelessDropsDoWhatTheGhostSaid) {
    int warnings = 0;
    int falseWarnings = 0;
    int safeDrops = 0;
    int surprises = 0;
    for (std::uint64_t seed = 101; seed <= 106; ++seed) {
        Random random(seed, Stream::Player);
        std::string queue;
        std::generate_n(std::back_inserter(queue), 30, [&] { return "IOTLJSZ"[random.below(7)]; });
        for (start(queue); !game->ending() && game->tally().lines == 0;) {
            const std::string turns(random.below(4), 'x');
            const int shift = random.below(11) - 5;
            const bool falls = !aim(turns + std::string(std::abs(shift), shift < 0 ? '<' : '>')).empty();
            const BoardView before = view();
            Occupancy asOnTheGrid = before.occupancy;
            occupy(asOnTheGrid, {.pose = piece().ghost, .form = piece().body.form});
            const std::size_t topples = seen<event::Toppled>().size();
            drop();
            if (game->ending() || game->tally().lines > 0)
                break;

            const BoardView after = view();
            int cells = 0;
            for (int y = 0; y < Occupancy::maxRows; ++y)
                cells += std::popcount(after.occupancy.row(y));
            ASSERT_EQ(cells, 4 * game->tally().pieces) << "no two bodies share a cell";
            if (falls || tipOf(before)) {
                ++warnings;
                falseWarnings += after.occupancy == asOnTheGrid ? 1 : 0;
            } else {
                ++safeDrops;
                surprises += after.occupancy != asOnTheGrid ? 1 : 0;
            }
            if (seen<event::Toppled>().size() == topples) {
                ASSERT_TRUE(std::ranges::equal(before.pile, std::span(after.pile).first(before.pile.size()),
                                               {}, &Body::pose, &Body::pose));
            }
        }
    }
    EXPECT_GT(std::min(warnings, safeDrops), 40);
    EXPECT_LE(falseWarnings, warnings / 20);
    EXPECT_LE(surprises, safeDrops / 20);
}

RUN_ON_BACKENDS(Weight, true);

} // namespace
} // namespace tumblegrid::physics::test
