#pragma once

#include <string>

namespace tumblegrid::inline platform {

/// A progress bar on standard error, shown only if that is a terminal. The destructor erases it.
class ProgressBar {
public:
    /// `things` are what it counts, such as "games".
    explicit ProgressBar(std::string things);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// `total` is at least 1.
    void operator()(int finished, int total) const;

private:
    std::string m_things;
    bool m_isTerminal;
};

} // namespace tumblegrid::inline platform
