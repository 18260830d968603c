#pragma once

#include "libgrid/board/controls.hpp"
#include "libgrid/game/handling.hpp"

#include <optional>

namespace tumblegrid::inline grid {

/// Delayed auto shift (DAS): turns the Left and Right keys into shifts, repeating while one is held. The
/// newest key wins. A repeat comes on the first tick that is not before its time, so a tick can have several.
/// Directions are -1 and 1.
class AutoShift {
public:
    explicit AutoShift(const Handling& handling) : m_handling(handling) {}

    void tune(const Handling& handling) { m_handling = handling; }

    /// Sets how long before the next tick() the following calls happen: see Input::lead.
    void setLead(int lead) { m_lead = lead * Handling::stepsPerTick / Input::leadSteps; }

    Shift press(int direction);
    std::optional<Shift> release(int direction);

    /// Call once a tick. Returns the number of repeats that are due. With no piece to move a key still
    /// charges, so the next piece moves at once.
    int tick(bool hasPiece);

    /// Pauses the repeats for Handling::delayCut.
    void cut();

    /// The direction of the active key, or 0 if no key is held.
    int direction() const { return m_direction; }

private:
    struct Key {
        bool held = false;
        /// From the next tick to the next repeat, in units of 1 / Handling::stepsPerTick. Negative if
        /// overdue.
        int wait = 0;
    };

    Key& key(int direction) { return direction < 0 ? m_left : m_right; }

    Handling m_handling;
    Key m_left;
    Key m_right;
    int m_direction = 0;
    int m_lead = 0;
};

} // namespace tumblegrid::inline grid
