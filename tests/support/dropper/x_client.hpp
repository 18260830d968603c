#pragma once

#include <cstdlib>
#include <map>
#include <string>

// This comes last, because of its macros.
#include <X11/Xlib.h>

namespace tumblegrid {

/// Another program on the desktop, with a hidden window.
class XClient {
public:
    XClient() {
        if (display == nullptr)
            std::exit(2);
        own = XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    }
    XClient(const XClient&) = delete;
    XClient& operator=(const XClient&) = delete;
    ~XClient() { XCloseDisplay(display); }

    Atom atom(const std::string& name) const { return XInternAtom(display, name.c_str(), False); }

    /// The bytes of a property. Xlib widens each number of 32 bits to a long.
    std::string property(Window window, const std::string& name) const {
        Atom type = None;
        int bits = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* bytes = nullptr;
        XGetWindowProperty(display, window, atom(name), 0, 1 << 20, False, AnyPropertyType, &type, &bits,
                           &count, &left, &bytes);
        std::string all(bytes, bytes + count * (bits == 32 ? sizeof(long) : 1));
        XFree(bytes);
        return all;
    }

    XEvent next() const {
        XEvent event{};
        XNextEvent(display, &event);
        return event;
    }

    XEvent next(int type) const {
        for (;;)
            if (const XEvent event = next(); event.type == type)
                return event;
    }

    /// Gives what `offers` has for the target, or refuses.
    void answer(const XSelectionRequestEvent& request,
                const std::map<std::string, std::string>& offers) const {
        XEvent event{.xselection = {.type = SelectionNotify,
                                    .requestor = request.requestor,
                                    .selection = request.selection,
                                    .target = request.target,
                                    .property = None,
                                    .time = request.time}};
        for (const auto& [target, bytes] : offers)
            if (atom(target) == request.target) {
                event.xselection.property = request.property;
                XChangeProperty(display, request.requestor, request.property, request.target, 8,
                                PropModeReplace, reinterpret_cast<const unsigned char*>(bytes.data()),
                                static_cast<int>(bytes.size()));
            }
        XSendEvent(display, request.requestor, False, NoEventMask, &event);
    }

    Display* display = XOpenDisplay(nullptr);
    Window own = None;
};

} // namespace tumblegrid
