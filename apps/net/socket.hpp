#pragma once

#include "apps/net/invitation.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): ENet's own names
using ENetHost = struct _ENetHost;
using ENetPeer = struct _ENetPeer;
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace tumblegrid::net {

/// A wrapper round ENet: one reliable, unencrypted channel to each peer, and single datagrams on the same
/// port. Only one thread may use it at a time, except that await() may overlap other calls.
///
/// A caller without a pass is a stranger. Strangers share a few connections, which carry no data, and serve
/// only to tell a program of another version why it cannot play.
class Socket {
public:
    /// Identifies a connection. It is valid until the connection's Closed event, or forget().
    using ConnectionId = ENetPeer*;

    struct Event {
        enum class Kind : std::uint8_t { Opened, Packet, Closed, Datagram };

        Kind kind = Kind::Packet;
        ConnectionId connection = nullptr;
        std::uint32_t code = 0; ///< What the other end gave to connect() or close().
        /// A packet or a datagram. For Opened, the caller's pass, which is empty for a stranger.
        std::string bytes;
        Endpoint from; ///< The sender of a datagram.
    };

    /// Listens at `listensAt`. With no address, the socket only makes outgoing connections. Throws
    /// std::runtime_error, naming the cause.
    explicit Socket(const std::optional<Address>& listensAt = std::nullopt);

    /// The memory that all sockets together hold for received packets that are incomplete or out of order.
    static std::size_t bytesHeldForPeers();

    std::uint16_t port() const;
    ConnectionId connect(Endpoint to, std::uint32_t code);

    /// Lets an address connect. Only the latest few dozen passes are kept.
    void givePass(Endpoint to, std::string pass);
    /// The connections that have opened with a pass go on.
    void forgetPasses() { m_passes.clear(); }

    /// Call once the other end has proved the secret. Until then it cannot take the memory that guests need.
    void trust(ConnectionId connection) { m_flows[connection].isTrusted = true; }

    /// Blocks until data arrives or the timeout passes.
    void await(std::chrono::milliseconds timeout) const;
    std::optional<Event> next();

    void sendDatagram(Endpoint to, std::string_view bytes);
    void send(ConnectionId connection, std::string_view bytes);
    /// Whether the connection has as much to send as keeps it busy.
    bool isBusy(ConnectionId connection);
    /// Disconnects, after delivering what has been sent if `flushFirst`. A Closed event follows, if the other
    /// end still answers.
    static void close(ConnectionId connection, std::uint32_t code, bool flushFirst);
    static void forget(ConnectionId connection);

    /// Pings the peer, and makes ENet resend lost packets soon. Call it at least once a second.
    static void keepAlive(ConnectionId connection);
    /// Fits the amount of data in flight to the path. Call it at least once in each round trip.
    void adjustWindow(ConnectionId connection);
    /// Returns the time of ENet's last receipt from the peer, which changes for as long as the peer is alive.
    static std::uint32_t lastReceiveTime(ConnectionId connection);
    static int roundTripMilliseconds(ConnectionId connection);

private:
    struct Flow {
        std::size_t backlog = 0;
        std::size_t delivered = 0; ///< Since `periodStart`.
        std::uint32_t periodStart = 0;
        std::uint32_t leastRoundTrip = UINT32_MAX;
        bool isTrusted = false;
    };

    /// Looks at each datagram before ENet does. Returns true to keep it from ENet.
    bool intercept();
    const std::string* passOf(Endpoint caller) const;
    void makeRoomForStranger();

    bool m_listens;
    std::deque<std::pair<Endpoint, std::string>> m_passes;
    std::deque<Event> m_datagrams;
    /// Declared before m_host, because destroying the host frees packets, which subtract themselves from
    /// here.
    std::map<ConnectionId, Flow> m_flows;
    std::unique_ptr<ENetHost, void (*)(ENetHost*)> m_host;
};

/// Finds out why an address is silent, as far as the network tells. It sends one byte.
class Probe {
public:
    enum class Finding : std::uint8_t { Nothing, PortClosed, NoRoute };

    explicit Probe(Endpoint to);
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;
    ~Probe();

    /// What is known so far. It does not wait.
    Finding finding();

private:
    std::intptr_t m_socket = -1;
    Finding m_finding = Finding::Nothing;
};

/// Starts the system's sockets. Any thread may call this, any number of times.
void startSockets();

/// Looks up a host's name, which may take seconds. Returns nothing if it has no IPv4 address.
std::optional<Endpoint> resolve(const Address& address);

} // namespace tumblegrid::net
