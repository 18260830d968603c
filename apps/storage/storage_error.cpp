#include "apps/storage/storage_error.hpp"

#include <string>

namespace tumblegrid::inline storage {
namespace {

/// One that is left behind would be played back into the next file of the same name.
std::filesystem::path journalOf(std::filesystem::path file) {
    return file += "-journal";
}

} // namespace

std::filesystem::path asideNameFor(const std::filesystem::path& file) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        std::filesystem::path aside = file;
        aside += number == 1 ? ".damaged" : ".damaged-" + std::to_string(number);
        if (!exists(symlink_status(aside, ignored)))
            return aside;
    }
}

std::filesystem::path setAside(const std::filesystem::path& file) {
    std::filesystem::path aside = asideNameFor(file);
    std::error_code error;
    if (rename(file, aside, error); error)
        throw StorageUnavailable(file.string() + ": cannot set it aside: " + error.message());
    rename(journalOf(file), journalOf(aside), error);
    return aside;
}

void removeDatabase(const std::filesystem::path& file) {
    std::error_code error;
    if (remove(file, error); error)
        throw StorageUnavailable(file.string() + ": " + error.message());
    remove(journalOf(file), error);
}

} // namespace tumblegrid::inline storage
