#pragma once

#include "apps/jigsaw/shelf/shelf.hpp"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

namespace tumblegrid::jigsaw {

/// Keeps one jigsaw's file up to date from a thread of its own, so that play never waits for the disk.
///
/// It holds a whole copy of the jigsaw. So after a failure it simply tries again, and if the file is not
/// as it left it, because it has been removed, replaced, rolled back or damaged, it writes a new one beside
/// it.
class Autosave {
public:
    /// `claim` is on the file that the jigsaw was read from. With none, a new file is written at once.
    Autosave(Shelf shelf, SavedJigsaw jigsaw, std::optional<FileLock> claim = {});

    void record(std::span<const PieceChange> changes, const JigsawProgress& progress);
    /// It goes to the ledger with the next moves.
    void record(const SolvedTime& time);

    /// Waits until all that was recorded is stored, or has failed to be.
    void flush();

    /// Why the last write failed. Empty if it did not.
    std::string problem() const;

    /// Word of damage that was mended, or of a time that the ledger lacks, once. Empty if there is none.
    std::string takeNotice();

private:
    void run(const std::stop_token& closing);
    void keepTimes();
    std::string tryToWrite();
    void write();
    bool fileIsOurs() const;
    bool needsNewFile() const;
    bool updateFile(std::int64_t now);

    // Only the thread touches these.
    Shelf m_shelf;
    SavedJigsaw m_jigsaw;
    std::optional<FileLock> m_claim;
    std::set<PieceId> m_unwritten;
    JigsawProgress m_stored;
    std::vector<SolvedTime> m_unwrittenTimes;
    std::string m_solveTimesNotice; ///< The last one given.

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<PieceChange> m_recorded;
    std::vector<SolvedTime> m_recordedTimes;
    JigsawProgress m_progress;
    int m_asked = 1;
    int m_tried = 0;
    std::string m_problem;
    std::string m_notice;

    std::jthread m_thread; ///< Last, so that it writes what is left before the rest goes.
};

} // namespace tumblegrid::jigsaw
