#include "apps/storage/file_lock.hpp"

#include "apps/storage/storage_error.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <utility>

namespace tumblegrid::inline storage {

std::optional<FileLock> FileLock::tryFor(const std::filesystem::path& file) {
    // The lock is on a file of its own: closing any descriptor of a database drops SQLite's locks on it.
    const std::string lock = file.string() + ".lock";
    const auto failure = [&] {
        return StorageUnavailable(lock + ": " + std::generic_category().message(errno));
    };
    FileLock claim(file, open(lock.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644));
    if (claim.m_descriptor < 0)
        throw failure();
    if (flock(claim.m_descriptor, LOCK_EX | LOCK_NB) == 0)
        return claim;
    if (errno == EWOULDBLOCK)
        return std::nullopt;
    throw failure();
}

FileLock::FileLock(FileLock&& other) noexcept
    : m_file(std::move(other.m_file)), m_descriptor(std::exchange(other.m_descriptor, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    std::swap(m_file, other.m_file);
    std::swap(m_descriptor, other.m_descriptor);
    return *this;
}

FileLock::~FileLock() {
    if (m_descriptor >= 0)
        close(m_descriptor);
}

} // namespace tumblegrid::inline storage
