#include "apps/platform/system/write_file.hpp"

#include "apps/platform/system/file_calls.hpp"
#include "libpuzzle/base/translate.hpp"

#include <functional>
#include <stdexcept>

namespace tumblegrid::inline platform {
namespace {

namespace fs = std::filesystem;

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
                       : replaceFile(targetOf(file), bytes, durable, secret);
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
    tryToWrite(file, [&] { appendDurably(file, bytes); });
}

std::string whyUnwritable(const fs::path& file) {
    const fs::path target = targetOf(file);
    if (const std::optional<bool> writable = streamIsWritable(target))
        return *writable ? "" : tr("that stream is not open for writing");
    std::error_code error;
    const fs::file_status found = status(target, error);
    if (!status_known(found))
        return error.message();
    if (is_directory(found))
        return tr("it is a folder");
    // The second test is for root, whom the system lets write anything.
    if (exists(found) && (!mayWrite(target) || (found.permissions() & fs::perms{0222}) == fs::perms::none))
        return tr("it is write-protected");
    if (!is_directory(target.parent_path(), error))
        return tr("there is no folder {}", (is_symlink(file, error) ? target : file).parent_path().string());
    return is_other(found) || mayWrite(target.parent_path()) ? "" : tr("its folder is read-only");
}

} // namespace tumblegrid::inline platform
