#pragma once

#include "apps/platform/desktop/device_event.hpp"

#include <windows.h>

#include <deque>
#include <string>

namespace tumblegrid::desktop {

/// Turns a window's messages into keys, by their place, and into text.
class Win32Keyboard {
public:
    Win32Keyboard() { readLayout(); }

    /// Accepts any message of the window.
    void onMessage(const MSG& message, std::deque<DeviceEvent>& events);

    const KeyCaps& layout() const { return m_layout; }

private:
    void readLayout();
    void onKey(const MSG& message, std::deque<DeviceEvent>& events);
    void onCharacter(wchar_t unit, std::deque<DeviceEvent>& events);

    KeyCaps m_layout;
    std::wstring m_typed; ///< The first half of a surrogate pair.
};

} // namespace tumblegrid::desktop
