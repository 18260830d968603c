#pragma once

#include "libpuzzle/base/task.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <vector>

namespace tumblegrid::inline puzzle {

/// Calls `work` with each index below `count`, on up to `threads` threads, and waits for them all. If a call
/// throws, no more are begun, and the exception is passed on.
inline void parallelFor(std::size_t count, std::size_t threads,
                        const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<Task<void>> workers(std::min(count, threads));
    for (Task<void>& worker : workers)
        worker = Task<void>([&](TaskState&) {
            try {
                for (std::size_t index = next++; index < count; index = next++)
                    work(index);
            } catch (...) {
                next = count;
                throw;
            }
        });
    for (Task<void>& worker : workers)
        worker.take();
}

} // namespace tumblegrid::inline puzzle
