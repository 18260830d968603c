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
    std::vector<ShelfEntry> entries; ///< Unfinished before solved, and then the latest first.
    /// Jigsaws with JigsawProgress::untouched, which the shelf's screen does not show. The latest first.
    std::vector<ShelfEntry> untouched;
    std::vector<std::string> notices; ///< Messages about files that are left out.
};

/// The folder of stored jigsaws, one file each.
class Shelf {
public:
    explicit Shelf(const std::filesystem::path& dataFolder) : m_folder(dataFolder / "jigsaws") {}

    /// Lists the jigsaws. Files of a newer version are left as they are. Damaged files are set aside if
    /// `setsAside`.
    ShelfListing list(bool setsAside = true, Database::Access access = {.writes = false}) const;

    /// Locks an unused file name. The name is random, so that no other machine chooses it too. An `untouched`
    /// jigsaw holds no work, and gets the lowest free number until it does.
    FileLock claimNewFile(bool untouched = false) const;

    /// If the jigsaw is solved and its time is not in SolveTimes, adds it. Returns what SolveTimes::add()
    /// does, or an empty string.
    std::string keepTimeOf(const std::filesystem::path& file) const;

    // The next two functions throw StorageError on failure, which includes a jigsaw that a copy of the game
    // has open, and a file that now holds another jigsaw.

    /// Calls keepTimeOf(), deletes the jigsaw, and returns any notice.
    std::string discard(const ShelfEntry& entry) const;
    static void amend(const ShelfEntry& entry, const JigsawSetup& setup);

    /// Deletes the untouched jigsaws, except those that are open.
    void discardUntouched() const;

    SolveTimes solveTimes() const;
    /// Returns the solve times, the latest first. They include solved jigsaws on the shelf from before
    /// SolveTimes existed. A damaged database is repaired first, and `warn` gets a notice of that. Throws
    /// StorageError.
    std::vector<SolvedTime> solvedTimes(const std::function<void(std::string)>& warn =
                                            [](const std::string&) {}) const;

private:
    std::filesystem::path m_folder;
};

/// Returns 64 random bits.
std::uint64_t freshIdentity();

/// `at` is in seconds since 1970.
SolvedTime solvedTimeOf(const JigsawSetup& setup, int count, double seconds, std::int64_t at);

/// Returns the message for the player about a damaged file. If `setsAside`, the file is also set aside where
/// that can be done.
std::string reportDamage(const std::filesystem::path& file, bool setsAside);

} // namespace tumblegrid::jigsaw
