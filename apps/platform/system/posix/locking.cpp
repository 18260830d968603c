#include "apps/platform/system/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <string>

namespace tumblegrid::inline platform {

/// The lock is on a separate file, because closing any descriptor of a database drops SQLite's locks on it.
struct FileLock::Held {
    std::string name;
    int descriptor;
    bool ours = false;

    explicit Held(const std::filesystem::path& file)
        : name(file.string() + ".lock"), descriptor(open(name.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {}
    Held(const Held&) = delete;
    Held& operator=(const Held&) = delete;
    ~Held() {
        if (ours)
            unlink(name.c_str());
        close(descriptor);
    }
};

std::shared_ptr<FileLock::Held> FileLock::tryOnce(const std::filesystem::path& file) {
    while (true) {
        auto held = std::make_shared<Held>(file);
        if (flock(held->descriptor, LOCK_EX | LOCK_NB) != 0)
            return errno == EWOULDBLOCK ? nullptr : held;
        struct stat found{}; // The last holder may have removed the lock file since we opened it.
        held->ours = fstat(held->descriptor, &found) != 0 || found.st_nlink > 0;
        if (held->ours)
            return held;
    }
}

} // namespace tumblegrid::inline platform
