#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tumblegrid::net {

inline constexpr std::string_view everyInterface = "0.0.0.0";

/// Only numbers, since to look up a name would be to ask a third machine.
struct Address {
    std::string host{everyInterface};
    std::uint16_t port = 0;

    /// Reads `[ADDRESS:]PORT`. Throws InputError with the cause alone.
    static Address parse(std::string_view text);
    std::string text() const;
};

/// All that a guest needs: `ADDRESS:PORT/SECRET`.
struct Invitation {
    Address address;
    std::string secret; ///< Capitals and digits.

    /// Finds it in a Message. It may be as it was read out: in any case, with any spaces, and with O for 0
    /// or I for 1. Throws InputError with the cause alone.
    static Invitation parse(std::string_view text);
    /// Whether the text has something of the shape of one, sound or not.
    static bool seemsToBeIn(std::string_view text);
    std::string text() const;
};

/// 100 random bits.
std::string freshSecret();

} // namespace tumblegrid::net
