#pragma once

#include <chrono>
#include <thread>

namespace tumblegrid {

/// Polls until the condition holds; false if it never does. The limit is there to end a failing test,
/// and is far more than a passing one needs on a busy machine.
template <typename Condition>
[[nodiscard]] bool eventually(Condition holds, std::chrono::seconds limit = std::chrono::seconds(60)) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

} // namespace tumblegrid
