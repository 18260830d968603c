#include "apps/platform/desktop/x11/x11.hpp"

#include "apps/platform/desktop/x11/x11_errors.hpp"

#include <SFML/Window/Context.hpp>
#include <poll.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

// The X headers come last, because of their macros.
#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

namespace tumblegrid::desktop {
namespace {

bool hasExtension(Display* display, const char* name) {
    int unused = 0;
    return XQueryExtension(display, name, &unused, &unused, &unused) != 0;
}

} // namespace

std::vector<unsigned long> numbersOf(Display* display, unsigned long window, unsigned long property) {
    constexpr long maxItems = 64;
    Atom type = None;
    int bits = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(display, window, property, 0, maxItems, False, AnyPropertyType, &type, &bits, &count,
                       &left, &bytes);
    const std::unique_ptr<unsigned long, int (*)(void*)> numbers(reinterpret_cast<unsigned long*>(bytes),
                                                                 XFree);
    return {numbers.get(), numbers.get() + (bits == 32 ? count : 0)};
}

std::unique_ptr<WindowSystem> WindowSystem::open() {
    return std::make_unique<X11>();
}

X11::X11() : m_display(XOpenDisplay(nullptr), XCloseDisplay) {
    const std::string name = XDisplayName(nullptr);
    const std::string advice = "; to play without a window, add --headless";
    if (!m_display)
        throw std::runtime_error(
            (name.empty() ? "there is no display (DISPLAY is not set)" : "cannot open the display " + name) +
            advice);
    if (!hasExtension(m_display.get(), "GLX"))
        throw std::runtime_error("the display " + name + " has no OpenGL" + advice);
    // Otherwise each repeat of a held key would come as a release and a press.
    XkbSetDetectableAutoRepeat(m_display.get(), True, nullptr);
    readLayout();
}

Rect X11::monitor() const {
    Display* display = m_display.get();
    int count = 0;
    const std::unique_ptr<XRRMonitorInfo, void (*)(XRRMonitorInfo*)> monitors(
        hasExtension(display, "RANDR") ? XRRGetMonitors(display, XDefaultRootWindow(display), True, &count)
                                       : nullptr,
        XRRFreeMonitors);
    if (count > 0) // The primary one comes first.
        return Rect::at({1.0 * monitors->x, 1.0 * monitors->y},
                        {1.0 * monitors->width, 1.0 * monitors->height});
    const int screen = XDefaultScreen(display);
    return {{}, {1.0 * XDisplayWidth(display, screen), 1.0 * XDisplayHeight(display, screen)}};
}

double X11::scale() const {
    const char* dotsAnInch = XGetDefault(m_display.get(), "Xft", "dpi");
    return dotsAnInch != nullptr ? static_cast<double>(std::strtol(dotsAnInch, nullptr, 10)) / 96 : 1;
}

void X11::attach(std::uintptr_t window) {
    m_window = window;
    watchDisplay(window);
    // SFML does not expose its X connection, but GLX can return it.
    m_sfmlDisplay = reinterpret_cast<Display* (*)()>(sf::Context::getFunction("glXGetCurrentDisplay"))();
    interceptMessages(m_sfmlDisplay);
    m_transfer.emplace(m_display.get(), window);
    m_clipboard.emplace(m_display.get());
    XSelectInput(m_display.get(), window, KeyPressMask | KeyReleaseMask | ExposureMask | StructureNotifyMask);
    XSync(m_display.get(), False);
}

void X11::detach() {
    stopWatchingDisplay();
}

void X11::setFullscreen(bool on) {
    setState(on, "_NET_WM_STATE_FULLSCREEN", nullptr);
}

void X11::maximise() {
    setState(true, "_NET_WM_STATE_MAXIMIZED_VERT", "_NET_WM_STATE_MAXIMIZED_HORZ");
}

bool X11::hasWindowManager() const {
    return !numbersOf(m_display.get(), XDefaultRootWindow(m_display.get()),
                      XInternAtom(m_display.get(), "_NET_SUPPORTING_WM_CHECK", False))
                .empty();
}

void X11::setState(bool on, const char* first, const char* second) const {
    constexpr long fromAnApplication = 1;
    Display* display = m_display.get();
    const auto atom = [&](const char* name) {
        return name != nullptr ? static_cast<long>(XInternAtom(display, name, False)) : 0;
    };
    XEvent event{.xclient = {.type = ClientMessage,
                             .window = m_window,
                             .message_type = static_cast<Atom>(atom("_NET_WM_STATE")),
                             .format = 32,
                             .data = {.l = {on ? 1 : 0, atom(first), atom(second), fromAnApplication}}}};
    XSendEvent(display, XDefaultRootWindow(display), False, SubstructureNotifyMask | SubstructureRedirectMask,
               &event);
    XFlush(display);
}

bool X11::hasState(const char* state) const {
    return std::ranges::count(
               numbersOf(m_display.get(), m_window, XInternAtom(m_display.get(), "_NET_WM_STATE", False)),
               XInternAtom(m_display.get(), state, False)) > 0;
}

void X11::wait(double seconds) {
    requeueIntercepted();
    if (XPending(m_display.get()) > 0)
        return;
    std::array sockets{pollfd{XConnectionNumber(m_display.get()), POLLIN},
                       pollfd{XConnectionNumber(m_sfmlDisplay), POLLIN}};
    const timespec timeout{static_cast<time_t>(seconds), static_cast<long>(std::fmod(seconds, 1) * 1e9)};
    ppoll(sockets.data(), sockets.size(), &timeout, nullptr);
}

void X11::postponeScreensaver() const {
    XResetScreenSaver(m_display.get());
    XFlush(m_display.get());
}

} // namespace tumblegrid::desktop
