#include "libgrid/game/auto_shift.hpp"

namespace tumblegrid::inline grid {

Shift AutoShift::press(int direction) {
    key(direction) = {true, m_handling.delay};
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

std::optional<Shift> AutoShift::tick(bool hasPiece) {
    std::optional<Shift> shift;
    if (m_direction != 0 && hasPiece && key(m_direction).wait == 0) {
        shift = {.direction = m_direction, .repeated = true, .toWall = m_handling.repeat == 0};
        key(m_direction).wait = m_handling.repeat;
    }
    for (Key* charging : {&m_left, &m_right})
        charging->wait = std::max(0, charging->wait - 1);
    return shift;
}

void AutoShift::cut() {
    for (Key* paused : {&m_left, &m_right})
        paused->wait = std::max(paused->wait, m_handling.delayCut);
}

} // namespace tumblegrid::inline grid
