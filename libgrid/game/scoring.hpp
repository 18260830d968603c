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
    int combo = 0; ///< The number of consecutive pieces before this one that cleared rows.
    int chain = 0;
    bool backToBack = false;
    bool perfect = false;
};

/// A game's notable clears so far.
struct Feats {
    int quads = 0;             ///< Clears of four rows or more.
    int spins = 0;             ///< T-spins that cleared rows.
    int bestCombo = 0;         ///< See Award::combo.
    int longestBackToBack = 0; ///< The most back-to-back clears in a row.
};

/// Works out the points for a board's events. It keeps track of combos and back-to-back runs, but not of the
/// total score.
class Scoring {
public:
    explicit Scoring(bool bonuses) : m_bonuses(bonuses) {}

    /// For one batch of events, call locked() first and then cleared() for any rows. `clearsRows` says
    /// whether rows were cleared in the same batch.
    Award locked(Spin spin, bool clearsRows, int level);
    Award cleared(const event::RowsCleared& clear, int level);
    int dropped(const event::Dropped& drop) const;

    /// The latest clear. Attacks count combos and back-to-back runs under any rules.
    const Clear& lastClear() const { return m_lastClear; }
    const Feats& feats() const { return m_feats; }
    /// The number of consecutive pieces so far that cleared rows.
    int streak() const { return m_clearedSinceLock ? m_combo + 1 : 0; }
    bool backToBack() const { return isDifficult(m_lastClear.rows, m_lastClear.spin); }

private:
    bool m_bonuses;
    Spin m_spin = Spin::None;
    int m_combo = 0;
    bool m_clearedSinceLock = false;
    Clear m_lastClear;
    int m_backToBacks = 0;
    Feats m_feats;
};

} // namespace tumblegrid::inline grid
