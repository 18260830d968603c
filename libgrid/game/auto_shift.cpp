#include "libgrid/game/auto_shift.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {

Shift AutoShift::press(int direction) {
    key(direction) = {true, Handling::toSteps(m_handling.delay) - m_lead};
    m_direction = direction;
    return {direction};
}

std::optional<Shift> AutoShift::release(int direction) {
    key(direction).held = false;
    if (direction != m_direction)
        return std::nullopt;
    m_direction = key(-direction).held ? -direction : 0;
    if (m_direction == 0 || m_handling.keepCharge)
        return std::nullopt;
    return press(m_direction);
}

int AutoShift::tick(bool hasPiece) {
    const int repeat = Handling::toSteps(m_handling.repeat);
    int repeats = 0;
    if (int& wait = key(m_direction).wait; m_direction != 0 && hasPiece && wait <= 0) {
        repeats = repeat > 0 ? 1 - wait / repeat : 1;
        wait += repeats * repeat;
    }
    for (Key* charging : {&m_left, &m_right}) // Repeats that had no piece to move are not made up for.
        charging->wait = std::max(charging->wait - Handling::stepsPerTick, 1 - Handling::stepsPerTick);
    m_lead = 0;
    return std::min(repeats, maxFieldWidth);
}

void AutoShift::cut() {
    for (Key* paused : {&m_left, &m_right})
        if (m_handling.delayCut > 0)
            paused->wait = std::max(paused->wait, Handling::toSteps(m_handling.delayCut) - m_lead);
}

} // namespace tumblegrid::inline grid
