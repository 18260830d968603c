#include "apps/platform/system/file_lock.hpp"

#include <thread>

namespace tumblegrid::inline platform {

std::optional<FileLock> FileLock::tryFor(const std::filesystem::path& file,
                                         std::chrono::milliseconds timeout) {
    constexpr std::chrono::milliseconds pollInterval{2};
    FileLock lock;
    lock.m_file = file;
    for (; !(lock.m_held = tryOnce(file)); timeout -= pollInterval) {
        if (timeout < pollInterval)
            return std::nullopt;
        std::this_thread::sleep_for(pollInterval);
    }
    return lock;
}

} // namespace tumblegrid::inline platform
