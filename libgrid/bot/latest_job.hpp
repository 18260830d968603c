#pragma once

#include "libgrid/bot/move_source.hpp"
#include "libpuzzle/base/task.hpp"

#include <functional>
#include <optional>
#include <utility>

namespace tumblegrid::inline grid {

/// Runs the latest of a series of jobs as a Task while the game's clock runs, so that no job delays a frame.
/// One job runs at a time, so jobs may share their working data.
template <class Result>
class LatestJob {
public:
    /// Queues a job, in place of any earlier one.
    void submit(std::function<Result()> job) { m_next = std::move(job); }
    bool busy() const { return m_next || m_running.pending(); }

    /// Starts the queued job if none is running. Returns the latest job's result once, when it is ready. With
    /// ClockMode::Waits the job runs within this call.
    std::optional<Result> result(ClockMode clock) {
        if (m_running.pending()) {
            if (!m_running.ready())
                return std::nullopt;
            if (Result finished = m_running.take(); !m_next)
                return std::optional<Result>(std::in_place, std::move(finished));
        }
        if (m_next && clock == ClockMode::Waits)
            return std::optional<Result>(std::in_place, std::exchange(m_next, {})());
        if (m_next)
            m_running = Task<Result>([job = std::exchange(m_next, {})](TaskState&) { return job(); });
        return std::nullopt;
    }

private:
    std::function<Result()> m_next;
    Task<Result> m_running;
};

} // namespace tumblegrid::inline grid
