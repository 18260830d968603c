#pragma once

#include "libgrid/board/controls.hpp"
#include "libgrid/game/handling.hpp"

#include <optional>

namespace tumblegrid::inline grid {

/// Turns the Left and Right keys into shifts, repeating while one is held. The newest key wins. A repeat
/// comes on the first tick that is not before its time, so a tick can have several. Directions are -1 and 1.
class AutoShift {
public:
    explicit AutoShift(const Handling& handling) : m_handling(handling) {}

    void tune(const Handling& handling) { m_handling = handling; }

    /// The calls up to the next tick() are this much earlier than it: see Input::lead.
    void setLead(int lead) { m_lead = lead * Handling::fine / Input::leadSteps; }

    Shift press(int direction);
    std::optional<Shift> release(int direction);

    /// Call once a tick, for the number of repeats. With no piece to move a key still charges, so the next
    /// piece moves at once.
    int tick(bool hasPiece);

    /// Applies the delay cut.
    void cut();

    /// 0 if no key is held.
    int direction() const { return m_direction; }

private:
    struct Key {
        bool held = false;
        int wait = 0; ///< From the next tick to its next repeat, finely. Below 0, that is overdue.
    };

    Key& key(int direction) { return direction < 0 ? m_left : m_right; }

    Handling m_handling;
    Key m_left;
    Key m_right;
    int m_direction = 0;
    int m_lead = 0;
};

} // namespace tumblegrid::inline grid
