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

/// Counts from 1, and is never used again on one link. A guest's only peer is its host.
using PeerId = int;
inline constexpr PeerId theHost = 1;

struct Event {
    enum class Kind : std::uint8_t {
        Arrived, ///< `text` is its name.
        Message,
        Gone,      ///< `text` says why. A guest also gets this if it is never let in.
        TurnedAway ///< Someone who never arrived. `text` says why.
    };

    Kind kind = Kind::Message;
    PeerId peer = 0;
    std::string text;
};

/// Whole messages, in order, between the holders of one invitation. It has a thread of its own, so peers
/// keep hearing from it however busy the game is. Whoever exceeds a limit of docs/network.md is dropped.
class Link {
public:
    /// A ping as long as this is a gap.
    static constexpr int gapMilliseconds = 2000;
    static constexpr std::size_t maxMessageBytes = std::size_t{1} << 20;

    /// Listens. Throws std::runtime_error, naming the cause.
    Link(const Address& address, GameType gameType, int maxGuests, const std::string& name);
    /// Calls the host. A test can claim another version.
    Link(const Invitation& invitation, const std::string& name, int version = protocolVersion);
    /// Waits a moment for what has been sent to arrive.
    ~Link();

    bool hosts() const;
    /// A host's has the address at which it listens, which may be that of every interface.
    const Invitation& invitation() const;
    /// A guest knows it once it has been let in.
    std::optional<GameType> gameType() const;
    /// Why a guest has no host any more. Empty until then.
    std::string failure() const;

    std::optional<Event> next();

    // These do nothing for a peer that is gone.
    void send(PeerId peer, std::string_view message);
    /// Its messages that are still waiting are forgotten.
    void drop(PeerId peer, DisconnectReason why);
    /// For a host: drops a guest, and changes the invitation's secret so that they cannot come back with it.
    /// The other guests stay.
    void remove(PeerId guest);
    /// The bytes sent that have yet to arrive.
    std::size_t backlog(PeerId peer) const;
    /// The round trip, or in a gap how long the peer has been silent.
    int pingMilliseconds(PeerId peer) const;

private:
    class Exchange;
    std::unique_ptr<Exchange> m_exchange;
};

} // namespace tumblegrid::net
