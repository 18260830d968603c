#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <stdexcept>
#include <stop_token>
#include <utility>

namespace tumblegrid::inline puzzle {

/// Thrown by work that has been asked to stop, and so has no result.
struct Cancelled : std::runtime_error {
    Cancelled() : std::runtime_error("cancelled") {}
};

/// What a Task shares with its job: the request to stop, and how much is done.
class TaskState {
public:
    std::stop_token stopToken() const { return m_stop.get_token(); }
    bool cancelled() const { return m_stop.stop_requested(); }
    void cancel() { m_stop.request_stop(); }

    /// How much of the job is done, from 0 to 1.
    double fraction() const { return m_fraction; }

    /// Records how much is done. Returns false if the job should stop.
    bool report(double fraction) {
        m_fraction = fraction;
        return !cancelled();
    }

private:
    std::stop_source m_stop;
    std::atomic<double> m_fraction = 0;
};

/// A job that runs on a thread of its own. Destroying or replacing a Task cancels the job and waits for it
/// to end, so a Task that is a member goes after the members that its job uses.
template <class Result>
class Task {
public:
    using Job = std::function<Result(TaskState&)>;

    Task() = default;
    explicit Task(Job job)
        : m_state(std::make_unique<TaskState>()),
          m_result(std::async(std::launch::async, std::move(job), std::ref(*m_state))) {}
    Task(Task&&) noexcept = default;
    Task& operator=(Task other) noexcept {
        std::swap(m_state, other.m_state);
        std::swap(m_result, other.m_result);
        return *this;
    }
    ~Task() { cancel(); }

    /// True from the start of the job until its result is taken.
    bool pending() const { return m_result.valid(); }

    /// True if take() would return at once. Waits up to `timeout` for that.
    bool ready(std::chrono::milliseconds timeout = {}) const {
        return pending() && m_result.wait_for(timeout) == std::future_status::ready;
    }

    /// Waits for the pending job, and returns its result or throws what it threw.
    Result take() { return m_result.get(); }

    /// Asks the job to stop, and does not wait for it.
    void cancel() {
        if (m_state)
            m_state->cancel();
    }
    bool cancelled() const { return m_state && m_state->cancelled(); }
    double fraction() const { return m_state ? m_state->fraction() : 0; }

private:
    std::unique_ptr<TaskState> m_state;
    std::future<Result> m_result; ///< After the state, so that the job has ended before that is destroyed.
};

} // namespace tumblegrid::inline puzzle
