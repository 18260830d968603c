#pragma once

#include "apps/net/invitation.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): ENet's own names
using ENetHost = struct _ENetHost;
using ENetPeer = struct _ENetPeer;
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace tumblegrid::net {

/// A wrapper round ENet: one reliable, unencrypted channel to each peer. Only one thread may use it at a
/// time, except that await() may overlap other calls.
class Socket {
public:
    /// Identifies a connection. It is valid until the connection's Closed event, or forget().
    using ConnectionId = ENetPeer*;

    struct Event {
        enum class Kind : std::uint8_t { Opened, Packet, Closed };

        Kind kind = Kind::Packet;
        ConnectionId connection = nullptr;
        std::uint32_t code = 0; ///< What the other end gave to connect() or close().
        std::string bytes;
    };

    /// Listens at `listensAt`. With no address, the socket only makes outgoing connections. Throws
    /// std::runtime_error, naming the cause.
    Socket(const std::optional<Address>& listensAt, std::size_t maxPacketBytes);

    /// The memory that all sockets together hold for received packets that are incomplete or out of order.
    static std::size_t bytesHeldForPeers();

    std::uint16_t port() const;
    ConnectionId connect(const Address& address, std::uint32_t code);

    /// Blocks until data arrives or the timeout passes.
    void await(std::chrono::milliseconds timeout) const;
    std::optional<Event> next();

    void send(ConnectionId connection, std::string_view bytes);
    /// Disconnects, after delivering what has been sent if `flushFirst`. A Closed event follows, if the other
    /// end still answers.
    static void close(ConnectionId connection, std::uint32_t code, bool flushFirst);
    static void forget(ConnectionId connection);

    /// Pings the peer, and makes ENet resend lost packets soon. Call it at least once a second.
    static void keepAlive(ConnectionId connection);
    /// Returns the time of ENet's last receipt from the peer, which changes for as long as the peer is alive.
    static std::uint32_t lastReceiveTime(ConnectionId connection);
    static int roundTripMilliseconds(ConnectionId connection);
    std::size_t backlog(ConnectionId connection) const;

private:
    /// Declared before m_host, because destroying the host frees packets, which subtract themselves from
    /// here.
    std::map<ConnectionId, std::size_t> m_backlogs;
    std::unique_ptr<ENetHost, void (*)(ENetHost*)> m_host;
};

} // namespace tumblegrid::net
