#include "libpuzzle/base/task.hpp"

#include "libpuzzle/base/parallel_for.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <stdexcept>
#include <thread>
#include <vector>

namespace tumblegrid {
namespace {

/// Runs until it is cancelled, and then sets `ended`.
Task<int> endlessTask(std::atomic<bool>& ended) {
    return Task<int>([&ended](TaskState& state) -> int {
        while (state.report(0.5))
            std::this_thread::yield();
        ended = true;
        throw Cancelled();
    });
}

TEST(BackgroundTask, GivesItsResultOnce) {
    Task<int> task([](TaskState&) { return 7; });
    EXPECT_TRUE(task.pending());
    EXPECT_EQ(task.take(), 7);
    EXPECT_FALSE(task.pending());
    EXPECT_FALSE(task.ready());
}

TEST(BackgroundTask, ReportsProgressAndPassesOnWhatItsJobThrows) {
    std::atomic<bool> ended = false;
    Task<int> task = endlessTask(ended);
    EXPECT_FALSE(task.ready());
    task.cancel();
    EXPECT_THROW(task.take(), Cancelled);
    EXPECT_EQ(task.fraction(), 0.5);
}

TEST(BackgroundTask, EndsItsJobWhenItIsReplacedOrDestroyed) {
    std::atomic<bool> first = false;
    std::atomic<bool> second = false;
    {
        Task<int> task = endlessTask(first);
        task = endlessTask(second);
        EXPECT_TRUE(first);
        EXPECT_FALSE(second);
    }
    EXPECT_TRUE(second);
}

TEST(ParallelFor, VisitsEachIndexOnceAndStopsAtAnError) {
    std::vector<int> visits(1000);
    parallelFor(visits.size(), 4, [&](std::size_t index) { ++visits[index]; });
    EXPECT_THAT(visits, testing::Each(1));

    std::atomic<int> calls = 0;
    const auto fail = [&](std::size_t) {
        ++calls;
        throw std::runtime_error("no");
    };
    EXPECT_THROW(parallelFor(1000, 4, fail), std::runtime_error);
    EXPECT_LE(calls, 4);
}

} // namespace
} // namespace tumblegrid
