#pragma once

#include "apps/platform/desktop/device_event.hpp"
#include "libpuzzle/base/rect.hpp"

#include <cstdint>
#include <deque>
#include <memory>
#include <string>

namespace tumblegrid::desktop {

/// Does for a window what SFML cannot. Each system has one, in a subfolder.
class WindowSystem {
public:
    /// Throws std::runtime_error if there is no display with OpenGL, where SFML would abort.
    static std::unique_ptr<WindowSystem> open();
    virtual ~WindowSystem() = default;

    /// The main monitor, in pixels.
    virtual Rect monitor() const = 0;
    /// The user's display scale: 1 at 96 dots an inch, and 2 at 192.
    virtual double scale() const = 0;

    /// Sets the window that the functions below act on, by the system's own handle. Its OpenGL context must
    /// be the active one. Call detach() before the window is destroyed.
    virtual void attach(std::uintptr_t window) = 0;
    virtual void detach() = 0;

    /// These two use the monitor that the window is on. They do nothing if there is no window manager.
    virtual void setFullscreen(bool on) = 0;
    virtual void maximise() = 0;
    virtual bool hasWindowManager() const = 0;
    virtual bool fullscreen() const = 0;
    virtual bool maximised() const = 0;

    /// Restarts the screensaver's timer, as a key press would.
    virtual void postponeScreensaver() const = 0;

    /// See Window for these three.
    virtual void askForClipboard() = 0;
    virtual void setClipboard(std::string text) = 0;
    virtual void handOverClipboard() = 0;

    /// The keys, text, exposures, pastes, drops and changes of layout since the last call.
    virtual std::deque<DeviceEvent> takeEvents() = 0;
    /// See Window::wait().
    virtual void wait(double seconds) = 0;
    virtual const KeyCaps& layout() const = 0;
};

} // namespace tumblegrid::desktop
