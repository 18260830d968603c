#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>

namespace tumblegrid::inline platform {

/// An exclusive lock on one file, among all running copies of the game. It is released when the last copy of
/// this object is destroyed, or when the process ends in any way.
class FileLock {
public:
    /// Takes the lock. Returns nothing if someone else holds it for longer than `timeout`. In a folder that
    /// cannot be written there is nothing to guard, so everyone gets the lock.
    static std::optional<FileLock> tryFor(const std::filesystem::path& file,
                                          std::chrono::milliseconds timeout = {});

    const std::filesystem::path& file() const { return m_file; }

private:
    struct Held;

    /// Each system has its own. Returns null if someone else holds the lock.
    static std::shared_ptr<Held> tryOnce(const std::filesystem::path& file);

    std::filesystem::path m_file;
    std::shared_ptr<Held> m_held;
};

} // namespace tumblegrid::inline platform
