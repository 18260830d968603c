#pragma once

#include "apps/blocks/screens/bindings.hpp"
#include "apps/blocks/screens/live_match.hpp"
#include "apps/blocks/screens/pointer_steering.hpp"
#include "apps/blocks/screens/tutorial.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::blocks {

/// A person's hands on a match: turns what keys, pads and the pointer do into its inputs, and says how they
/// work.
class PlayControls {
public:
    using Inputs = std::vector<Bindings::SideInput>;

    /// The match must outlive it. Make another when the settings have changed.
    PlayControls(Shell& shell, LiveMatch& live);

    std::optional<Bindings::Command> commandOf(const ui::Event& event) const;
    Inputs inputsOf(const ui::Event& event);

    /// A press for each action that is held, for keys that went down during a countdown.
    Inputs held() const { return m_bindings.held(); }
    void releaseAll();

    const Bindings& bindings() const { return m_bindings; }
    bool twoPlayers() const { return m_bindings.twoPlayers(); }
    /// The one that was used last.
    Device device() const { return m_device; }

    /// For whichever device was used last.
    void addHints(MatchView::Extras& extras) const;

    static Inputs tapOf(int side, Action action) {
        return {{side, Input::press(action)}, {side, Input::release(action)}};
    }

private:
    LiveMatch* m_live;
    Bindings m_bindings;
    PointerSteering m_pointer;
    int m_pointedSide = 0;
    Device m_device = Device::Keyboard;
};

} // namespace tumblegrid::blocks
