#pragma once

#include "apps/jigsaw/session.hpp"
#include "libpuzzle/base/tick_clock.hpp"

namespace tumblegrid::jigsaw {

/// Applies real time to an open jigsaw: it counts the seconds of play, steps the solid pieces and stores the
/// progress.
class TableClock {
public:
    /// The session must outlive this.
    explicit TableClock(JigsawSession& session) : m_session(session) {}

    /// Call it on any input from the player. `wakesPieces` says that the input could set solid pieces moving.
    void noteInput(bool wakesPieces);
    /// `view` is stored with the moves.
    void advance(double seconds, const Rect& view);

    void setPaused(bool paused) { m_paused = paused; }
    /// The clock waits for the first move: when a jigsaw is opened, and after a restart.
    void setStarted(bool started) { m_started = started; }
    /// Whether the seconds are being counted.
    bool runs() const;
    bool piecesSlide() const { return m_session.motion && m_sliding && !m_paused; }

private:
    JigsawSession& m_session;
    TickClock m_ticks;
    bool m_started = false;
    bool m_paused = false;
    bool m_sliding = true;
    double m_idleSeconds = 0;
};

} // namespace tumblegrid::jigsaw
