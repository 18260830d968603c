#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::net {

inline constexpr std::string_view everyInterface = "0.0.0.0";

struct Endpoint;

/// A host, by its IPv4 address or its name, and a port.
struct Address {
    std::string host{everyInterface};
    std::uint16_t port = 0;

    /// Parses `[ADDRESS:]PORT`, where the address must be numbers. Throws InputError, whose message is the
    /// cause alone.
    static Address parse(std::string_view text);
    std::string text() const;
    /// Returns nothing if the host is a name.
    std::optional<Endpoint> endpoint() const;
};

/// An IPv4 address and a port, as numbers.
struct Endpoint {
    std::uint32_t host = 0; ///< In the network's byte order.
    std::uint16_t port = 0;

    bool operator==(const Endpoint&) const = default;
    Address address() const;

    /// Whether one machine can be at this address. None is at a broadcast or multicast address.
    bool isUnicast() const;
    bool isLoopback() const;
    /// Whether the address can be reached from the whole internet.
    bool isPublic() const;
};

/// Checks the name or the address at which a guest is to call, and returns its usual spelling. Throws
/// InputError.
std::string parseHost(std::string_view text);
/// Throws InputError.
std::uint16_t parsePort(std::string_view text);

} // namespace tumblegrid::net
