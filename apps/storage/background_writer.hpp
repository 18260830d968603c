#pragma once

#include <functional>
#include <future>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::inline storage {

/// Runs saves on another thread, one at a time, so that play does not wait for the disk.
class BackgroundWriter {
public:
    using Listener = std::function<void(const std::string&)>;
    /// It is given a listener for what the player should be told, and may throw std::runtime_error.
    using Job = std::function<void(const Listener&)>;

    /// `tell` is called on the owner's thread. A failure is told after `heading`, once for as long as it
    /// lasts.
    BackgroundWriter(std::string heading, Listener tell)
        : m_heading(std::move(heading)), m_tell(std::move(tell)) {}

    /// Also passes on the news of a job that has ended.
    bool busy();
    void wait();
    /// Waits for the job before it.
    void start(Job job);

    /// Of the last job that has been seen to end.
    bool failed() const { return !m_failure.empty(); }

private:
    struct Result {
        std::vector<std::string> notices;
        std::string failure;
    };

    std::string m_heading;
    Listener m_tell;
    std::string m_failure;
    std::future<Result> m_running;
};

} // namespace tumblegrid::inline storage
