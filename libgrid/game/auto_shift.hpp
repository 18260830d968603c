#pragma once

#include "libgrid/board/controls.hpp"
#include "libgrid/game/setup.hpp"

#include <optional>

namespace tumblegrid::inline grid {

/// Turns the Left and Right keys into shifts, repeating while one is held. The newest key wins.
/// Directions are -1 and 1.
class AutoShift {
public:
    explicit AutoShift(const Handling& handling) : m_handling(handling) {}

    Shift press(int direction);
    std::optional<Shift> release(int direction);

    /// Call once a tick. With no piece to move a key still charges, so the next piece moves at once.
    std::optional<Shift> tick(bool hasPiece);

    /// Applies the delay cut.
    void cut();

    /// 0 if no key is held.
    int direction() const { return m_direction; }

private:
    struct Key {
        bool held = false;
        int wait = 0;
    };

    Key& key(int direction) { return direction < 0 ? m_left : m_right; }

    Handling m_handling;
    Key m_left;
    Key m_right;
    int m_direction = 0;
};

} // namespace tumblegrid::inline grid
