#include "libpuzzle/puzzle/drag.hpp"
#include "libpuzzle/puzzle/shuffle.hpp"
#include "libpuzzle/puzzle/snap.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>

namespace tumblegrid {

TEST(Drag, KeepsTheGrabOffset) {
    const Drag drag({10, 10}, {13, 8});
    EXPECT_EQ(drag.target({13, 8}), (Vec2{10, 10}));
    EXPECT_EQ(drag.target({20, 20}), (Vec2{17, 22}));
}

TEST(Drag, VelocityIsCapped) {
    EXPECT_EQ(dragVelocity({}, {1, 0}, 0.5, 10), (Vec2{2, 0}));
    EXPECT_EQ(dragVelocity({}, {0, 64}, 0.5, 8), (Vec2{0, 8}));
}

TEST(Snap, TakesTheNearestValidTargetInReach) {
    const std::array targets{1, 4, 5, 9};
    const auto away = [](int target) { return std::abs(target - 4.2); };
    EXPECT_EQ(snap(targets, 2, away, [](int) { return true; }), 4);
    EXPECT_EQ(snap(targets, 2, away, [](int target) { return target != 4; }), 5);
    EXPECT_EQ(snap(targets, 2, away, [](int target) { return target == 9; }), std::nullopt);
}

TEST(Shuffle, EveryOrderIsEquallyLikelyAndAnItemCanKeepItsSlot) {
    Random random(3, Stream::Scatter);
    std::map<std::array<int, 3>, int> counts;
    for (int i = 0; i < 6000; ++i) {
        std::array items{0, 1, 2};
        shuffle(items, random);
        ++counts[items];
    }
    ASSERT_EQ(counts.size(), 6U);
    for (const auto& [order, count] : counts)
        EXPECT_NEAR(count, 1000, 120);
}

TEST(Random, StreamsOfOneSeedDiffer) {
    EXPECT_NE(Random(1, Stream::Pieces).next(), Random(1, Stream::Effects).next());
    EXPECT_NE(Random(1, Stream::Garbage).next(), Random(2, Stream::Pieces).next());
}

} // namespace tumblegrid
