#pragma once

#include "libgrid/game/incoming.hpp"

#include <algorithm>
#include <deque>

namespace tumblegrid::inline grid {

/// An attack on its way to the other machine.
struct RemoteAttack {
    int lines = 0;
    int hole = 0;
    int seen = 0; ///< How many of the other side's shots had landed when it was fired.
};

/// One side's account of a round's shots. Two that were each fired before the other had landed cancel each
/// other, and both sides find the same lines cancelled.
class InFlightAttacks {
public:
    RemoteAttack fire(const Incoming& attack) {
        m_unseen.push_back(attack.lines);
        return {attack.lines, attack.hole, m_landed};
    }

    /// Gives the lines that get through.
    int land(RemoteAttack shot) {
        ++m_landed;
        for (; m_seen < shot.seen && !m_unseen.empty(); ++m_seen)
            m_unseen.pop_front();
        for (int& ours : m_unseen) {
            const int cancelled = std::min(ours, shot.lines);
            ours -= cancelled;
            shot.lines -= cancelled;
        }
        return shot.lines;
    }

private:
    std::deque<int> m_unseen; ///< What is left of our shots that they may not have had yet, oldest first.
    int m_seen = 0;
    int m_landed = 0;
};

} // namespace tumblegrid::inline grid
