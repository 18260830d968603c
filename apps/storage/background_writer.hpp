#pragma once

#include "libpuzzle/base/task.hpp"

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::inline storage {

/// Runs saves on another thread, one at a time, so that play does not wait for the disk.
class BackgroundWriter {
public:
    using Listener = std::function<void(const std::string&)>;
    /// One save. It is given a listener for notices to the player, and may throw std::runtime_error.
    using Job = std::function<void(const Listener&)>;

    /// `notify` is called on the owner's thread, with notices and failures. A failure's message starts with
    /// `heading`, and is not repeated while the same failure lasts.
    BackgroundWriter(std::string heading, Listener notify)
        : m_heading(std::move(heading)), m_notify(std::move(notify)) {}

    /// Whether a job is still running. If one has ended, this also passes on its notices and its failure.
    bool busy();
    void wait();
    /// Starts a job, after waiting for the previous one.
    void start(Job job);

    /// Whether the last job failed, of those that busy() or wait() has seen end.
    bool failed() const { return !m_failure.empty(); }

private:
    struct Result {
        std::vector<std::string> notices;
        std::string failure;
    };

    std::string m_heading;
    Listener m_notify;
    std::string m_failure;
    Task<Result> m_running;
};

} // namespace tumblegrid::inline storage
