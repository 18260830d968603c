#include "apps/platform/system/write_file.hpp"

#include "apps/platform/system/process.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fcntl.h>
#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <functional>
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

void replace(const fs::path& target, std::string_view bytes, bool durable, bool secret) {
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

/// Runs `write`, and adds the file's name to the message of any failure.
void tryToWrite(const fs::path& file, const std::function<void()>& write) {
    std::string cause = whyUnwritable(file);
    try {
        if (cause.empty())
            return write();
    } catch (const std::runtime_error& error) {
        cause = error.what();
    }
    throw std::runtime_error(tr("{}: cannot write it: {}", file.string(), cause));
}

void writeFile(const fs::path& file, std::string_view bytes, bool durable, bool secret) {
    tryToWrite(file, [&] {
        isStream(file) ? addToStream(targetOf(file), bytes, durable)
                       : replace(targetOf(file), bytes, durable, secret);
    });
}

} // namespace

void writeAtomically(const fs::path& file, std::string_view bytes, bool durable) {
    writeFile(file, bytes, durable, false);
}

void writeSecret(const fs::path& file, std::string_view bytes) {
    writeFile(file, bytes, true, true);
}

void appendToFile(const fs::path& file, std::string_view bytes) {
    tryToWrite(file, [&] { OpenFile(open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC)).put(bytes, true); });
}

std::string whyUnwritable(const fs::path& file) {
    const fs::path target = targetOf(file);
    if (const std::optional<int> given = descriptorNamed(target)) {
        const int flags = fcntl(*given, F_GETFL);
        return flags < 0 || (flags & O_ACCMODE) == O_RDONLY ? tr("that stream is not open for writing") : "";
    }
    std::error_code error;
    const fs::file_status found = status(target, error);
    if (!status_known(found))
        return error.message();
    if (is_directory(found))
        return tr("it is a folder");
    // The second test is for root, whom the system lets write anything.
    if (exists(found) &&
        (access(target.c_str(), W_OK) != 0 || (found.permissions() & fs::perms{0222}) == fs::perms::none))
        return tr("it is write-protected");
    if (!is_directory(target.parent_path(), error))
        return tr("there is no folder {}", (is_symlink(file, error) ? target : file).parent_path().string());
    return is_other(found) || access(target.parent_path().c_str(), W_OK) == 0 ? ""
                                                                              : tr("its folder is read-only");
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

} // namespace tumblegrid::inline platform
