#include "apps/platform/system/file_calls.hpp"

#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fcntl.h>
#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <optional>
#include <system_error>
#include <thread>

namespace tumblegrid::inline platform {
namespace {

namespace fs = std::filesystem;

int succeeded(int result) {
    if (result < 0)
        throw std::system_error(errno, std::generic_category());
    return result;
}

class OpenFile {
public:
    explicit OpenFile(int opened) : descriptor(succeeded(opened)) {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { close(descriptor); }

    void put(std::string_view bytes, bool durable = false) const {
        while (!bytes.empty())
            bytes.remove_prefix(succeeded(static_cast<int>(write(descriptor, bytes.data(), bytes.size()))));
        if (durable)
            succeeded(fsync(descriptor));
    }

    const int descriptor;
};

/// Returns the descriptor that a path in /dev/fd stands for, such as 1 for the target of /dev/stdout. Opening
/// that path again would write from the start of the file behind it.
std::optional<int> descriptorNamed(const fs::path& target) {
    std::error_code ignored;
    return equivalent(target.parent_path(), "/dev/fd", ignored) ? toNumber<int>(target.filename().native())
                                                                : std::nullopt;
}

/// Overwrites the file in place. The space is allocated first, so a full disk leaves the old contents whole.
void overwrite(const fs::path& target, std::string_view bytes, bool durable) {
    const OpenFile out(open(target.c_str(), O_WRONLY | O_CLOEXEC));
    const std::uintmax_t oldSize = file_size(target);
    if (const int error = bytes.empty() ? 0 : posix_fallocate(out.descriptor, 0, std::ssize(bytes))) {
        resize_file(target, oldSize);
        throw std::system_error(error, std::generic_category());
    }
    succeeded(ftruncate(out.descriptor, std::ssize(bytes)));
    out.put(bytes, durable);
}

} // namespace

void addToStream(const fs::path& target, std::string_view bytes, bool waitForReader) {
    if (const std::optional<int> given = descriptorNamed(target))
        return OpenFile(dup(*given)).put(bytes);
    // A plain open() would wait for a pipe's reader even after Ctrl-C.
    int opened = -1;
    while ((opened = open(target.c_str(), O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)) < 0 &&
           errno == ENXIO && is_fifo(target)) {
        if (!waitForReader || interruption())
            throw std::runtime_error(tr("nothing reads that pipe"));
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    const OpenFile stream(opened);
    fcntl(stream.descriptor, F_SETFL, O_APPEND);
    stream.put(bytes);
}

void replaceFile(const fs::path& target, std::string_view bytes, bool durable, bool secret) {
    struct stat old{};
    const bool isNew = secret || stat(target.c_str(), &old) != 0;
    std::string draft = target.parent_path() / ".tumblegrid-XXXXXX.part";
    bool renamed = false;
    {
        const OpenFile out(
            g_mkstemp_full(draft.data(), O_WRONLY | O_CLOEXEC, isNew && !secret ? 0666 : 0600));
        try {
            out.put(bytes, durable);
        } catch (const std::system_error&) {
            unlink(draft.c_str());
            throw;
        }
        const bool canStandIn =
            isNew || (old.st_nlink == 1 && fchown(out.descriptor, old.st_uid, old.st_gid) == 0 &&
                      fchmod(out.descriptor, old.st_mode) == 0);
        renamed = canStandIn && rename(draft.c_str(), target.c_str()) == 0;
    }
    if (renamed)
        return;
    const int error = errno;
    unlink(draft.c_str());
    if (isNew)
        throw std::system_error(error, std::generic_category());
    overwrite(target, bytes, durable); // The file has a hard link or another owner, or is a mount point.
}

void appendDurably(const fs::path& file, std::string_view bytes) {
    OpenFile(open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC)).put(bytes, true);
}

std::optional<bool> streamIsWritable(const fs::path& target) {
    const std::optional<int> given = descriptorNamed(target);
    if (!given)
        return std::nullopt;
    const int flags = fcntl(*given, F_GETFL);
    return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
}

bool mayWrite(const fs::path& existing) {
    return access(existing.c_str(), W_OK) == 0;
}

fs::path targetOf(const fs::path& file) {
    constexpr int maxLinks = 40;
    std::error_code error;
    fs::path target = absolute(file, error);
    for (int links = 0; links < maxLinks; ++links) {
        if (const fs::path folder = canonical(target.parent_path(), error); !error)
            target = folder / target.filename();
        if (descriptorNamed(target) || !is_symlink(target, error))
            break;
        target = target.parent_path() / read_symlink(target, error);
    }
    return target;
}

bool isStream(const fs::path& file) {
    std::error_code ignored;
    return is_other(file, ignored) || descriptorNamed(targetOf(file));
}

bool takesStandardOutput(const fs::path& file) {
    std::error_code ignored;
    return equivalent(file, "/dev/stdout", ignored) || equivalent(file, "/dev/stderr", ignored);
}

fs::path fullPathOf(const fs::path& path) {
    return (absolute(path) / "").lexically_normal().parent_path();
}

std::vector<fs::path> drives() {
    return {};
}

std::vector<FolderEntry> entriesOf(const fs::path& folder, std::error_code* failure) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
        entries.push_back({.path = entry->path(),
                           .isFolder = entry->is_directory(error),
                           .isFile = entry->is_regular_file(error),
                           .isHidden = entry->path().filename().native().starts_with('.')});
    if (failure != nullptr)
        *failure = error;
    return entries;
}

} // namespace tumblegrid::inline platform
