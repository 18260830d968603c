#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tumblegrid::net {

inline constexpr std::string_view everyInterface = "0.0.0.0";

/// An IPv4 address and a port. Host names are not supported, because a DNS look-up would contact a third
/// machine.
struct Address {
    std::string host{everyInterface};
    std::uint16_t port = 0;

    /// Parses `[ADDRESS:]PORT`. Throws InputError, whose message is the cause alone.
    static Address parse(std::string_view text);
    std::string text() const;
};

/// All that a guest needs: `ADDRESS:PORT/SECRET`.
struct Invitation {
    Address address;
    std::string secret; ///< Capitals and digits.

    /// Finds the invitation in a chat message. It may be typed as it was read aloud: in any case, with any
    /// spaces, and with O for 0 or I for 1. Throws InputError, whose message is the cause alone.
    static Invitation parse(std::string_view text);
    /// Whether the text contains something shaped like an invitation, valid or not.
    static bool seemsToBeIn(std::string_view text);
    std::string text() const;
};

/// Returns a new secret of 100 random bits.
std::string randomSecret();

} // namespace tumblegrid::net
