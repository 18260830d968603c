#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>

namespace tumblegrid::inline platform {

/// The sole right to one file, among all copies of the game. It ends with the last copy of this object, or
/// with the process, however that dies.
class FileLock {
public:
    /// None if another holds it for longer than `timeout`. In a folder that cannot be written there is
    /// nothing to guard, and it is granted to all.
    static std::optional<FileLock> tryFor(const std::filesystem::path& file,
                                          std::chrono::milliseconds timeout = {});

    const std::filesystem::path& file() const { return m_file; }

private:
    struct Held;

    std::filesystem::path m_file;
    std::shared_ptr<Held> m_held;
};

} // namespace tumblegrid::inline platform
