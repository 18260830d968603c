#include "apps/jigsaw/shelf/shelf.hpp"

#include "apps/platform/system/paths.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <random>

namespace tumblegrid::jigsaw {
namespace {

constexpr const char* jigsawExtension = ".sqlite";

FileLock claimOf(const ShelfEntry& entry) {
    std::optional<FileLock> claim = FileLock::tryFor(entry.file);
    if (!claim)
        throw StorageUnavailable(tr("That jigsaw is open in another window"));
    if (JigsawFile(entry.file).stamp().identity != entry.stamp.identity)
        throw StorageUnavailable(tr("Another program has put a different jigsaw in that one's place"));
    return std::move(*claim);
}

/// Returns the time of a solved jigsaw, unless JigsawProgress::timeKept is set.
std::optional<SolvedTime> unkeptTimeOf(const ShelfEntry& entry) {
    if (!entry.isSolved() || entry.progress.timeKept)
        return std::nullopt;
    return solvedTimeOf(entry.setup, entry.count, entry.progress.seconds, entry.stamp.savedAt / 1000);
}

} // namespace

ShelfListing Shelf::list(bool setsAside, Database::Access access) const {
    ShelfListing listing;
    std::error_code error;
    for (const FolderEntry& each : entriesOf(m_folder, &error)) {
        const std::filesystem::path& found = each.path;
        try {
            if (found.extension() == jigsawExtension)
                listing.entries.push_back(JigsawFile(found, access).entry());
        } catch (const DamagedData&) {
            listing.notices.push_back(reportDamage(found, setsAside));
        } catch (const StorageError& failure) {
            listing.notices.emplace_back(failure.what());
            access.timeout = {}; // One wait is enough, however many are locked.
        }
    }
    if (error && error != std::errc::no_such_file_or_directory)
        listing.notices.push_back(m_folder.string() + ": " + error.message());
    std::ranges::sort(listing.entries, std::greater(), &ShelfEntry::rank);
    const auto isUntouched = [](const ShelfEntry& entry) { return entry.progress.untouched; };
    std::ranges::copy_if(listing.entries, std::back_inserter(listing.untouched), isUntouched);
    std::erase_if(listing.entries, isUntouched);
    return listing;
}

FileLock Shelf::claimNewFile(bool untouched) const {
    makePrivateFolder(m_folder);
    std::error_code error;
    for (int number = 1;; ++number) {
        const std::filesystem::path file =
            m_folder / ((untouched ? std::to_string(number) : fmt::format("{:016x}", freshIdentity())) +
                        jigsawExtension);
        if (std::filesystem::exists(file, error))
            continue;
        // Checked again under the lock, since another copy of the game may have got there first.
        if (std::optional<FileLock> claim = FileLock::tryFor(file);
            claim && !std::filesystem::exists(file, error))
            return std::move(*claim);
    }
}

std::string Shelf::keepTimeOf(const std::filesystem::path& file) const {
    const std::optional<SolvedTime> time = unkeptTimeOf(JigsawFile(file).entry());
    return time ? solveTimes().add(*time) : "";
}

std::string Shelf::discard(const ShelfEntry& entry) const {
    const FileLock claim = claimOf(entry);
    std::string notice = keepTimeOf(entry.file);
    removeDatabase(entry.file);
    return notice;
}

void Shelf::amend(const ShelfEntry& entry, const JigsawSetup& setup) {
    const FileLock claim = claimOf(entry);
    JigsawFile(entry.file, {.writes = true}).amend(setup);
}

void Shelf::discardUntouched() const {
    for (const ShelfEntry& entry : list(false, Database::quickRead).untouched) {
        try {
            // Checked again under the lock, since the jigsaw may have been played meanwhile.
            if (const FileLock claim = claimOf(entry); JigsawFile(entry.file).entry().progress.untouched)
                removeDatabase(entry.file);
        } catch (const StorageError&) { // NOLINT(bugprone-empty-catch): it is open, or can wait
        }
    }
}

SolveTimes Shelf::solveTimes() const {
    const auto bestTimes = [shelf = *this] {
        std::vector<SolvedTime> times;
        for (const ShelfEntry& entry : shelf.list(false, Database::quickRead).entries)
            if (entry.progress.best > 0)
                times.push_back(
                    solvedTimeOf(entry.setup, entry.count, entry.progress.best, entry.stamp.savedAt / 1000));
        return times;
    };
    return {m_folder / "ledger.db", bestTimes};
}

std::vector<SolvedTime> Shelf::solvedTimes(const std::function<void(std::string)>& warn) const {
    if (std::string notice = solveTimes().repair(); !notice.empty())
        warn(std::move(notice));
    std::vector<SolvedTime> times = solveTimes().times();
    std::ranges::reverse(times);
    for (const ShelfEntry& entry : list(false, Database::quickRead).entries)
        if (std::optional<SolvedTime> time = unkeptTimeOf(entry))
            times.push_back(std::move(*time));
    std::ranges::stable_sort(times, std::greater(), &SolvedTime::solvedAt);
    return times;
}

std::uint64_t freshIdentity() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>(1)(device);
}

SolvedTime solvedTimeOf(const JigsawSetup& setup, int count, double seconds, std::int64_t at) {
    return {setup.title, setup.seed, count, setup.cut,     setup.rotate,
            seconds,     at,         0,     setup.picture, setup.daily};
}

std::string reportDamage(const std::filesystem::path& file, bool setsAside) {
    if (!setsAside)
        return tr("A saved jigsaw is damaged: {}", file.string());
    try {
        return tr("A saved jigsaw was damaged, and is set aside as {}", setAside(file).string());
    } catch (const StorageError& error) {
        return tr("A saved jigsaw is damaged: {}", error.what());
    }
}

} // namespace tumblegrid::jigsaw
