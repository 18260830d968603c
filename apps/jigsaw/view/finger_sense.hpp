#pragma once

#include "libpuzzle/base/vec2.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::jigsaw {

/// Tells a finger from a mouse, which the system reports alike. A mouse hovers on its way to a press, and a
/// finger arrives there in one jump.
class FingerSense {
public:
    /// Call it for each move of the pointer while no button is down.
    void hover(Vec2 at) {
        constexpr double leap = 60;
        constexpr int manyMoves = 12;
        const double step = distance(std::exchange(m_last, at), at);
        if (step == 0)
            return;
        m_jumped = step > leap && m_moves == 0;
        m_moves = std::min(m_moves + 1, manyMoves);
        m_isFinger = m_isFinger && m_moves < manyMoves;
    }

    void press() {
        m_isFinger = m_isFinger || m_jumped;
        m_moves = 0;
    }

    bool isFinger() const { return m_isFinger; }

private:
    Vec2 m_last;
    int m_moves = 0; ///< Since the last press.
    bool m_jumped = false;
    bool m_isFinger = false;
};

} // namespace tumblegrid::jigsaw
