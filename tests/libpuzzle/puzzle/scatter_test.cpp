#include "libpuzzle/base/spatial_index.hpp"
#include "libpuzzle/puzzle/scatter.hpp"

#include <gmock/gmock.h>

#include <set>

namespace tumblegrid {
namespace {

constexpr Rect frame{{0, 0}, {300, 200}};

double nearestOther(const std::vector<Vec2>& points, Vec2 point) {
    double least = 1e9;
    for (const Vec2 other : points)
        least = other == point ? least : std::min(least, distance(other, point));
    return least;
}

} // namespace

TEST(Scatter, PiecesNeverOverlapTouchTheFrameOrLeaveTheTurnedTable) {
    for (int seed = 0; seed < 120; ++seed) {
        Random random(seed, Stream::Scatter);
        const int count = 4 + seed * seed / 40;
        const double radius = 0.8 * std::sqrt(frame.width() * frame.height() / count);
        const auto [area, centres] = scatterAround(count, radius, frame, 2, random);
        ASSERT_EQ(std::ssize(centres), count);
        for (const Vec2 centre : centres) {
            ASSERT_TRUE(area.grown(-radius).contains(centre)) << seed;
            ASSERT_TRUE(isClearOf(frame, centre, radius)) << seed;
            ASSERT_GE(nearestOther(centres, centre), 2 * radius) << seed;
        }
    }
}

TEST(Scatter, CoversTheWholeTableAndShowsNoLattice) {
    Random random(1, Stream::Scatter);
    const auto [area, centres] = scatterAround(600, 8, frame, 2, random);
    std::set<std::pair<int, int>> regions;
    std::set<double> gaps;
    for (const Vec2 centre : centres) {
        const Vec2 from = centre - area.min;
        regions.emplace(6 * from.x / area.width(), 3 * from.y / area.height());
        gaps.insert(nearestOther(centres, centre));
    }
    EXPECT_EQ(regions.size(), 16U) << "the frame covers the middle two of the 18";
    // Jitter that cycled would repeat the same few gaps.
    EXPECT_GT(gaps.size(), 350U);
    EXPECT_GT(*gaps.rbegin() / *gaps.begin(), 1.35);
}

TEST(Scatter, NoDirectionStandsOutAmongNeighbours) {
    Random random(5, Stream::Scatter);
    const std::vector<Vec2> centres = scatterAround(1500, 5, frame, 2, random).centres;
    // The fourfold order of the directions between near pieces: 1 on a square lattice, 0 in a liquid.
    Vec2 order;
    int pairs = 0;
    for (const Vec2 a : centres) {
        for (const Vec2 b : centres) {
            if (a == b || distance(a, b) > 14)
                continue;
            const double angle = 4 * std::atan2(b.y - a.y, b.x - a.x);
            order += {std::cos(angle), std::sin(angle)};
            ++pairs;
        }
    }
    EXPECT_LT(length(order) / pairs, 0.1);
}

TEST(Scatter, ACrowdedAreaStillTakesEveryPiece) {
    Random random(1, Stream::Scatter);
    const auto centres = scatterWithin(50, 90, frame, [](Vec2, double) { return true; }, random);
    EXPECT_EQ(centres.size(), 50U);
    EXPECT_TRUE(std::ranges::all_of(centres, [](Vec2 centre) { return frame.contains(centre); }));
}

TEST(SpatialIndex, AgreesWithLookingAtEveryBox) {
    Random random(2, Stream::Scatter);
    const auto anyBox = [&](double most) {
        return Rect::at({random.between(-80, 380), random.between(-80, 280)},
                        {random.between(0, most), random.between(0, most)});
    };
    SpatialIndex index(200, frame, 20);
    for (int step = 0; step < 1200; ++step) {
        index.put(step % 200, anyBox(30));
        const Rect area = anyBox(90);
        std::vector<int> expected;
        for (int id = 0; id <= std::min(step, 199); ++id) {
            if (index.box(id).overlaps(area))
                expected.push_back(id);
        }
        ASSERT_THAT(index.overlapping(area), testing::UnorderedElementsAreArray(expected));
    }
}

} // namespace tumblegrid
