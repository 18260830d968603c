#pragma once

#include "apps/platform/desktop/device_event.hpp"
#include "apps/platform/desktop/x11_clipboard.hpp"
#include "apps/platform/desktop/x11_transfer.hpp"
#include "libpuzzle/base/rect.hpp"

#include <array>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct xkb_compose_state;

namespace tumblegrid::desktop {

/// Returns the values of a window's property that lists atoms or windows.
std::vector<unsigned long> numbersOf(_XDisplay* display, unsigned long window, unsigned long property);

/// Does what SFML cannot, on a connection of our own to the X server. A port to another window system needs
/// to replace only this class.
class X11 {
public:
    /// Throws std::runtime_error if there is no display with OpenGL, where SFML would abort.
    X11();

    /// The main monitor, in pixels.
    Rect monitor() const;

    /// The user's display scale: 1 at 96 dots an inch, and 2 at 192.
    double scale() const;

    /// Sets the window that the functions below act on. `connection` is the one that made the window.
    void attach(unsigned long window, _XDisplay* connection);

    /// These two ask the window manager, which uses the monitor that the window is on.
    void setFullscreen(bool on) const;
    void maximise() const;
    bool fullscreen() const { return hasState("_NET_WM_STATE_FULLSCREEN"); }
    bool maximised() const {
        return hasState("_NET_WM_STATE_MAXIMIZED_VERT") && hasState("_NET_WM_STATE_MAXIMIZED_HORZ");
    }
    bool hasWindowManager() const;

    /// Restarts the screensaver's timer, as a key press would.
    void postponeScreensaver() const;

    /// Requests the clipboard's contents, which arrive later as a Pasted event.
    void askForClipboard() { m_transfer->askForClipboard(); }
    X11Clipboard& clipboard() { return *m_clipboard; }

    /// The keys, text, exposures, pastes, drops and changes of layout since the last call.
    std::deque<DeviceEvent> takeEvents();

    const KeyCaps& layout() const { return m_layout; }

private:
    void setState(bool on, const char* first, const char* second) const;
    bool hasState(const char* state) const;
    static void interceptMessages(_XDisplay* connection);
    /// Puts the client messages that SFML's connection received at the front of our own queue.
    void requeueIntercepted();
    void readLayout();
    std::string textOf(unsigned long symbol);

    std::unique_ptr<_XDisplay, int (*)(_XDisplay*)> m_display;
    unsigned long m_window = 0;
    std::optional<X11Transfer> m_transfer;
    std::optional<X11Clipboard> m_clipboard;
    std::shared_ptr<xkb_compose_state>
        m_compose; ///< Made when first needed, since its table is slow to read.
    KeyCaps m_layout;
    std::array<std::optional<Key>, 256> m_places; ///< By X's key code.
};

} // namespace tumblegrid::desktop
