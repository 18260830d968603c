#include "libgrid/match/pacer.hpp"

namespace tumblegrid::inline grid {

int Pacer::advance(Match& match, Time now, const Match::StepWrapper& around) {
    m_clock.advanceTo(now);
    int ticks = 0;
    for (; const std::optional<Time> due = m_clock.takeTick(); ++ticks) {
        applyBefore(*due, match);
        match.tick(around);
    }
    applyBefore(now + Time(1), match);
    return ticks;
}

void Pacer::skipTo(Time now) {
    m_clock.skipTo(now);
    m_waiting.clear();
}

void Pacer::applyBefore(Time limit, Match& match) {
    for (; !m_waiting.empty() && m_waiting.front().at < limit; m_waiting.pop_front())
        match.apply(m_waiting.front().side, m_waiting.front().input);
}

} // namespace tumblegrid::inline grid
