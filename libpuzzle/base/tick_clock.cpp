#include "libpuzzle/base/tick_clock.hpp"

#include <algorithm>

namespace tumblegrid::inline puzzle {

/// Computed from the start each time, since a tick is not a whole number of nanoseconds.
TickClock::Time TickClock::dueTime(std::int64_t tick) const {
    return m_start + Time(std::chrono::seconds(tick)) / ticksPerSecond;
}

void TickClock::advanceTo(Time now) {
    m_now = now;
    m_start += std::max(Time{}, now - dueTime(m_ticks + maxCatchUp));
}

void TickClock::skipTo(Time now) {
    m_start += now - m_now;
    m_now = now;
}

std::optional<TickClock::Time> TickClock::takeTick() {
    if (dueTime(m_ticks + 1) > m_now)
        return std::nullopt;
    return dueTime(++m_ticks);
}

double TickClock::fraction() const {
    const std::chrono::duration<double> sinceTick = m_now - dueTime(m_ticks);
    return std::clamp(sinceTick.count() * ticksPerSecond, 0.0, 1.0);
}

} // namespace tumblegrid::inline puzzle
