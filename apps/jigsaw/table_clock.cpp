#include "apps/jigsaw/table_clock.hpp"

namespace tumblegrid::jigsaw {
namespace {

/// Someone who has touched nothing for this long has walked away, and the clock waits for them.
constexpr double awaySeconds = 120;
/// Moves are stored at once. The clock and the view are stored this often, which on a still table is each
/// time that the clock shows a new second.
constexpr double storeEverySeconds = 0.9;

} // namespace

void TableClock::noteInput(bool wakesPieces) {
    m_idleSeconds = 0;
    m_sliding = m_sliding || wakesPieces;
}

bool TableClock::runs() const {
    return m_started && !m_paused && !m_session.table().isSolved() && m_idleSeconds < awaySeconds;
}

void TableClock::advance(double seconds, const Rect& view) {
    Table& table = m_session.table();
    if (runs())
        table.passTime(std::min(seconds, awaySeconds));
    m_idleSeconds += seconds;
    if (piecesSlide()) {
        m_ticks.advanceBy(std::min(seconds, 3 * tickSeconds));
        while (m_ticks.takeTick())
            m_sliding = m_session.motion->tick(table);
    }
    m_session.store(view, table.seconds() > m_session.progress().seconds + storeEverySeconds);
}

} // namespace tumblegrid::jigsaw
