#pragma once

#include "libgrid/board/input.hpp"

#include <bitset>
#include <cstddef>
#include <vector>

namespace tumblegrid::inline grid {

/// Which actions are held, and a buffer of the presses that came while no piece was in play.
class Keys {
public:
    /// These return false if the action was already in that state.
    bool press(Action action) { return set(action, true); }
    bool release(Action action) { return set(action, false); }
    bool held(Action action) const { return m_held[static_cast<std::size_t>(action)]; }

    void keepForNextPiece(Action action, int tick) { m_early.push_back({tick, Input::press(action)}); }

    /// Empties the buffer. Returns, in order, the presses that are recent or whose key is still down.
    std::vector<Action> takeEarlyPresses(int tick) {
        constexpr int freshTicks = 20;
        std::vector<Action> meant;
        for (const TimedInput& early : m_early)
            if (tick - early.tick <= freshTicks || held(early.input.action))
                meant.push_back(early.input.action);
        m_early.clear();
        return meant;
    }

private:
    bool set(Action action, bool down) {
        const bool changes = held(action) != down;
        m_held[static_cast<std::size_t>(action)] = down;
        return changes;
    }

    std::bitset<actionNames.size()> m_held;
    std::vector<TimedInput> m_early;
};

} // namespace tumblegrid::inline grid
