// Drops a list of URIs on the window that has the focus, as a file manager does:  dropper URIS
// It ends with status 0 once the window has said that it took them.

#include <cstring>
#include <string_view>

// This comes last, because of its macros.
#include <X11/Xlib.h>

int main(int argc, char** argv) {
    Display* display = XOpenDisplay(nullptr);
    if (argc != 2 || display == nullptr)
        return 2;
    const auto atom = [&](const char* name) { return XInternAtom(display, name, False); };
    const Window own = XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), own, CurrentTime);

    const auto numberOf = [&](Window window, const char* property) {
        Atom type = None;
        int bits = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* bytes = nullptr;
        unsigned long number = 0;
        XGetWindowProperty(display, window, atom(property), 0, 1, False, AnyPropertyType, &type, &bits,
                           &count, &left, &bytes);
        if (count == 1)
            std::memcpy(&number, bytes, sizeof number);
        XFree(bytes);
        return number;
    };
    const Window target = numberOf(XDefaultRootWindow(display), "_NET_ACTIVE_WINDOW");
    const Window proxy = numberOf(target, "XdndProxy");
    if (proxy == None || numberOf(proxy, "XdndProxy") != proxy || numberOf(proxy, "XdndAware") < 5)
        return 1;
    const auto send = [&](const char* message, long second, Atom third) {
        XEvent event{.xclient = {.type = ClientMessage,
                                 .window = target,
                                 .message_type = atom(message),
                                 .format = 32,
                                 .data = {.l = {static_cast<long>(own), second, static_cast<long>(third)}}}};
        XSendEvent(display, proxy, False, NoEventMask, &event);
    };
    send("XdndEnter", 5L << 24, atom("text/uri-list"));
    send("XdndPosition", 0, None);

    for (XEvent event{};;) {
        XNextEvent(display, &event);
        if (event.type == SelectionRequest) {
            const XSelectionRequestEvent request = event.xselectionrequest;
            const bool offered = request.target == atom("text/uri-list");
            const std::string_view uris = argv[1];
            if (offered)
                XChangeProperty(display, request.requestor, request.property, request.target, 8,
                                PropModeReplace, reinterpret_cast<const unsigned char*>(argv[1]),
                                static_cast<int>(uris.size()));
            XEvent answer{.xselection = {.type = SelectionNotify,
                                         .requestor = request.requestor,
                                         .selection = request.selection,
                                         .target = request.target,
                                         .property = offered ? request.property : None,
                                         .time = request.time}};
            XSendEvent(display, request.requestor, False, NoEventMask, &answer);
        } else if (event.type == ClientMessage) {
            const bool accepted =
                static_cast<Window>(event.xclient.data.l[0]) == target && (event.xclient.data.l[1] & 1) != 0;
            if (!accepted || event.xclient.message_type == atom("XdndFinished")) {
                XCloseDisplay(display);
                return accepted ? 0 : 1;
            }
            send("XdndDrop", 0, None);
        }
    }
}
