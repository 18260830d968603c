#pragma once

#include "apps/jigsaw/shelf/jigsaw_file.hpp"
#include "apps/jigsaw/shelf/solve_times.hpp"
#include "apps/platform/system/file_lock.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

struct ShelfListing {
    std::vector<ShelfEntry> entries;   ///< Unfinished before solved, and then the latest first.
    std::vector<ShelfEntry> untouched; ///< These get no card. The latest first.
    std::vector<std::string> notices;  ///< About files that are left out.
};

/// The folder of stored jigsaws, one file each.
class Shelf {
public:
    explicit Shelf(const std::filesystem::path& dataFolder) : m_folder(dataFolder / "jigsaws") {}

    /// Files of a newer version stay as they are, and so do damaged ones unless `tidies`.
    ShelfListing list(bool tidies = true, Database::Access access = {.writes = false}) const;

    /// A name that no jigsaw has. It is random, so that no other machine chooses it too. An `untouched`
    /// jigsaw holds no work, and takes the lowest free number until it does.
    FileLock claimNewFile(bool untouched = false) const;

    /// If the jigsaw is solved and the ledger lacks its time, adds that, as SolveTimes::add().
    std::string keepTimeOf(const std::filesystem::path& file) const;

    // These two throw StorageError, also if a copy of the game has the jigsaw open, or if its file holds
    // another one by now.

    /// Keeps its time as above, and deletes it.
    std::string discard(const ShelfEntry& entry) const;
    static void amend(const ShelfEntry& entry, const JigsawSetup& setup);

    /// Deletes the untouched ones, unless they are open.
    void discardUntouched() const;

    SolveTimes solveTimes() const;
    /// The latest first. Among them are solved jigsaws from before there was a ledger. A damaged ledger is
    /// mended first, and `warn` is told so. Throws StorageError.
    std::vector<SolvedTime> solvedTimes(const std::function<void(std::string)>& warn =
                                            [](const std::string&) {}) const;

private:
    std::filesystem::path m_folder;
};

/// 64 random bits.
std::uint64_t freshIdentity();

/// `at` is in seconds since 1970.
SolvedTime solvedTimeOf(const JigsawSetup& setup, int count, double seconds, std::int64_t at);

/// The words to tell the player. If `tidies`, the file is set aside where that can be done.
std::string reportDamage(const std::filesystem::path& file, bool tidies);

} // namespace tumblegrid::jigsaw
