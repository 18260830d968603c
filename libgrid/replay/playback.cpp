#include "libgrid/replay/playback.hpp"

namespace tumblegrid::inline grid {

Playback::Playback(const Replay& replay, const BoardMaker& makeBoard, bool keepsTrack)
    : m_replay(&replay), m_match(replay.setup, makeBoard, Players{}, {.keepsTrack = keepsTrack}) {
    if (atEnd())
        checkEnd({});
}

bool Playback::step(const Watcher& watch) {
    if (atEnd())
        return false;
    applyInputs(watch);
    if (m_match.over())
        m_match.wait();
    else
        m_match.tick();
    if (watch)
        watch();
    if (!m_firstDifference &&
        (m_match.ticks() <= m_tick || m_match.tickChecks()[m_tick] != m_replay->tickChecks[m_tick]))
        m_firstDifference = m_tick;
    ++m_tick;
    if (atEnd())
        checkEnd(watch);
    return true;
}

void Playback::runWhileSame() {
    while (!m_firstDifference && !atEnd())
        step();
}

void Playback::applyInputs(const Watcher& watch) {
    const std::vector<RecordedInput>& inputs = m_replay->inputs;
    for (; m_inputsDone < inputs.size() && inputs[m_inputsDone].tick <= m_tick; ++m_inputsDone) {
        m_match.apply(inputs[m_inputsDone].side, inputs[m_inputsDone].input);
        if (watch)
            watch();
    }
}

/// Checks the final checksums. Inputs can follow the last tick, since a hard drop ends a game at once.
void Playback::checkEnd(const Watcher& watch) {
    applyInputs(watch);
    for (int side = 0; side < m_match.sides() && !m_firstDifference; ++side)
        if (m_match.game(side).checksum() != m_replay->checksums[side] ||
            m_match.over() != m_replay->finished)
            m_firstDifference = m_tick;
}

} // namespace tumblegrid::inline grid
