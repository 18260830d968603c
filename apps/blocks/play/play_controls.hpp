#pragma once

#include "apps/blocks/play/bindings.hpp"
#include "apps/blocks/play/live_match.hpp"
#include "apps/blocks/play/pointer_steering.hpp"
#include "apps/blocks/play/tutorial.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::blocks {

/// Turns keyboard, gamepad and pointer events into a match's inputs, and supplies the key hints for them.
class PlayControls {
public:
    using Inputs = std::vector<Bindings::SideInput>;

    /// `live` must outlive this object. Make a new PlayControls when the settings have changed.
    PlayControls(Shell& shell, LiveMatch& live);

    std::optional<Bindings::Command> commandOf(const ui::Event& event) const;
    Inputs inputsOf(const ui::Event& event);

    /// See Bindings::held().
    Inputs held() const { return m_bindings.held(); }
    void releaseAll();

    const Bindings& bindings() const { return m_bindings; }
    bool twoPlayers() const { return m_bindings.twoPlayers(); }
    /// The device that was used last.
    Device device() const { return m_device; }

    /// Adds the key hints of the device that was used last.
    void addHints(MatchView::Extras& extras) const;

    static Inputs tapOf(int side, Action action) {
        return {{side, Input::press(action)}, {side, Input::release(action)}};
    }

private:
    LiveMatch* m_live;
    Bindings m_bindings;
    PointerSteering m_pointer;
    int m_pointedSide;
    Device m_device = Device::Keyboard;
};

} // namespace tumblegrid::blocks
