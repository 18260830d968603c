#include "libpuzzle/base/polygon.hpp"
#include "libpuzzle/base/random.hpp"

#include <gtest/gtest.h>

namespace tumblegrid {

TEST(Rotation, AgreesWithTheMathsLibrary) {
    Random random(1, Stream::Effects);
    for (int i = 0; i < 1000; ++i) {
        const double angle = random.between(-100, 100);
        EXPECT_NEAR(Rotation::of(angle).cos, std::cos(angle), 1e-12);
        EXPECT_NEAR(Rotation::of(angle).sin, std::sin(angle), 1e-12);
    }
}

TEST(Rotation, IsExactAtQuarterTurns) {
    EXPECT_EQ(Rotation::of(quarterTurn)({2, 1}), (Vec2{-1, 2}));
    EXPECT_EQ(Rotation::of(-3 * quarterTurn)({2, 1}), (Vec2{-1, 2}));
}

TEST(Pose, InterpolatesTheShortWayRound) {
    EXPECT_NEAR(lerp(Pose{{}, 0.1}, Pose{{}, 4 * quarterTurn - 0.1}, 0.5).angle, 0, 1e-12);
}

TEST(Polygon, MeasuresAConcaveOutline) {
    const Polygon ell{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}};
    EXPECT_DOUBLE_EQ(signedArea(ell), 3);
    EXPECT_DOUBLE_EQ(centroid(ell).x, 5.0 / 6);
    EXPECT_TRUE(contains(ell, {0.5, 1.5}));
    EXPECT_FALSE(contains(ell, {1.5, 1.5}));
    EXPECT_EQ(bounds(ell), (Rect{{0, 0}, {2, 2}}));
}

TEST(Polygon, BothSidesOfACutAddUpToTheWhole) {
    Random random(2, Stream::Effects);
    for (int i = 0; i < 500; ++i) {
        const Polygon box = transformed(corners({{-1, -2}, {1, 2}}), {{}, random.between(0, 7)});
        const double level = random.between(-3, 3);
        EXPECT_NEAR(area(clipped(box, {0, 1}, level)) + area(clipped(box, {0, -1}, -level)), 8, 1e-9);
    }
}

} // namespace tumblegrid
