#include "libpuzzle/base/shared_vector.hpp"

#include "libpuzzle/base/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace tumblegrid {
namespace {

static_assert(std::random_access_iterator<SharedVector<int>::Iterator>);

TEST(SharedVector, ActsAsAVectorAndNoChangeReachesACopy) {
    Random random(3, Stream::Player);
    std::vector<std::pair<SharedVector<int>, std::vector<int>>> pairs(1);
    for (int step = 0; step < 20'000; ++step) {
        auto& [shared, plain] = pairs[random.below(static_cast<int>(pairs.size()))];
        const int choice = random.below(1000);
        if (choice < 5) {
            plain.resize(random.below(static_cast<int>(plain.size()) + 1));
            shared.truncate(plain.size());
        } else if (choice < 200 && !plain.empty()) {
            plain.back() = shared.back() = -step;
        } else if (choice < 998) {
            plain.push_back(step);
            shared.push(step);
        } else {
            pairs.push_back(std::pair(shared, plain));
        }
    }
    EXPECT_GT(pairs.size(), 10U);
    for (const auto& [shared, plain] : pairs) {
        EXPECT_TRUE(std::ranges::equal(shared, plain));
        EXPECT_EQ(shared.empty(), plain.empty());
    }
}

TEST(SharedVector, CanBeCutToEveryLength) {
    SharedVector<int> whole;
    for (int item = 1; item <= 100; ++item)
        whole.push(item);
    for (std::size_t count = 1; count <= 101; ++count) {
        SharedVector<int> part = whole;
        part.truncate(count);
        EXPECT_EQ(part.size(), std::min(count, whole.size()));
        EXPECT_EQ(part.back(), std::ssize(part));
    }
}

} // namespace
} // namespace tumblegrid
