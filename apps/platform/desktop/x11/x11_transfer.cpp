#include "apps/platform/desktop/x11/x11_transfer.hpp"

#include <glib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

// The X headers come last, because of their macros.
#include <X11/Xatom.h>
#include <X11/Xlib.h>

namespace tumblegrid::desktop {
namespace {

/// The formats to request: the pictures and then the texts, each in order of preference.
constexpr std::array transferTargets{
    "image/png",  "image/jpeg", "text/uri-list", "UTF8_STRING", "text/plain;charset=utf-8",
    "text/plain", "STRING"};
constexpr std::size_t firstText = 2;
constexpr const char* inbox = "TUMBLEGRID_TRANSFER";

} // namespace

X11Transfer::X11Transfer(Display* display, unsigned long window)
    : m_display(display), m_window(window),
      m_inbox(XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)) {
    constexpr unsigned long xdndVersion = 5;
    XSelectInput(display, m_inbox, PropertyChangeMask);
    XChangeProperty(display, window, atom("XdndAware"), XA_ATOM, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(&xdndVersion), 1);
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
                      m_inbox, m_fetch->time);
    XFlush(m_display);
}

std::optional<Pasted> X11Transfer::onEvent(const XEvent& event) {
    if (event.type == ClientMessage) {
        const auto source = static_cast<unsigned long>(event.xclient.data.l[0]);
        if (event.xclient.message_type == atom("XdndPosition")) {
            answer(source, "XdndStatus", 1, 0, static_cast<long>(atom("XdndActionCopy")));
        } else if (event.xclient.message_type == atom("XdndDrop")) {
            m_fetch = {.selection = atom("XdndSelection"),
                       .time = static_cast<unsigned long>(event.xclient.data.l[2]),
                       .dropSource = source,
                       .got = {.dropped = true}};
            ask();
        }
    } else if (m_fetch && event.type == SelectionNotify && event.xselection.selection == m_fetch->selection) {
        if (event.xselection.property != None)
            takePart();
        if (!m_fetch->inParts)
            return fetchNext();
    } else if (m_fetch && m_fetch->inParts && event.type == PropertyNotify &&
               event.xproperty.atom == atom(inbox) && event.xproperty.state == PropertyNewValue &&
               !takePart()) {
        return fetchNext();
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
    XGetWindowProperty(m_display, m_inbox, atom(inbox), 0, Pasted::maxBytes / 4 + 1, True, AnyPropertyType,
                       &type, &bits, &count, &left, &bytes);
    const std::unique_ptr<unsigned char, int (*)(void*)> owner(bytes, XFree);
    m_fetch->inParts = m_fetch->inParts || type == atom("INCR");
    if (bits != 8 || count == 0)
        return false;
    m_fetch->type = type;
    m_fetch->bytes.append(reinterpret_cast<const char*>(bytes), count);
    return m_fetch->bytes.size() <= Pasted::maxBytes;
}

std::optional<Pasted> X11Transfer::fetchNext() {
    Fetch& fetch = *m_fetch;
    std::string bytes = std::exchange(fetch.bytes, {});
    fetch.inParts = false;
    if (fetch.type == XA_STRING) {
        g_autofree char* utf8 =
            g_convert(bytes.c_str(), -1, "UTF-8", "ISO-8859-1", nullptr, nullptr, nullptr);
        bytes = utf8 != nullptr ? utf8 : "";
    }
    // Some programs answer a request for any format with the only format that they have.
    const bool isPicture = fetch.type == atom(transferTargets[0]) || fetch.type == atom(transferTargets[1]);
    const bool onlyPictures = isPicture && !bytes.empty() && fetch.target >= firstText;
    if (std::string& into = isPicture ? fetch.got.picture : fetch.got.text; into.empty())
        into = std::move(bytes);

    fetch.target = std::max(fetch.target + 1, fetch.got.picture.empty() ? 0 : firstText);
    if (fetch.target < firstText ||
        (fetch.target < transferTargets.size() && fetch.got.text.empty() && !onlyPictures)) {
        ask();
        return std::nullopt;
    }
    if (fetch.dropSource != None)
        answer(fetch.dropSource, "XdndFinished", 1, static_cast<long>(atom("XdndActionCopy")), 0);
    return std::exchange(m_fetch, std::nullopt)->got;
}

void X11Transfer::answer(unsigned long source, const char* message, long second, long third,
                         long fifth) const {
    XEvent event{.xclient = {.type = ClientMessage,
                             .window = source,
                             .message_type = atom(message),
                             .format = 32,
                             .data = {.l = {static_cast<long>(m_window), second, third, 0, fifth}}}};
    XSendEvent(m_display, source, False, NoEventMask, &event);
    XFlush(m_display);
}

} // namespace tumblegrid::desktop
