#pragma once

#include "libgrid/game/attacks.hpp"

#include <algorithm>
#include <deque>

namespace tumblegrid::inline grid {

/// An attack on its way to the other machine.
struct RemoteAttack {
    int lines = 0;
    int hole = 0;
    int seen = 0; ///< How many of the receiver's attacks had reached the sender when this one was sent.
};

/// One side's record of the attacks in flight during a round. Two attacks that cross, each sent before the
/// other had arrived, cancel each other, and both sides compute the same cancelled lines.
class InFlightAttacks {
public:
    RemoteAttack fire(const Incoming& attack) {
        m_unseen.push_back(attack.lines);
        return {attack.lines, attack.hole, m_landed};
    }

    /// Receives an attack, and returns the lines that are left after cancelling.
    int land(RemoteAttack attack) {
        ++m_landed;
        for (; m_seen < attack.seen && !m_unseen.empty(); ++m_seen)
            m_unseen.pop_front();
        for (int& ours : m_unseen) {
            const int cancelled = std::min(ours, attack.lines);
            ours -= cancelled;
            attack.lines -= cancelled;
        }
        return attack.lines;
    }

private:
    /// The lines left of each attack of ours that may not have arrived yet, oldest first.
    std::deque<int> m_unseen;
    int m_seen = 0;
    int m_landed = 0;
};

} // namespace tumblegrid::inline grid
