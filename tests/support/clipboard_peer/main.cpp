// Another program that uses the clipboard, in ways that xclip does not:
//   clipboard_peer offer TARGET FILE...   offers several kinds of data at once
//   clipboard_peer vanish                 asks for the text, and is gone before the answer
//   clipboard_peer manage                 prints the text that a closing program hands over
// Those that stay print "ready" once they are.

#include <array>
#include <exception>
#include <fstream>
#include <iostream>
#include <map>
#include <span>
#include <sstream>
#include <string>
#include <string_view>

// This comes last, because of Xlib's macros.
#include "tests/support/dropper/x_client.hpp"

namespace {

using tumblegrid::XClient;

void own(const XClient& client, const char* selection) {
    XSetSelectionOwner(client.display, client.atom(selection), client.own, CurrentTime);
    XSync(client.display, False);
    std::cout << "ready\n" << std::flush;
}

void ask(const XClient& client, const char* target, const char* property) {
    XConvertSelection(client.display, client.atom("CLIPBOARD"), client.atom(target), client.atom(property),
                      client.own, CurrentTime);
}

[[noreturn]] void offer(const XClient& client, std::span<char*> pairs) {
    std::map<std::string, std::string> offers;
    for (; pairs.size() >= 2; pairs = pairs.subspan(2))
        offers[pairs[0]] = (std::ostringstream() << std::ifstream(pairs[1], std::ios::binary).rdbuf()).str();
    own(client, "CLIPBOARD");
    for (;;)
        client.answer(client.next(SelectionRequest).xselectionrequest, offers);
}

void vanish(const XClient& client) {
    XGrabServer(client.display); // So the answer cannot come first.
    ask(client, "UTF8_STRING", "TEXT_HERE");
    ask(client, "MULTIPLE", "PAIRS");
    XDestroyWindow(client.display, client.own);
    XUngrabServer(client.display);
}

/// The managers of Xfce and MATE fetch everything with one MULTIPLE request.
void manage(const XClient& client) {
    own(client, "CLIPBOARD_MANAGER");
    const XSelectionRequestEvent request = client.next(SelectionRequest).xselectionrequest;
    const std::array pairs{client.atom("UTF8_STRING"), client.atom("TEXT_HERE")};
    XChangeProperty(client.display, client.own, client.atom("PAIRS"), client.atom("ATOM_PAIR"), 32,
                    PropModeReplace, reinterpret_cast<const unsigned char*>(pairs.data()), 2);
    ask(client, "MULTIPLE", "PAIRS");
    client.next(SelectionNotify);
    std::cout << client.property(client.own, "TEXT_HERE");
    client.answer(request, {});
}

} // namespace

int main(int argc, char** argv) try {
    const std::string_view role = argc > 1 ? argv[1] : "";
    const XClient client;
    if (role == "offer")
        offer(client, {argv + 2, argv + argc});
    else if (role == "vanish")
        vanish(client);
    else if (role == "manage")
        manage(client);
    else
        return 2;
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
