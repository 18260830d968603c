#include "apps/jigsaw/what_next.hpp"

#include "apps/jigsaw/picture/built_in.hpp"
#include "apps/jigsaw/picture/codec.hpp"
#include "assets/assets.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace tumblegrid::jigsaw {
namespace {

TEST(BuiltInPictures, AreAllInASetAndTakeLittleRoom) {
    EXPECT_THAT(builtInPictures(), testing::UnorderedElementsAreArray(assets::list("pictures")));
    EXPECT_GE(builtInPictures().size(), 20U);
    std::size_t bytes = 0;
    for (const std::string& name : builtInPictures())
        bytes += builtInPicture(name).bytes.size();
    EXPECT_LT(bytes, 3'000'000U);
}

/// The number of patches, of about a thousand, in which no channel varies by as much as 20 levels.
int flatPatchesOf(const Picture& picture) {
    const int side = picture.width / 40;
    int flat = 0;
    for (int top = 0; top + side <= picture.height; top += side)
        for (int left = 0; left + side <= picture.width; left += side)
            flat += std::ranges::all_of(std::array{&Pixel::red, &Pixel::green, &Pixel::blue},
                                        [&](auto channel) {
                                            std::vector<int> levels(static_cast<std::size_t>(side) * side);
                                            for (int at = 0; at < side * side; ++at)
                                                levels[at] =
                                                    picture.at(left + at % side, top + at / side).*channel;
                                            return std::ranges::max(levels) - std::ranges::min(levels) < 20;
                                        })
                        ? 1
                        : 0;
    return flat;
}

TEST(BuiltInPictures, AtLeastEightHaveDetailInNearlyEveryOneOfAThousandPieces) {
    const auto isRich = [](const std::string& name) {
        return flatPatchesOf(decodePicture(builtInPicture(name), {.longestSide = 480})) < 15;
    };
    EXPECT_GE(std::ranges::count_if(builtInPictures(), isRich), 8);
    EXPECT_FALSE(isRich("owl"));
}

TEST(WhatNext, GrowsALittleEachTimeAndRepeatsNoPicture) {
    Suggestion now{"owl", 8};
    std::vector<SolvedTime> times;
    std::vector<int> counts;
    std::set<std::string> seen;
    while (times.size() < 12) {
        times.push_back({.count = now.pieces, .picture = now.picture});
        counts.push_back(now.pieces);
        EXPECT_TRUE(seen.insert(now.picture).second);
        EXPECT_EQ(pictureSetOf(now.picture)->forChildren, now.pieces <= 96);
        now = nextAfter({.picture = now.picture}, now.pieces, times);
    }
    EXPECT_THAT(counts, testing::ElementsAre(8, 15, 24, 48, 96, 150, 200, 300, 500, 750, 1000, 1500));
    EXPECT_EQ(nextAfter({}, 10'000, {}).pieces, 10'000);
}

TEST(WhatNext, APhotoThatIsCalledLikeABuiltInPictureDoesNotMarkIt) {
    const std::array times{SolvedTime{.title = "Fox", .count = 99, .picture = "/photos/Fox.jpg"},
                           SolvedTime{.title = "Owl", .count = 8}};
    EXPECT_EQ(largestSolved(times, "fox"), 0);
    EXPECT_EQ(largestSolved(times, "/photos/Fox.jpg"), 99);
    EXPECT_EQ(largestSolved(times, "owl"), 8);
}

TEST(DailyPuzzle, IsFrozenAndHasAnotherPictureEachDay) {
    const Day first = parseDay("2027-01-04").value();
    EXPECT_EQ(dailyPuzzle(first).picture, "alps");
    EXPECT_EQ(dailyPuzzle(first).pieces, 48);
    for (Day day = first; day < first + std::chrono::days(40); day += std::chrono::days(1)) {
        EXPECT_NE(pictureSetOf(dailyPuzzle(day).picture), nullptr);
        EXPECT_NE(dailyPuzzle(day).picture, dailyPuzzle(day + std::chrono::days(1)).picture);
    }
}

TEST(DailyPuzzle, AnotherDaysPuzzleMendsNoStreak) {
    constexpr std::int64_t noon = 1'799'064'000;
    const Day day = localDayOf(noon);
    const auto solve = [&](int ago) {
        return SolvedTime{.solvedAt = noon, .daily = formatDay(day - std::chrono::days(ago))};
    };
    EXPECT_THAT(daysSolved(std::array{solve(-1), solve(0), solve(1), solve(2)}),
                testing::ElementsAre(day - std::chrono::days(1), day));
}

} // namespace
} // namespace tumblegrid::jigsaw
