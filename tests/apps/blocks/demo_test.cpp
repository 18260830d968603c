#include "apps/blocks/view/demo.hpp"

#include "libgrid/board/block_files.hpp"
#include "libphysics/backends/backends.hpp"

#include <gtest/gtest.h>

#include <cstdint>

namespace tumblegrid::blocks {
namespace {

TEST(Demo, OfSharedKeysHasOneSetOfKeysAndSoonParts) {
    if (physics::makeBackends().dynamic().empty())
        GTEST_SKIP() << "this build has no engine with dynamics";
    for (const char* right : {"physics:free", "physics:snap"})
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            MatchSetup setup{.game = {.shapes = standardShapes(), .seed = seed, .maxPieces = 18},
                             .sides = {Side{}, Side{parseBoardChoice(right)}},
                             .sharedKeys = true};
            setup.sides[1].board.control = Steering::Steps;
            Match match = demoMatchOf(setup);
            while (!match.over() && match.partings().empty())
                match.tick();
            EXPECT_TRUE(match.setup().traits().sharesKeys);
            EXPECT_EQ(match.game(0).tally().keys, match.game(1).tally().keys);
            EXPECT_FALSE(match.partings().empty()) << right << " " << seed;
        }
}

} // namespace
} // namespace tumblegrid::blocks
