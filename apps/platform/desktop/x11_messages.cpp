// X gives a message for a window to the connection that made it. That is SFML's, which drops those that it
// does not know, such as the ones of drag and drop. x11.cpp has the rest of the class.

#include "apps/platform/desktop/x11.hpp"

#include <utility>
#include <vector>

// This comes last, because of its macros.
#include <X11/Xlibint.h>

namespace tumblegrid::desktop {
namespace {

std::vector<XEvent> overheard; // Xlib's hook can reach nothing but a global.

} // namespace

void X11::overhear(Display* connection) {
    // A look into SFML's queue would miss a message that arrives while SFML empties it.
    XESetWireToEvent(connection, ClientMessage, [](Display* display, XEvent* event, xEvent* wire) {
        const Bool known = _XWireToEvent(display, event, wire);
        overheard.push_back(*event);
        return known;
    });
}

void X11::requeueOverheard() {
    for (std::vector<XEvent> events = std::exchange(overheard, {}); !events.empty(); events.pop_back())
        XPutBackEvent(m_display.get(), &events.back());
}

} // namespace tumblegrid::desktop
