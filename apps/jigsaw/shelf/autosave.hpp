#pragma once

#include "apps/jigsaw/shelf/shelf.hpp"

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

namespace tumblegrid::jigsaw {

/// Keeps one jigsaw's file up to date from its own thread, so that play never waits for the disk.
///
/// It holds a whole copy of the jigsaw, so after a failure it simply tries again. If the file has been
/// removed, replaced, rolled back or damaged since the last write, it writes a new file beside it.
class Autosave {
public:
    /// `claim` is the lock on the file that the jigsaw was read from. Without one, a new file is written at
    /// once.
    Autosave(Shelf shelf, SavedJigsaw jigsaw, std::optional<FileLock> claim = {});

    void record(std::span<const PieceChange> changes, const JigsawProgress& progress);
    /// The time is added to SolveTimes with the next write of moves.
    void record(const SolvedTime& time);

    /// Waits until everything recorded has been written, or the write has failed.
    void flush();

    /// Why the last write failed. Empty if it did not.
    std::string problem() const;

    /// Returns and clears the notice about repaired damage, or about a time that could not be added to
    /// SolveTimes. Empty if there is none.
    std::string takeNotice();

private:
    void run(const std::stop_token& closing);
    void keepTimes();
    std::string tryToWrite();
    void write();
    bool fileIsOurs() const;
    bool needsNewFile() const;
    bool updateFile(std::int64_t now);

    // Only the writing thread touches these.
    Shelf m_shelf;
    SavedJigsaw m_jigsaw;
    std::optional<FileLock> m_claim;
    std::set<PieceId> m_unwritten;
    JigsawProgress m_stored;
    std::vector<SolvedTime> m_unwrittenTimes;
    std::string m_solveTimesNotice; ///< The last notice about SolveTimes, so that it is not repeated.

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<PieceChange> m_recorded;
    std::vector<SolvedTime> m_recordedTimes;
    JigsawProgress m_progress;
    int m_writesRequested = 1;
    int m_writesTried = 0;
    std::string m_problem;
    std::string m_notice;

    /// Declared last, so that it writes what is left before the other members are destroyed.
    std::jthread m_thread;
};

} // namespace tumblegrid::jigsaw
