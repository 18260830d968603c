#pragma once

#include "apps/net/knock.hpp"
#include "apps/net/socket.hpp"

#include <chrono>
#include <future>
#include <list>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::net {

/// One attempt to find a host. It knocks at all the addresses of an invitation at once, and the first welcome
/// wins. That may come from yet another address, as it does from a host with two adapters on one network.
class Dialer {
public:
    using Time = std::chrono::steady_clock::time_point;

    Dialer(const Invitation& invitation, std::string secret, bool isRejoin);

    const std::string& secret() const { return m_secret; }

    /// Knocks again, if `interval` has passed.
    void update(Socket& socket, std::chrono::milliseconds interval);
    /// Returns whether the datagram is the host's welcome.
    bool isWelcome(const Socket::Event& datagram);

    /// The likeliest address, once the knocks have gone unanswered for a while.
    std::optional<Endpoint> silentAddress() const;
    /// Whether a host has said that the secret is wrong, and no other address is likely to answer.
    bool isRefused() const;
    /// Whether the attempt has failed, or has run out of time.
    bool isOver();
    /// Says why no host was found, and what to try.
    std::string failure();

private:
    struct Candidate {
        Address address;
        std::future<std::optional<Endpoint>> lookUp;
        std::optional<Endpoint> endpoint;
        std::optional<Probe> probe;
        Time lastKnock;

        bool isUnknownName() const { return !endpoint && !lookUp.valid(); }
        Probe::Finding finding() { return probe ? probe->finding() : Probe::Finding::Nothing; }
    };

    std::string m_secret;
    Knock m_knock;
    std::list<Candidate> m_candidates;
    Time m_start = std::chrono::steady_clock::now();
    std::optional<Time> m_refusedAt;
};

} // namespace tumblegrid::net
