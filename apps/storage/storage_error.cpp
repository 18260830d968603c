#include "apps/storage/storage_error.hpp"

namespace tumblegrid::inline storage {

std::filesystem::path setAside(const std::filesystem::path& file) {
    std::error_code error;
    std::string aside = file.string() + ".damaged";
    for (int number = 2; std::filesystem::exists(aside, error); ++number)
        aside = file.string() + ".damaged-" + std::to_string(number);
    std::filesystem::rename(file, aside, error);
    if (error)
        throw StorageUnavailable(file.string() + ": cannot set it aside: " + error.message());
    // A journal left behind would be played back into the next file of the same name.
    std::filesystem::rename(file.string() + "-journal", aside + "-journal", error);
    return aside;
}

} // namespace tumblegrid::inline storage
