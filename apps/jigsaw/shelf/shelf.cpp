#include "apps/jigsaw/shelf/shelf.hpp"

#include <algorithm>

namespace tumblegrid::jigsaw {
namespace {

constexpr const char* jigsawExtension = ".sqlite";

} // namespace

ShelfListing Shelf::list() const {
    ShelfListing listing;
    for (const std::filesystem::path& file : files()) {
        try {
            listing.entries.push_back(JigsawFile(file).entry());
        } catch (const DamagedData&) {
            listing.notices.push_back(setJigsawAside(file));
        } catch (const StorageError& error) {
            listing.notices.emplace_back(error.what());
        }
    }
    std::ranges::sort(listing.entries, std::greater(),
                      [](const ShelfEntry& entry) { return std::pair(!entry.isSolved(), entry.savedAt); });
    return listing;
}

FileLock Shelf::claimNewFile() const {
    std::error_code error;
    std::filesystem::create_directories(m_folder, error);
    if (error)
        throw StorageUnavailable(m_folder.string() + ": " + error.message());
    for (int number = 1;; ++number) {
        const std::filesystem::path file = m_folder / (std::to_string(number) + jigsawExtension);
        if (std::filesystem::exists(file, error))
            continue;
        // Asked again under the claim: another copy of the game may have got there first.
        if (std::optional<FileLock> claim = FileLock::tryFor(file);
            claim && !std::filesystem::exists(file, error))
            return std::move(*claim);
    }
}

void Shelf::discard(const std::filesystem::path& file) {
    const std::optional<FileLock> claim = FileLock::tryFor(file);
    if (!claim)
        throw StorageUnavailable("That jigsaw is open in another window");
    std::error_code error;
    if (std::filesystem::remove(file, error); error)
        throw StorageUnavailable(file.string() + ": " + error.message());
    std::filesystem::remove(file.string() + "-journal", error);
}

std::vector<std::filesystem::path> Shelf::files() const {
    std::vector<std::filesystem::path> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(m_folder, error), end; entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == jigsawExtension)
            found.push_back(entry->path());
    }
    return found;
}

std::string setJigsawAside(const std::filesystem::path& file) {
    try {
        return "A saved jigsaw was damaged, and is set aside as " + setAside(file).string();
    } catch (const StorageError& error) {
        return std::string("A saved jigsaw is damaged: ") + error.what();
    }
}

} // namespace tumblegrid::jigsaw
