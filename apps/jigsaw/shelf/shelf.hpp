#pragma once

#include "apps/jigsaw/shelf/jigsaw_file.hpp"
#include "apps/jigsaw/shelf/ledger.hpp"
#include "apps/platform/system/file_lock.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

struct ShelfListing {
    std::vector<ShelfEntry> entries;   ///< Unfinished before solved, and then the latest first.
    std::vector<ShelfEntry> untouched; ///< These get no card. The latest first.
    std::vector<std::string> notices;  ///< About files that are left out.
};

/// The folder of stored jigsaws, one numbered file each.
class Shelf {
public:
    explicit Shelf(const std::filesystem::path& dataFolder) : m_folder(dataFolder / "jigsaws") {}

    /// Files of a newer version stay as they are, and so do damaged ones unless `tidies`.
    ShelfListing list(bool tidies = true, Database::Access access = {.writes = false}) const;

    /// A name that no jigsaw has.
    FileLock claimNewFile() const;

    /// If the jigsaw is solved and the ledger lacks its time, adds that, as Ledger::add().
    std::string keepTimeOf(const std::filesystem::path& file) const;

    /// Keeps its time as above, and deletes it. Throws StorageError, also if a copy of the game has it open.
    std::string discard(const std::filesystem::path& file) const;
    /// Throws StorageError, also if a copy of the game has it open.
    static void rename(const std::filesystem::path& file, const std::string& title);

    /// Deletes those in which no move was ever made, unless they are open.
    void discardUntouched() const;

    Ledger ledger() const { return Ledger(m_folder / "ledger.db"); }
    /// The latest first. Among them are solved jigsaws from before there was a ledger. Throws StorageError.
    std::vector<SolvedTime> solvedTimes() const;

private:
    std::filesystem::path m_folder;
};

/// `at` is in seconds since 1970.
SolvedTime solvedTimeOf(const JigsawTerms& terms, int count, double seconds, std::int64_t at);

/// The words to tell the player. If `tidies`, the file is set aside where that can be done.
std::string reportDamage(const std::filesystem::path& file, bool tidies);

} // namespace tumblegrid::jigsaw
