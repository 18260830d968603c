#include "libgrid/bot/thruster.hpp"

namespace tumblegrid::inline grid {

void Thruster::steer(double gap, double speed, std::vector<Input>& inputs) {
    const auto miss = [&](int pressed, int held) {
        const double next = m_inertia.after(speed + pressed * m_inertia.nudge, held);
        return std::abs(gap - next / ticksPerSecond - m_inertia.coast(next));
    };
    const int key = gap > m_inertia.coast(speed) ? 1 : -1;
    const double coasting = miss(0, 0);
    const double tapping = miss(key, 0);
    const double holding = miss(m_held == key ? 0 : key, key);
    holdKey(holding < std::min(coasting, tapping) ? key : 0, inputs);
    if (m_held == 0 && tapping < coasting)
        tap(actionOf(key), inputs);
}

void Thruster::holdKey(int key, std::vector<Input>& inputs) {
    if (key == m_held)
        return;
    if (m_held != 0)
        inputs.push_back(Input::release(actionOf(m_held)));
    if (key != 0)
        inputs.push_back(Input::press(actionOf(key)));
    m_held = key;
}

} // namespace tumblegrid::inline grid
