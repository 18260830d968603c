#pragma once

#include "libgrid/bot/move_source.hpp"

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <utility>

namespace tumblegrid::inline grid {

/// Thinking that is done on another thread while the clock runs, so that it never delays a frame.
/// One job runs at a time, so jobs may share what they think with.
template <class Result>
class Task {
public:
    /// In place of any earlier job.
    void order(std::function<Result()> job) { m_next = std::move(job); }
    bool busy() const { return m_next || m_running.valid(); }

    /// That of the last job, once.
    std::optional<Result> result(ClockMode clock) {
        if (m_running.valid()) {
            if (m_running.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
                return std::nullopt;
            if (Result finished = m_running.get(); !m_next)
                return std::optional<Result>(std::in_place, std::move(finished));
        }
        if (m_next && clock == ClockMode::Waits)
            return std::optional<Result>(std::in_place, std::exchange(m_next, {})());
        if (m_next)
            m_running = std::async(std::launch::async, std::exchange(m_next, {}));
        return std::nullopt;
    }

private:
    std::function<Result()> m_next;
    std::future<Result> m_running;
};

} // namespace tumblegrid::inline grid
