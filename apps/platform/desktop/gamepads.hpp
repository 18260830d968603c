#pragma once

#include "apps/platform/desktop/device_event.hpp"
#include "libpuzzle/base/task.hpp"

#include <memory>
#include <vector>

namespace tumblegrid::desktop {

/// The gamepads, read through SDL, which knows where each make has its buttons. They may be plugged in or out
/// at any time. The left stick works as a second d-pad, and the triggers as buttons.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();

    /// Returns the events since the last call. The first call starts SDL on a thread, so that neither loading
    /// it nor its search for devices holds up a frame; until SDL is ready there are no events. On Windows
    /// that call starts SDL itself. Throws std::runtime_error, once, if SDL does not start.
    std::vector<DeviceEvent> poll();

    /// Whether SDL has started.
    bool ready() const { return m_sdl != nullptr; }
    bool anyConnected() const;

private:
    class Sdl;

    bool m_started = false;
    Task<std::unique_ptr<Sdl>> m_starting;
    std::unique_ptr<Sdl> m_sdl;
};

} // namespace tumblegrid::desktop
