#pragma once

#include "apps/net/channel.hpp"
#include "apps/net/disconnect.hpp"
#include "apps/net/greeting.hpp"
#include "apps/net/invitation.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

namespace tumblegrid::net {

class LinkWorker;

/// Identifies a peer. A host's link never reuses an id. A guest's only peer is its host.
using PeerId = int;
inline constexpr PeerId theHost = 1;

struct Event {
    enum class Kind : std::uint8_t {
        Arrived, ///< A peer has joined. `text` is its name.
        Message,
        /// A peer has left, or has been away for too long. `text` says why. A guest also gets this if the
        /// host does not admit it.
        Gone,
        TurnedAway ///< Someone failed to join. `text` says why.
    };

    Kind kind = Kind::Message;
    PeerId peer = 0;
    std::string text;
    PeerId firstId = 0; ///< On a host: the id that this guest had when it first arrived.
};

/// Carries whole messages, in order, between a host and the guests that hold its invitation. It has a thread
/// of its own, so the connections stay alive however busy the game is. A guest whose connection breaks
/// calls again, and no message is lost or repeated. If that takes too long, both ends get Gone. A jigsaw's
/// guest then calls on, and arrives anew.
class Link {
public:
    /// A ping of this many milliseconds or more means a gap: the peer is not answering.
    static constexpr int gapMilliseconds = 2000;
    static constexpr std::size_t maxMessageBytes = Channel::maxMessageBytes;

    /// Listens as a host. Throws std::runtime_error, naming the cause.
    Link(const Address& address, GameType gameType, int maxGuests, const std::string& name,
         const std::string& secret = randomSecret());
    /// Connects to the host as a guest. A test can claim another protocol version.
    Link(const Invitation& invitation, const std::string& name, int version = protocolVersion);
    /// Waits a moment, so that the messages already sent can arrive.
    ~Link();

    bool hosts() const;
    /// On a host, the invitation has the address at which it listens, which may be `everyInterface`.
    const Invitation& invitation() const;
    /// The game that the host offers. Empty on a guest until the host has admitted it.
    std::optional<GameType> gameType() const;
    /// On a guest, empty until then too.
    std::string hostName() const;
    /// Why a guest has lost its host for good. Empty until that happens.
    std::string failure() const;

    std::optional<Event> next();
    /// The Arrived event of each peer that is there, as far as next() has told.
    const std::map<PeerId, Event>& arrivals() const;

    // send() and drop() do nothing to the connection of a peer that is already gone.
    void send(PeerId peer, std::string_view message);
    /// Disconnects the peer, and discards its messages that have not been read yet.
    void drop(PeerId peer, DisconnectReason why);
    /// For a host: changes the invitation. The guests who are there stay. Those who have lost their
    /// connection can still come back, unless `forgetAbsent`.
    void setSecret(const std::string& secret, bool forgetAbsent);
    /// What has been sent so far decides a result, which both ends must have. If the link is destroyed first,
    /// its thread goes on until that has arrived or the peer is gone, and the program waits for it at its
    /// exit.
    void insistOnDelivery(PeerId peer);
    /// How many of the bytes sent to the peer have yet to arrive.
    std::size_t backlog(PeerId peer) const;
    /// The round-trip time or, during a gap, how long the peer has been silent.
    int pingMilliseconds(PeerId peer) const;

private:
    std::shared_ptr<LinkWorker> m_worker;
    std::jthread m_thread;
};

} // namespace tumblegrid::net
