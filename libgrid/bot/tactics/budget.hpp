#pragma once

#include "libgrid/bot/attack_search.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <stop_token>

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

} // namespace tumblegrid::inline grid::tactics
