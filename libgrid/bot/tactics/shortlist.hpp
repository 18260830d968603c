#pragma once

#include "libgrid/bot/tactics/evaluator.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace tumblegrid::inline grid::tactics {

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

} // namespace tumblegrid::inline grid::tactics
