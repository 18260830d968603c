#pragma once

#include "apps/net/address.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::net {

/// All that a guest needs: `ADDRESS:PORT/SECRET`, and then `+CODE` for each other address of the host.
struct Invitation {
    static constexpr std::size_t maxOthers = 3;

    Address address;    ///< The likeliest.
    std::string secret; ///< Capitals and digits.
    std::vector<Endpoint> others;

    /// Finds the invitation in a chat message. It may be typed as it was read aloud: in any case, with any
    /// spaces, and with O for 0 or I for 1. Throws InputError, whose message is the cause alone.
    static Invitation parse(std::string_view text);
    /// Whether the text contains something shaped like an invitation, valid or not.
    static bool seemsToBeIn(std::string_view text);
    std::string text() const;
};

/// Returns a new secret of 100 random bits.
std::string randomSecret();
/// Reads a secret that stands alone. Throws InputError.
std::string parseSecret(std::string_view text);

} // namespace tumblegrid::net
