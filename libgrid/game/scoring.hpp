#pragma once

#include "libgrid/board/attack.hpp"
#include "libgrid/board/events.hpp"

#include <cstdint>

namespace tumblegrid::inline grid {

/// Something that earned points, for the screen to call out.
struct Award {
    std::int64_t points = 0;
    int rows = 0;
    Spin spin = Spin::None;
    int combo = 0; ///< Clearing locks in a row before this one.
    int chain = 0;
    bool backToBack = false;
    bool perfect = false;
};

/// Prices what happens on a board. It remembers combos and back-to-back runs, not the total.
class Scoring {
public:
    explicit Scoring(bool bonuses) : m_bonuses(bonuses) {}

    /// Points for one batch of events are reckoned in order: the lock, then any rows.
    /// `clearsRows` tells whether rows went in the same batch.
    Award locked(Spin spin, bool clearsRows, int level);
    Award cleared(const event::RowsCleared& clear, int level);
    int dropped(const event::Dropped& drop) const;

    /// The latest clear. Attacks count combos and back-to-back runs under any rules.
    const Clear& lastClear() const { return m_lastClear; }
    /// Clearing pieces in a row so far.
    int streak() const { return m_clearedSinceLock ? m_combo + 1 : 0; }
    bool backToBack() const { return isDifficult(m_lastClear.rows, m_lastClear.spin); }

private:
    bool m_bonuses;
    Spin m_spin = Spin::None;
    int m_combo = 0;
    bool m_clearedSinceLock = false;
    Clear m_lastClear;
};

} // namespace tumblegrid::inline grid
