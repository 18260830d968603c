#pragma once

#include "libgrid/board/inertia.hpp"
#include "libgrid/bot/pilot.hpp"

#include <vector>

namespace tumblegrid::inline grid {

/// Works the two keys of one axis under force steering, so that the piece coasts to a stop on its mark.
class Thruster {
public:
    Thruster(const Inertia& inertia, Action backwards, Action forwards)
        : m_inertia(inertia), m_backwards(backwards), m_forwards(forwards) {}

    /// `gap` is from the piece to its mark; `speed` is what the piece was seen to have on the last tick.
    void steer(double gap, double speed, std::vector<Input>& inputs);
    void letGo(std::vector<Input>& inputs) { holdKey(0, inputs); }

private:
    Action actionOf(int key) const { return key < 0 ? m_backwards : m_forwards; }
    void holdKey(int key, std::vector<Input>& inputs);

    Inertia m_inertia;
    Action m_backwards;
    Action m_forwards;
    int m_held = 0;
};

} // namespace tumblegrid::inline grid
