#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace tumblegrid::net {

/// The home's router, by one of the two protocols in which it can be asked to forward a UDP port. Each call
/// may take seconds.
class Gateway {
public:
    Gateway() = default;
    Gateway(const Gateway&) = delete;
    Gateway& operator=(const Gateway&) = delete;
    virtual ~Gateway() = default;

    /// The router's address on its outer side. Empty if it says that it has none, and nothing if it is
    /// silent.
    virtual std::optional<std::string> outerAddress() = 0;
    /// Makes or renews a mapping. Returns the outer port, which need not be the one wished for, or nothing if
    /// the router refuses.
    virtual std::optional<std::uint16_t> map(std::uint16_t port, std::uint16_t wished,
                                             std::chrono::seconds lease) = 0;
    virtual void unmap(std::uint16_t port, std::uint16_t outerPort) = 0;
};

// These return null if no router answers.
std::unique_ptr<Gateway> findNatPmpGateway();
std::unique_ptr<Gateway> findUpnpGateway();

} // namespace tumblegrid::net
