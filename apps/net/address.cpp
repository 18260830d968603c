#include "apps/net/address.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <enet/enet.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>

namespace tumblegrid::net {
namespace {

using Octets = std::array<std::uint8_t, 4>;

struct Network {
    Octets first;
    int prefixBits;

    bool holds(const Endpoint& endpoint) const {
        return ENET_NET_TO_HOST_32(endpoint.host ^ std::bit_cast<std::uint32_t>(first)) >>
                   (32 - prefixBits) ==
               0;
    }
};

/// Its last label begins with a letter, so that a mistyped address is not looked up.
bool isHostName(std::string_view text) {
    constexpr std::size_t longestName = 253;
    const std::string_view last = text.substr(text.rfind('.') + 1);
    return text.size() <= longestName && !text.starts_with('.') &&
           text.find("..") == std::string_view::npos &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") == std::string_view::npos &&
           !last.empty() && last.front() >= 'a';
}

std::string numbersOf(std::string_view host) {
    const Address address{lowerCase(host) == "localhost" ? "127.0.0.1" : std::string(host)};
    if (!address.endpoint())
        throw InputError(tr("{} is not an IPv4 address, such as 192.168.1.20", inQuotes(host)));
    return address.host;
}

} // namespace

Address Address::parse(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    return {numbersOf(colon == std::string_view::npos ? everyInterface : text.substr(0, colon)),
            parsePort(text.substr(colon + 1))};
}

std::string Address::text() const {
    return fmt::format("{}:{}", host, port);
}

std::optional<Endpoint> Address::endpoint() const {
    ENetAddress numbers{};
    if (host.find('\0') != std::string::npos || enet_address_set_host_ip(&numbers, host.c_str()) != 0)
        return std::nullopt;
    return Endpoint{numbers.host, port};
}

Address Endpoint::address() const {
    return {fmt::format("{}", fmt::join(std::bit_cast<Octets>(host), ".")), port};
}

bool Endpoint::isUnicast() const {
    return !Network{{0}, 8}.holds(*this) && !Network{{224}, 3}.holds(*this);
}

bool Endpoint::isLoopback() const {
    return Network{{127}, 8}.holds(*this);
}

bool Endpoint::isPublic() const {
    // Those of homes, of carriers, and of a link with no router.
    constexpr auto reserved = std::to_array<Network>(
        {{{10}, 8}, {{172, 16}, 12}, {{192, 168}, 16}, {{100, 64}, 10}, {{192}, 24}, {{169, 254}, 16}});
    return isUnicast() && !isLoopback() &&
           std::ranges::none_of(reserved, [this](const Network& network) { return network.holds(*this); });
}

std::string parseHost(std::string_view text) {
    if (std::string name = lowerCase(text); name != "localhost" && isHostName(name))
        return name;
    return numbersOf(text);
}

std::uint16_t parsePort(std::string_view text) {
    const std::optional<std::uint16_t> number = toNumber<std::uint16_t>(text);
    if (!number)
        throw InputError(tr("the port must be from 0 to 65535, not {}", inQuotes(text)));
    return *number;
}

} // namespace tumblegrid::net
