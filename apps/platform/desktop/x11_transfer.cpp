#include "apps/platform/desktop/x11_transfer.hpp"

#include <array>
#include <memory>
#include <utility>

// These come last, because of their macros.
#include <X11/Xatom.h>
#include <X11/Xlib.h>

namespace tumblegrid::desktop {
namespace {

/// In order of preference: a browser offers both a picture and its address.
constexpr std::array transferTargets{"image/png", "image/jpeg", "text/uri-list", "UTF8_STRING", "text/plain"};
constexpr const char* inbox = "TUMBLEGRID_TRANSFER";

} // namespace

X11Transfer::X11Transfer(Display* display, unsigned long window)
    : m_display(display), m_window(window),
      m_proxy(XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)) {
    constexpr unsigned long xdndVersion = 5;
    XSelectInput(display, m_proxy, PropertyChangeMask);
    for (const unsigned long each : {m_proxy, m_window}) {
        const auto set = [&](const char* property, Atom type, const unsigned long& value) {
            XChangeProperty(display, each, atom(property), type, 32, PropModeReplace,
                            reinterpret_cast<const unsigned char*>(&value), 1);
        };
        set("XdndProxy", XA_WINDOW, m_proxy);
        set("XdndAware", XA_ATOM, xdndVersion);
    }
}

unsigned long X11Transfer::atom(const char* name) const {
    return XInternAtom(m_display, name, False);
}

void X11Transfer::askForClipboard() {
    m_fetch = {.selection = atom("CLIPBOARD"), .time = CurrentTime};
    ask();
}

void X11Transfer::ask() const {
    XConvertSelection(m_display, m_fetch->selection, atom(transferTargets[m_fetch->target]), atom(inbox),
                      m_proxy, m_fetch->time);
    XFlush(m_display);
}

std::optional<Pasted> X11Transfer::hear(const XEvent& event) {
    if (event.type == ClientMessage) {
        const auto source = static_cast<unsigned long>(event.xclient.data.l[0]);
        if (event.xclient.message_type == atom("XdndPosition")) {
            answer(source, "XdndStatus", 1, 0, static_cast<long>(atom("XdndActionCopy")));
        } else if (event.xclient.message_type == atom("XdndDrop")) {
            m_fetch = {.selection = atom("XdndSelection"),
                       .time = static_cast<unsigned long>(event.xclient.data.l[2]),
                       .dropper = source,
                       .got = {.dropped = true}};
            ask();
        }
    } else if (m_fetch && event.type == SelectionNotify && event.xselection.selection == m_fetch->selection) {
        const bool given = event.xselection.property != None && takePart();
        if (m_fetch->inParts)
            return std::nullopt;
        if (given || ++m_fetch->target == transferTargets.size())
            return finish();
        ask();
    } else if (m_fetch && m_fetch->inParts && event.type == PropertyNotify &&
               event.xproperty.atom == atom(inbox) && event.xproperty.state == PropertyNewValue &&
               !takePart()) {
        return finish();
    }
    return std::nullopt;
}

bool X11Transfer::takePart() {
    Atom type = None;
    int bits = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* bytes = nullptr;
    // Deleting the property asks for the next part.
    XGetWindowProperty(m_display, m_proxy, atom(inbox), 0, Pasted::mostBytes / 4 + 1, True, AnyPropertyType,
                       &type, &bits, &count, &left, &bytes);
    const std::unique_ptr<unsigned char, int (*)(void*)> owner(bytes, XFree);
    m_fetch->inParts = m_fetch->inParts || type == atom("INCR");
    if (bits != 8 || count == 0)
        return false;
    // Some programs answer every request with the one thing that they have.
    const bool isPicture = type == atom(transferTargets[0]) || type == atom(transferTargets[1]);
    std::string& into = isPicture ? m_fetch->got.picture : m_fetch->got.text;
    into.append(reinterpret_cast<const char*>(bytes), count);
    return into.size() <= Pasted::mostBytes;
}

Pasted X11Transfer::finish() {
    Fetch fetch = *std::exchange(m_fetch, std::nullopt);
    if (fetch.dropper != None)
        answer(fetch.dropper, "XdndFinished", 1, static_cast<long>(atom("XdndActionCopy")), 0);
    return std::move(fetch.got);
}

void X11Transfer::answer(unsigned long source, const char* message, long second, long third,
                         long fifth) const {
    XEvent event{.xclient = {.type = ClientMessage,
                             .window = source,
                             .message_type = atom(message),
                             .format = 32,
                             .data = {.l = {static_cast<long>(m_window), second, third, 0, fifth}}}};
    // The other program may have gone, and Xlib would end ours for that.
    const XErrorHandler usual = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XSendEvent(m_display, source, False, NoEventMask, &event);
    XSync(m_display, False);
    XSetErrorHandler(usual);
}

} // namespace tumblegrid::desktop
