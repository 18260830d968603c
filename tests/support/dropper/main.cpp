// Drops a list of URIs on the window that has the focus:  dropper URIS [wayland]
// It follows a window's XdndProxy as a file manager does, or ignores it as a Wayland compositor does.
// It ends with status 0 once the window has said that it took them.

#include <cstring>
#include <string>

// This comes last, because of Xlib's macros.
#include "tests/support/dropper/x_client.hpp"

int main(int argc, char** argv) {
    if (argc < 2)
        return 2;
    const tumblegrid::XClient client;
    XSetSelectionOwner(client.display, client.atom("XdndSelection"), client.own, CurrentTime);

    const auto numberOf = [&](Window window, const char* property) {
        unsigned long number = 0;
        if (const std::string bytes = client.property(window, property); bytes.size() == sizeof number)
            std::memcpy(&number, bytes.data(), sizeof number);
        return number;
    };
    const Window target = numberOf(XDefaultRootWindow(client.display), "_NET_ACTIVE_WINDOW");
    const Window proxy = argc > 2 ? None : numberOf(target, "XdndProxy");
    const Window receiver = proxy != None ? proxy : target;
    if (numberOf(receiver, "XdndAware") < 5)
        return 1;
    const auto send = [&](const char* message, long second, Atom third) {
        XEvent event{
            .xclient = {.type = ClientMessage,
                        .window = target,
                        .message_type = client.atom(message),
                        .format = 32,
                        .data = {.l = {static_cast<long>(client.own), second, static_cast<long>(third)}}}};
        XSendEvent(client.display, receiver, False, NoEventMask, &event);
    };
    send("XdndEnter", 5L << 24, client.atom("text/uri-list"));
    send("XdndPosition", 0, None);

    for (;;) {
        const XEvent event = client.next();
        if (event.type == SelectionRequest) {
            client.answer(event.xselectionrequest, {{"text/uri-list", argv[1]}});
        } else if (event.type == ClientMessage) {
            const bool accepted =
                static_cast<Window>(event.xclient.data.l[0]) == target && (event.xclient.data.l[1] & 1) != 0;
            if (!accepted || event.xclient.message_type == client.atom("XdndFinished"))
                return accepted ? 0 : 1;
            send("XdndDrop", 0, None);
        }
    }
}
