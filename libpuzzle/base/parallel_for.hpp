#pragma once

#include "libpuzzle/base/task.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <vector>

namespace tumblegrid::inline puzzle {

/// Calls `work` with each index below `count`, on up to `threads` threads, this one included, and waits for
/// them all. If a call throws, no more are begun, and the exception is passed on.
inline void parallelFor(std::size_t count, std::size_t threads,
                        const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<Task<void>> workers;
    for (std::size_t started = 1; started < std::min(count, threads); ++started)
        workers.emplace_back([&](TaskState&) { takeTurns(); });
    takeTurns();
    for (Task<void>& worker : workers)
        worker.take();
}

} // namespace tumblegrid::inline puzzle
