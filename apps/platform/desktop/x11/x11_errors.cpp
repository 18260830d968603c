#include "apps/platform/desktop/x11/x11_errors.hpp"

#include "apps/platform/desktop/display_lost.hpp"
#include "apps/platform/system/process.hpp"

#include <cstdlib>

// Xlib comes last, because of its macros.
#include <X11/Xlib.h>

namespace tumblegrid::desktop {
namespace {

// Xlib's handlers can reach nothing but globals.
::Window watched = None;
bool lost = false;

} // namespace

bool DisplayLost::happened() {
    return lost;
}

void watchDisplay(unsigned long window) {
    watched = window;
    // Neither handler returns from a loss: SFML and OpenGL would go on with replies that never came.
    XSetIOErrorHandler([](Display*) -> int { loseDisplay(); });
    XSetErrorHandler([](Display*, XErrorEvent* error) {
        if (watched != None && error->resourceid == watched &&
            (error->error_code == BadWindow || error->error_code == BadDrawable))
            loseDisplay();
        return 0;
    });
}

void stopWatchingDisplay() {
    watched = None;
}

void loseDisplay() {
    if (watched == None) {
        printMessage(DisplayLost().what());
        std::_Exit(EXIT_FAILURE);
    }
    watched = None;
    lost = true;
    // The static destructors of SFML and the OpenGL driver, which would run after this, use the display.
    std::atexit([] { std::_Exit(EXIT_FAILURE); });
    throw DisplayLost();
}

} // namespace tumblegrid::desktop
