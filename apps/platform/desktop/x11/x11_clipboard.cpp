#include "apps/platform/desktop/x11/x11_clipboard.hpp"

#include "apps/platform/desktop/x11/x11.hpp"

#include <glib.h>

#include <algorithm>
#include <chrono>
#include <span>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

// The X headers come last, because of their macros.
#include <X11/Xatom.h>
#include <X11/Xlib.h>

namespace tumblegrid::desktop {
namespace {

void putAtoms(Display* display, ::Window window, Atom property, Atom type, std::span<const Atom> atoms) {
    XChangeProperty(display, window, property, type, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(atoms.data()), static_cast<int>(atoms.size()));
}

} // namespace

X11Clipboard::X11Clipboard(Display* display)
    : m_display(display),
      m_owner(XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)) {}

unsigned long X11Clipboard::atom(const char* name) const {
    return XInternAtom(m_display, name, False);
}

void X11Clipboard::copy(std::string text) {
    m_text = std::move(text);
    XSetSelectionOwner(m_display, atom("CLIPBOARD"), m_owner, CurrentTime);
    XFlush(m_display);
}

void X11Clipboard::onEvent(const XEvent& event) {
    if (event.type != SelectionRequest)
        return;
    const XSelectionRequestEvent& request = event.xselectionrequest;
    const Atom property = request.property != None ? request.property : request.target; // As ICCCM asks.
    const bool given = request.target == atom("MULTIPLE") ? putEach(request.requestor, property)
                                                          : put(request.requestor, request.target, property);
    XEvent answer{.xselection = {.type = SelectionNotify,
                                 .requestor = request.requestor,
                                 .selection = request.selection,
                                 .target = request.target,
                                 .property = given ? property : None,
                                 .time = request.time}};
    XSendEvent(m_display, request.requestor, False, NoEventMask, &answer);
    XFlush(m_display);
}

bool X11Clipboard::put(unsigned long requestor, unsigned long target, unsigned long property) const {
    const Atom utf8 = atom("UTF8_STRING");
    std::vector<Atom> targets{utf8, atom("text/plain;charset=utf-8"), atom("text/plain"), atom("TEXT"),
                              XA_STRING};
    if (target == atom("TARGETS")) {
        targets.insert(targets.end(), {target, atom("MULTIPLE")});
        putAtoms(m_display, requestor, property, XA_ATOM, targets);
        return true;
    }
    g_autofree char* latin1 = target != XA_STRING
                                  ? nullptr
                                  : g_convert_with_fallback(m_text.c_str(), -1, "ISO-8859-1", "UTF-8", "?",
                                                            nullptr, nullptr, nullptr);
    if (std::ranges::count(targets, target) == 0)
        return false;
    const std::string_view text = latin1 != nullptr ? latin1 : std::string_view(m_text);
    XChangeProperty(m_display, requestor, property, target == atom("TEXT") ? utf8 : target, 8,
                    PropModeReplace, reinterpret_cast<const unsigned char*>(text.data()),
                    static_cast<int>(text.size()));
    return true;
}

bool X11Clipboard::putEach(unsigned long requestor, unsigned long list) const {
    std::vector<Atom> pairs = numbersOf(m_display, requestor, list);
    for (std::size_t at = 0; at + 1 < pairs.size(); at += 2)
        if (!put(requestor, pairs[at], pairs[at + 1]))
            pairs[at + 1] = None;
    putAtoms(m_display, requestor, list, atom("ATOM_PAIR"), pairs);
    return !pairs.empty();
}

void X11Clipboard::handOver() {
    using namespace std::chrono_literals;
    if (XGetSelectionOwner(m_display, atom("CLIPBOARD")) != m_owner)
        return;
    // If there is no manager, the server itself answers.
    XConvertSelection(m_display, atom("CLIPBOARD_MANAGER"), atom("SAVE_TARGETS"), None, m_owner, CurrentTime);
    for (const auto end = std::chrono::steady_clock::now() + 2s; std::chrono::steady_clock::now() < end;) {
        XEvent event{};
        if (XPending(m_display) > 0)
            XNextEvent(m_display, &event);
        else
            std::this_thread::sleep_for(2ms);
        if (event.type == SelectionNotify && event.xselection.requestor == m_owner)
            return;
        onEvent(event);
    }
}

} // namespace tumblegrid::desktop
