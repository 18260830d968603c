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
    Unable = 7, ///< The peer's build cannot play what the host has set up.
    Removed = 8 ///< The host has sent this guest away.
};

/// What one end knows about why a connection was closed.
struct Disconnect {
    DisconnectReason why = DisconnectReason::TimedOut;
    bool byUs = false;
    int theirVersion = 0;

    /// Describes the disconnect for the player, without a full stop. `who` names the other end, and is
    /// written to begin a sentence.
    std::string describe(std::string_view who) const;
};

} // namespace tumblegrid::net
