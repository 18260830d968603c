#include "apps/jigsaw/shelf/shelf.hpp"

#include "apps/platform/system/paths.hpp"

#include <algorithm>

namespace tumblegrid::jigsaw {
namespace {

constexpr const char* jigsawExtension = ".sqlite";

} // namespace

ShelfListing Shelf::list(bool tidies, Database::Access access) const {
    ShelfListing listing;
    std::error_code error;
    for (const std::filesystem::directory_entry& found :
         std::filesystem::directory_iterator(m_folder, error)) {
        try {
            if (found.path().extension() == jigsawExtension)
                listing.entries.push_back(JigsawFile(found, access).entry());
        } catch (const DamagedData&) {
            listing.notices.push_back(reportDamage(found, tidies));
        } catch (const StorageError& failure) {
            listing.notices.emplace_back(failure.what());
            access.patience = {}; // One wait is enough, however many are locked.
        }
    }
    if (error && error != std::errc::no_such_file_or_directory)
        listing.notices.push_back(m_folder.string() + ": " + error.message());
    std::ranges::sort(listing.entries, std::greater(),
                      [](const ShelfEntry& entry) { return std::pair(!entry.isSolved(), entry.savedAt); });
    return listing;
}

FileLock Shelf::claimNewFile() const {
    makePrivateFolder(m_folder);
    std::error_code error;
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
    removeDatabase(file);
}

std::string reportDamage(const std::filesystem::path& file, bool tidies) {
    if (!tidies)
        return "A saved jigsaw is damaged: " + file.string();
    try {
        return "A saved jigsaw was damaged, and is set aside as " + setAside(file).string();
    } catch (const StorageError& error) {
        return std::string("A saved jigsaw is damaged: ") + error.what();
    }
}

} // namespace tumblegrid::jigsaw
