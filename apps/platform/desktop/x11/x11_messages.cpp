// X sends a window's client messages to the connection that made the window. That is SFML's, which drops the
// messages that it does not know, such as those of drag and drop, so this file intercepts them. x11.cpp has
// the rest of the class.

#include "apps/platform/desktop/x11/x11.hpp"

#include <utility>
#include <vector>

// Xlib comes last, because of its macros.
#include <X11/Xlibint.h>

namespace tumblegrid::desktop {
namespace {

std::vector<XEvent> intercepted; // Xlib's hook can reach nothing but a global.

} // namespace

void X11::interceptMessages(Display* connection) {
    // Peeking at SFML's queue, in place of this hook, would miss a message that arrives while SFML empties
    // it.
    XESetWireToEvent(connection, ClientMessage, [](Display* display, XEvent* event, xEvent* wire) {
        const Bool known = _XWireToEvent(display, event, wire);
        intercepted.push_back(*event);
        return known;
    });
}

void X11::requeueIntercepted() {
    for (std::vector<XEvent> events = std::exchange(intercepted, {}); !events.empty(); events.pop_back())
        XPutBackEvent(m_display.get(), &events.back());
}

} // namespace tumblegrid::desktop
