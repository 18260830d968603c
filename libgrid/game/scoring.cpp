#include "libgrid/game/scoring.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

constexpr int comboPoints = 50;
constexpr int backToBackPerfectPoints = 3200;

/// A collapsing pile can fill more than four rows at once. Each row beyond four earns this.
constexpr int extraRowPoints = 400;

int tablePoints(int rows, Spin spin) {
    constexpr std::array<std::array<int, 5>, 3> bySpin{
        {{0, 100, 300, 500, 800}, {100, 200, 400, 1600, 1600}, {400, 800, 1200, 1600, 1600}}};
    return bySpin[static_cast<int>(spin)][std::min(rows, 4)] + extraRowPoints * std::max(0, rows - 4);
}

int perfectPoints(int rows, bool backToBack) {
    constexpr std::array byRows{0, 800, 1200, 1800, 2000};
    return rows >= 4 && backToBack ? backToBackPerfectPoints : byRows[std::min(rows, 4)];
}

} // namespace

Award Scoring::locked(Spin spin, bool clearsRows, int level) {
    // A physics board finds its rows ticks after the lock, so a combo is only known to be over now.
    m_combo = m_clearedSinceLock ? m_combo + 1 : 0;
    m_clearedSinceLock = false;
    m_spin = clearsRows ? spin : Spin::None;
    if (clearsRows)
        return {};
    return {.points = std::int64_t{tablePoints(0, spin)} * level, .spin = spin};
}

Award Scoring::cleared(const event::RowsCleared& clear, int level) {
    Award award{.rows = static_cast<int>(clear.rows.size()),
                .spin = m_spin,
                .chain = clear.chain,
                .perfect = clear.perfect};
    award.points = tablePoints(award.rows, m_spin) * (clear.chain + 1);
    m_lastClear = {.rows = award.rows,
                   .spin = m_spin,
                   .combo = m_clearedSinceLock ? 0 : m_combo,
                   .backToBack = isDifficult(award.rows, m_spin) && backToBack(),
                   .perfect = clear.perfect};
    m_backToBacks = m_lastClear.backToBack ? m_backToBacks + 1 : 0;
    m_feats = {.quads = m_feats.quads + (award.rows >= 4 ? 1 : 0),
               .spins = m_feats.spins + (m_spin != Spin::None ? 1 : 0),
               .bestCombo = std::max(m_feats.bestCombo, m_lastClear.combo),
               .longestBackToBack = std::max(m_feats.longestBackToBack, m_backToBacks)};
    if (m_bonuses) {
        award.backToBack = m_lastClear.backToBack;
        award.combo = m_lastClear.combo;
        if (award.backToBack)
            award.points += award.points / 2;
        award.points += comboPoints * award.combo;
        if (clear.perfect)
            award.points += perfectPoints(award.rows, award.backToBack);
    }
    award.points *= level;
    m_spin = Spin::None;
    m_clearedSinceLock = true;
    return award;
}

int Scoring::dropped(const event::Dropped& drop) const {
    return m_bonuses ? drop.rows * (drop.hard ? 2 : 1) : 0;
}

} // namespace tumblegrid::inline grid
