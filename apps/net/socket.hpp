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

/// ENet as we use it: one reliable channel to each peer, in the clear. For one thread at a time, but for
/// await().
class Socket {
public:
    /// Of a connection, until its Closed event or forget().
    using ConnectionId = ENetPeer*;

    struct Event {
        enum class Kind : std::uint8_t { Opened, Packet, Closed };

        Kind kind = Kind::Packet;
        ConnectionId line = nullptr;
        std::uint32_t code = 0; ///< What the other end gave to call() or close().
        std::string bytes;
    };

    /// Without an address it only calls. Throws std::runtime_error, naming the cause.
    Socket(const std::optional<Address>& listensAt, std::size_t maxPacketBytes);

    /// What all sockets together hold of packets that are not yet whole or in turn.
    static std::size_t bytesHeldForPeers();

    std::uint16_t port() const;
    ConnectionId call(const Address& address, std::uint32_t code);

    /// Returns as soon as something has come.
    void await(std::chrono::milliseconds most) const;
    std::optional<Event> next();

    void send(ConnectionId line, std::string_view bytes);
    /// After what has been sent, if `politely`. Closed follows, if the other end still answers.
    static void close(ConnectionId line, std::uint32_t code, bool politely);
    static void forget(ConnectionId line);

    /// Asks for a sign of life, and has what was lost sent again soon. Call it at least once a second.
    static void keepAlive(ConnectionId line);
    /// Changes with each sign of life.
    static std::uint32_t pulse(ConnectionId line);
    static int roundTripMilliseconds(ConnectionId line);
    std::size_t backlog(ConnectionId line) const;

private:
    /// Before the host, whose packets count themselves off as they go.
    std::map<ConnectionId, std::size_t> m_backlogs;
    std::unique_ptr<ENetHost, void (*)(ENetHost*)> m_host;
};

} // namespace tumblegrid::net
