#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace tumblegrid::inline ui {

/// Keeps the file of --state current, at most ten times a second. Times are in seconds.
class StateFile {
public:
    /// With an empty path it does nothing.
    explicit StateFile(std::filesystem::path path) : m_path(std::move(path)) {}

    void markStale() { m_stale = true; }
    std::optional<double> nextWrite() const {
        return !m_path.empty() && m_stale ? std::optional(m_notBefore) : std::nullopt;
    }
    bool due(double now) const { return nextWrite() && now >= m_notBefore; }

    /// Writes the summary if it has changed. Throws std::runtime_error.
    void write(const std::function<std::string()>& summary, double now);

private:
    std::filesystem::path m_path;
    std::size_t m_writtenHash = 0;
    bool m_stale = false;
    double m_notBefore = 0;
};

} // namespace tumblegrid::inline ui
