#pragma once

#include "libgrid/bot/planner.hpp"
#include "libgrid/match/landings.hpp"
#include "libpuzzle/base/task.hpp"

#include <chrono>
#include <cstddef>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// A placement that the bot would have made otherwise.
struct Mistake {
    int number = 0; ///< The piece's number, from 0.
    int tick = 0;
    Plan played;
    Plan better;
    double cost = 0; ///< 1 is the least that is worth a mention.
    /// What is worse about the move, each as one sentence. The first is one that no earlier mistake gives, if
    /// there is such a one.
    std::vector<std::string> reasons;

    /// The first reason, after a word on the hold if that made the difference.
    std::string explanation() const;
};

/// Finds the costliest placements on one side of a replay, which must be a grid. A placement's cost is the
/// bot's value for the position after its own move, less its value after the player's move. Where spins score
/// and the goal is not a race, AttackSearch gives the values; elsewhere Planner does, which cares only about
/// rows.
class Review {
public:
    static constexpr std::size_t maxMistakes = 5;

    /// Starts the review, on all cores. The replay must outlive this object. Throws whatever `makeBoard`
    /// throws.
    Review(const Replay& replay, const BoardMaker& makeBoard, int side);

    /// Waits up to `timeout` for the end. If the review has failed, throws the cause once.
    bool done(std::chrono::milliseconds timeout = {}) {
        if (m_work.ready(timeout))
            m_work.take();
        return !m_work.pending();
    }
    double fraction() const { return m_work.fraction(); }
    /// The worst mistakes that have been found so far, in the order of play.
    std::vector<Mistake> mistakes() const;

private:
    /// A landing, and its place among all that have been read, including those that were undone.
    struct Job {
        Landing landing;
        int serial = 0;
    };

    std::optional<Job> nextJob(TaskState& state);
    void work(TaskState& state);

    const Replay& m_replay;
    std::mutex m_readingMutex;
    Landings m_landings;
    std::deque<Job> m_jobs;
    int m_jobsMade = 0;

    mutable std::mutex m_resultsMutex;
    std::vector<int> m_standing; ///< By the piece's number, the serial of its latest landing.
    std::map<std::pair<double, int>, Mistake> m_found; ///< By negated cost, and then by serial.
    Task<void> m_work;
};

} // namespace tumblegrid::inline grid
