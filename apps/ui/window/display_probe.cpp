// Xlib's macros (None, Status, Bool) break other code, so this file stays out of unity builds.

#include "apps/ui/window/display_probe.hpp"

#include <cstdlib>
#include <stdexcept>
#include <string>

#include <X11/Xlib.h>

namespace tumblegrid::inline ui {

DisplayProbe::DisplayProbe()
    : m_connection(XOpenDisplay(nullptr),
                   [](void* display) { XCloseDisplay(static_cast<::Display*>(display)); }) {
    const char* variable = std::getenv("DISPLAY");
    const std::string name = variable != nullptr ? variable : "";
    const std::string advice = "; to play without a window, add --headless";
    if (!m_connection)
        throw std::runtime_error(
            (name.empty() ? "there is no display (DISPLAY is not set)" : "cannot open the display " + name) +
            advice);
    int unused = 0;
    if (XQueryExtension(static_cast<::Display*>(m_connection.get()), "GLX", &unused, &unused, &unused) == 0)
        throw std::runtime_error("the display " + name + " has no OpenGL" + advice);
}

} // namespace tumblegrid::inline ui
