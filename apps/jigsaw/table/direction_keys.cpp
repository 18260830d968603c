#include "apps/jigsaw/table/direction_keys.hpp"

#include <algorithm>

namespace tumblegrid::jigsaw {

std::optional<Vec2> DirectionKeys::press(Key key, const ui::KeyDown& down) {
    if (down.control || std::ranges::find(m_keys, key) == m_keys.end())
        return std::nullopt;
    if (down.repeat)
        return Vec2{};
    if (m_held.empty())
        m_heldSeconds = 0;
    m_held.push_back(key);
    return directionOf(key) * (down.shift ? 8 * m_step : m_step);
}

Vec2 DirectionKeys::glide(double seconds) {
    constexpr double tapSeconds = 0.14;
    constexpr double topSpeed = 900;
    m_heldSeconds += seconds;
    Vec2 direction;
    for (const Key key : m_held)
        direction += directionOf(key);
    const double speed = m_heldSeconds < tapSeconds ? 0 : std::min(150 * m_step * m_heldSeconds, topSpeed);
    return normalised(direction) * (speed * seconds);
}

Vec2 DirectionKeys::directionOf(Key key) const {
    constexpr std::array<Vec2, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return directions[(std::ranges::find(m_keys, key) - m_keys.begin()) % 4];
}

} // namespace tumblegrid::jigsaw
