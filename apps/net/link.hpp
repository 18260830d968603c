#pragma once

#include "apps/net/disconnect.hpp"
#include "apps/net/invitation.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::net {

enum class GameType : std::uint8_t { Versus = 1, Jigsaw = 2 };

/// Identifies a peer. Ids count from 1, and one link never reuses one. A guest's only peer is its host.
using PeerId = int;
inline constexpr PeerId theHost = 1;

struct Event {
    enum class Kind : std::uint8_t {
        Arrived, ///< A peer has joined. `text` is its name.
        Message,
        /// A peer has disconnected. `text` says why. A guest also gets this if the host never admits it.
        Gone,
        TurnedAway ///< Someone failed to join. `text` says why.
    };

    Kind kind = Kind::Message;
    PeerId peer = 0;
    std::string text;
};

/// Carries whole messages, in order, between a host and the guests that hold its invitation. It has a thread
/// of its own, so the connections stay alive however busy the game is. A peer that exceeds a limit of
/// docs/reference/network.md is dropped.
class Link {
public:
    /// A ping of this many milliseconds or more means a gap: the peer is not answering.
    static constexpr int gapMilliseconds = 2000;
    static constexpr std::size_t maxMessageBytes = std::size_t{1} << 20;

    /// Listens as a host. Throws std::runtime_error, naming the cause.
    Link(const Address& address, GameType gameType, int maxGuests, const std::string& name);
    /// Connects to the host as a guest. A test can claim another protocol version.
    Link(const Invitation& invitation, const std::string& name, int version = protocolVersion);
    /// Waits a moment, so that the messages already sent can arrive.
    ~Link();

    bool hosts() const;
    /// On a host, the invitation has the address at which it listens, which may be `everyInterface`.
    const Invitation& invitation() const;
    /// The game that the host offers. Empty on a guest until the host has admitted it.
    std::optional<GameType> gameType() const;
    /// Why a guest has lost its host. Empty until that happens.
    std::string failure() const;

    std::optional<Event> next();

    // send() and drop() do nothing to the connection of a peer that is already gone.
    void send(PeerId peer, std::string_view message);
    /// Disconnects the peer, and discards its messages that have not been read yet.
    void drop(PeerId peer, DisconnectReason why);
    /// For a host: drops a guest, and changes the invitation's secret so that they cannot come back with it.
    /// The other guests stay.
    void remove(PeerId guest);
    /// How many of the bytes sent to the peer have yet to arrive.
    std::size_t backlog(PeerId peer) const;
    /// The round-trip time or, during a gap, how long the peer has been silent.
    int pingMilliseconds(PeerId peer) const;

private:
    class Worker;
    std::unique_ptr<Worker> m_worker;
};

} // namespace tumblegrid::net
