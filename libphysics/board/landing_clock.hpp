#pragma once

#include "libpuzzle/base/checksum.hpp"

#include <limits>

namespace tumblegrid::physics {

/// The timers by which a style decides that a piece has landed. All count ticks.
class LandingClock {
public:
    /// A piece that gets no lower for this long is overdue, whatever it is doing.
    static constexpr int timeout = 180;

    /// Up to `resets` moves may restart the grounded timer, and as many again each time the piece reaches a
    /// new lowest point.
    explicit LandingClock(int resets) : m_resets(resets) {}

    /// `pace` is the speed of the piece's own tumbling (see paceOf()), which is zero while it is carried.
    void tick(double height, bool grounded, double pace) {
        constexpr double newLow = 0.25;
        constexpr double stillPace = 0.3;
        if (height < m_lowest - newLow && !overdue()) {
            m_lowest = height;
            m_stalled = 0;
            m_resetsUsed = 0;
        }
        ++m_stalled;
        m_grounded = grounded ? m_grounded + 1 : 0;
        m_still = grounded && pace < stillPace ? m_still + 1 : 0;
        m_sinceLanding += grounded || m_sinceLanding > 0 ? 1 : 0;
    }

    /// The player has moved or turned the piece.
    void moved() {
        if (m_resetsUsed < m_resets) {
            ++m_resetsUsed;
            m_grounded = 0;
        }
    }

    /// Ticks on the ground. The count restarts when the piece is airborne.
    int grounded() const { return m_grounded; }
    /// Ticks on the ground without tumbling.
    int still() const { return m_still; }
    /// Ticks since the piece was first grounded.
    int sinceLanding() const { return m_sinceLanding; }
    bool overdue() const { return m_stalled >= timeout; }

    void addTo(Checksum& sum) const {
        sum.add(m_lowest).add(m_stalled).add(m_resetsUsed).add(m_grounded).add(m_still).add(m_sinceLanding);
    }

private:
    int m_resets;
    int m_resetsUsed = 0;
    double m_lowest = std::numeric_limits<double>::infinity();
    int m_stalled = 0;
    int m_grounded = 0;
    int m_still = 0;
    int m_sinceLanding = 0;
};

} // namespace tumblegrid::physics
