#pragma once

#include "apps/net/link.hpp"
#include "tests/support/desktop/program.hpp"
#include "tests/support/net/relay.hpp"

namespace tumblegrid {

/// Added to a mode's arguments, these host on loopback, and write the invitation to the user's home.
Arguments hosting(Arguments arguments);
/// Waits for that file, and removes it. Throws if it never comes.
std::string takeInvitation(const User& user);

/// Skips those of other kinds. Throws if none comes.
net::Event awaitEvent(net::Link& link, net::Event::Kind kind);

/// The real program as a host without a window.
struct Host {
    explicit Host(const Arguments& arguments, const std::string& program = programFile());

    User user;
    std::unique_ptr<Process> process;
    std::string invitation;
};

/// A match of versus between two processes. Each prints its JSON, and records `match.tumble`.
struct RemoteMatch {
    RemoteMatch(Arguments terms, const std::string& rightPlayer, Weather weather, std::uint64_t seed = 1);

    /// Returns once play has been going on for a moment.
    void awaitPlay() const;
    Process& process(int side) const { return side == 0 ? *host.process : *guest; }

    Host host;
    Relay relay;
    User guestUser;
    std::unique_ptr<Process> guest;
};

/// The terms of a short match between bots. Any nine numbers in a row give every pair of boards.
Arguments briefMatch(int number);

/// What both sides' summaries of a match must have in common.
nlohmann::json resultOf(const nlohmann::json& summary);

} // namespace tumblegrid
