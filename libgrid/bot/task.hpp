#pragma once

#include "libgrid/bot/move_source.hpp"

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <utility>

namespace tumblegrid::inline grid {

/// A job that runs on another thread while the game's clock runs, so that it never delays a frame. One job
/// runs at a time, so jobs may share their working data.
template <class Result>
class Task {
public:
    /// Queues a job, in place of any earlier one.
    void submit(std::function<Result()> job) { m_next = std::move(job); }
    bool busy() const { return m_next || m_running.valid(); }

    /// Starts the queued job if none is running. Returns the latest job's result once, when it is ready. With
    /// ClockMode::Waits the job runs within this call.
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
