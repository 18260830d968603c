#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tumblegrid::net {

/// Goes up with any change to docs/reference/network.md that an older program would misread.
inline constexpr int protocolVersion = 3;

/// Why a connection was closed. The numbers are part of every version of the protocol.
enum class DisconnectReason : std::uint8_t {
    TimedOut = 0,
    Left = 1,
    WrongInvitation = 2,
    OtherVersion = 3,
    Full = 4,
    Nonsense = 5,
    LimitExceeded = 6,
    Unable = 7,    ///< The peer's build cannot play what the host has set up.
    Removed = 8,   ///< The host has sent this guest away.
    NarrowPath = 9 ///< Small datagrams arrive, and full ones do not.
};

/// A connect or disconnect request carries a 32-bit code: 'T', 'G', the sender's protocol version and, in a
/// disconnect, the reason.
std::uint32_t codeFor(int version, DisconnectReason why = DisconnectReason::TimedOut);

/// What one end knows about why a connection was closed.
struct Disconnect {
    DisconnectReason why = DisconnectReason::TimedOut;
    bool byUs = false;
    int theirVersion = 0;

    /// The version is 0 if the code is not one of codeFor().
    static Disconnect fromCode(std::uint32_t code);

    /// Whether the cause is the network, and not anybody's wish or fault.
    bool allowsRejoin() const {
        return why == DisconnectReason::TimedOut || why == DisconnectReason::LimitExceeded;
    }

    /// Describes the disconnect for the player, without a full stop. `who` names the other end, and is
    /// written to begin a sentence.
    std::string describe(std::string_view who) const;
};

} // namespace tumblegrid::net
