#pragma once

#include "apps/jigsaw/shelf/jigsaw_file.hpp"
#include "apps/platform/system/file_lock.hpp"

namespace tumblegrid::jigsaw {

struct ShelfListing {
    std::vector<ShelfEntry> entries;  ///< Unfinished before solved, and then the latest first.
    std::vector<std::string> notices; ///< About files that are left out.
};

/// The folder of stored jigsaws, one numbered file each.
class Shelf {
public:
    explicit Shelf(const std::filesystem::path& dataFolder) : m_folder(dataFolder / "jigsaws") {}

    /// Sets damaged files aside. Files of a newer version stay as they are.
    ShelfListing list() const;

    /// A name that no jigsaw has. Throws StorageUnavailable.
    FileLock claimNewFile() const;

    /// Deletes a jigsaw. Throws StorageUnavailable, also if a copy of the game has it open.
    static void discard(const std::filesystem::path& file);

private:
    std::vector<std::filesystem::path> files() const;

    std::filesystem::path m_folder;
};

/// Sets a damaged jigsaw aside if that can be done, and gives the words to tell the player.
std::string setJigsawAside(const std::filesystem::path& file);

} // namespace tumblegrid::jigsaw
