#pragma once

#include "libgrid/bot/attack_search.hpp"
#include "libgrid/bot/tactics/evaluator.hpp"
#include "libgrid/bot/tactics/move_generator.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid::tactics {

/// Shares the nodes, or the time, for one move among the depths of a search.
class Budget {
public:
    explicit Budget(const SearchLimits& limits)
        : m_timed(limits.time.has_value()), m_total(m_timed ? limits.time->count() : limits.nodes),
          m_stop(limits.stop) {}

    void count(std::size_t nodes) { m_nodes += static_cast<std::int64_t>(nodes); }

    /// About how many more nodes there is room for. Under a time limit it errs on the high side.
    std::int64_t nodesLeft() const {
        constexpr std::int64_t nodesPerMicrosecond = 10;
        return std::max<std::int64_t>(m_total - spent(), 0) * (m_timed ? nodesPerMicrosecond : 1);
    }

    /// Starts a depth, and gives it an equal part of the budget that is left for `depths` depths.
    void beginDepth(int depths) {
        const std::int64_t now = spent();
        m_depthEnd = now + (m_total - now) / depths;
    }

    bool depthIsSpent() const { return spent() >= m_depthEnd; }

private:
    using Clock = std::chrono::steady_clock;

    std::int64_t spent() const {
        if (m_stop.stop_requested())
            return m_total;
        return m_timed ? (Clock::now() - m_start) / std::chrono::microseconds(1) : m_nodes;
    }

    bool m_timed;
    std::int64_t m_total; ///< In nodes or in microseconds, like the end of a depth's budget.
    std::stop_token m_stop;
    std::int64_t m_depthEnd = 0;
    std::int64_t m_nodes = 0;
    Clock::time_point m_start = Clock::now();
};

/// A move from which the search may continue.
struct Candidate {
    ScoredMove scored;
    int parent = 0; ///< The line of play that it extends.
    int first = 0;  ///< The index of the first move of that line.
};

/// Keeps the best of the candidates offered. Of equals the earlier wins, so every standard library agrees.
class Shortlist {
public:
    void restart(std::size_t size) {
        m_size = size;
        m_threshold = std::numeric_limits<int>::min();
        m_offered.clear();
        m_ranks.clear();
    }

    void offer(const ScoredMove& scored, int parent, int first) {
        if (scored.value <= m_threshold)
            return;
        m_ranks.push_back(-std::int64_t{scored.value} * indices + std::ssize(m_offered));
        m_offered.push_back({scored, parent, first});
        if (m_ranks.size() / 2 >= m_size)
            trim();
    }

    /// Fills `best` with the kept candidates, best first.
    void moveTo(std::vector<Candidate>& best) {
        trim();
        std::ranges::sort(m_ranks);
        best.clear();
        for (const std::int64_t rank : m_ranks)
            best.push_back(at(rank));
    }

private:
    static constexpr std::int64_t indices = std::int64_t{1} << 32;

    const Candidate& at(std::int64_t rank) const { return m_offered[rank & (indices - 1)]; }

    void trim() {
        if (m_ranks.size() <= m_size)
            return;
        std::ranges::nth_element(m_ranks, m_ranks.begin() + static_cast<std::ptrdiff_t>(m_size) - 1);
        m_ranks.resize(m_size);
        m_threshold = at(m_ranks.back()).scored.value;
    }

    std::size_t m_size = 0;
    int m_threshold = 0; ///< The value that a candidate must exceed.
    std::vector<Candidate> m_offered;
    std::vector<std::int64_t> m_ranks; ///< The negated value, then the index: one word is quick to sort.
};

/// Searches through the queue and hold, one piece at a time. At each depth it extends the best lines of play
/// first, for as long as that depth's part of the budget lasts.
class BeamSearch {
public:
    /// The position, the move generators (by letter) and the weights must outlive the search.
    BeamSearch(const Position& position, const SearchLimits& limits,
               std::map<char, MoveGenerator>& generators, const Weights& weights, Instructions instructions);

    /// Returns the first moves, best first. They are ranked by the depth to which a line that begins with
    /// each stayed in the beam, and then by that line's value.
    std::vector<Plan> run();

    /// Call this instead of run(): see AttackSearch::worthOf().
    std::optional<int> worthOf(const Plan& move);

private:
    struct FirstMove {
        Plan plan;
        int depth = 0;
        int value = 0;
    };

    void evaluateFirstMoves();
    int movesPerPiece() const;
    int depthsInReach() const;
    bool deepen(int depthsLeft);
    void evaluateMoves(const Stack& stack, const SearchState& state);

    const Position& m_position;
    SearchLimits m_limits;
    std::string_view m_queue;
    std::map<char, MoveGenerator>& m_generators;
    Budget m_budget;
    Evaluator m_evaluator;

    std::vector<ScoredMove> m_moves;     ///< The scored moves from one field.
    std::vector<Candidate> m_candidates; ///< The best moves at the latest depth, best first.
    std::vector<Stack> m_parents;        ///< The fields that the candidates are played on.
    Shortlist m_shortlist;
};

} // namespace tumblegrid::inline grid::tactics
