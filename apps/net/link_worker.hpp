#pragma once

#include "apps/net/cipher.hpp"
#include "apps/net/link.hpp"
#include "apps/net/socket.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

namespace tumblegrid::net {

/// What a Link's thread does for both a host and a guest. A peer is a player who has been admitted. It stays
/// while its connections, each with a handshake and keys of its own, break and are replaced.
class LinkWorker {
public:
    LinkWorker(const LinkWorker&) = delete;
    LinkWorker& operator=(const LinkWorker&) = delete;
    virtual ~LinkWorker() = default;

    /// The thread's loop. It is the only call for which the caller does not hold `mutex`.
    void run(const std::stop_token& closing);

    // These are described in Link.
    std::optional<Event> next();
    void send(PeerId id, std::string_view message);
    void drop(PeerId id, DisconnectReason why);
    void insistOnDelivery(PeerId id);
    bool owesDelivery() const;
    std::size_t backlog(PeerId id) const;
    int pingMilliseconds(PeerId id) const;
    virtual void setSecret(const std::string& /*secret*/, bool /*forgetAbsent*/) {}

    const bool hosts;
    std::mutex mutex;
    Invitation invitation;
    std::optional<GameType> gameType;
    std::string hostName;
    std::string failure;
    std::map<PeerId, Event> arrivals;

protected:
    using Time = std::chrono::steady_clock::time_point;

    /// What we wait for next on a connection.
    enum class Stage : std::uint8_t { Opening, Key, Header, Greeting, Frames, Closing };

    struct Connection {
        Socket::ConnectionId id;
        std::string secret;
        Cipher cipher;
        Time deadline; ///< For the handshake, or for closing.
        Stage stage = Stage::Opening;
        PeerId peer = 0; ///< Set at the stage of frames.
        Time lastKeepAlive;
        std::uint32_t lastReceiveTime = 0;
    };

    struct Peer {
        std::string name;
        PeerId firstId = 0;
        Channel channel;
        Connection* connection = nullptr;
        Time lastHeard;
        Time lastProgress;
        Time lastRelease;
        std::optional<std::int64_t> oldestInFlight;
        bool isOwedDelivery = false;

        bool isSilent() const;
    };

    LinkWorker(const std::optional<Address>& listensAt, std::string name, int version);

    /// Called on each turn of the loop.
    virtual void update() {}
    virtual void onDatagram(const Socket::Event& datagram) = 0;
    /// An event of a connection that add() has not been given.
    virtual void onUnknownConnection(const Socket::Event& event) = 0;
    /// Our keys are ready, so sealed messages can be sent.
    virtual void onKeys(Connection& /*connection*/) {}
    /// Must call attach() or refuse(), or throw InputError.
    virtual void onGreeting(Connection& connection, std::string_view greeting) = 0;
    /// A connection has ended before its handshake did.
    virtual void onRefused(const Disconnect& disconnect) = 0;
    /// Called once the peer's Gone event is queued.
    virtual void onGone(const Peer& peer, const Disconnect& disconnect) = 0;

    Connection& add(Socket::ConnectionId id, const std::string& secret, std::chrono::seconds handshake);
    void startHandshake(Connection& connection);
    void sendSealed(Connection& connection, std::string_view bytes);
    void refuse(Connection& connection, DisconnectReason why, int theirVersion = 0);
    /// Drops a connection at once, and tells nobody.
    void forget(Connection& connection);

    std::string shownName(std::string_view given) const;
    Peer& admit(PeerId id, PeerId firstId, std::string_view name);
    /// Makes this the peer's connection, in place of any other.
    void attach(PeerId id, Connection& connection);
    void dismiss(PeerId id, const Disconnect& disconnect);

    Socket m_socket;
    std::string m_name;
    int m_version;
    bool m_closing = false;
    std::map<Socket::ConnectionId, Connection> m_connections;
    std::map<PeerId, Peer> m_peers;
    std::deque<Event> m_events;

private:
    void handle(const Socket::Event& event);
    void receive(Connection& connection, std::string_view bytes);
    void onClosed(Connection& connection, const Disconnect& disconnect);
    void close(Connection& connection, DisconnectReason why) const;
    void flush(Peer& peer, bool everything = false);
    void maintainConnections();
    void maintainPeers();
};

std::unique_ptr<LinkWorker> makeHostWorker(const Address& address, GameType gameType, int maxGuests,
                                           const std::string& name, const std::string& secret);
std::unique_ptr<LinkWorker> makeGuestWorker(const Invitation& invitation, const std::string& name,
                                            int version);

} // namespace tumblegrid::net
