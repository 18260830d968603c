#include "apps/net/invitation.hpp"

#include "apps/net/cipher.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"

#include <enet/enet.h>
#include <fmt/format.h>

#include <algorithm>

namespace tumblegrid::net {
namespace {

/// Crockford's base 32, in which no two look alike.
constexpr std::string_view secretLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t secretLength = 20;
constexpr std::size_t lettersAGroup = 5;

std::string secretIn(std::string_view typed) {
    std::string secret = upperCase(typed);
    std::erase(secret, '-');
    std::ranges::replace(secret, 'O', '0');
    std::ranges::replace_if(secret, [](char letter) { return letter == 'I' || letter == 'L'; }, '1');
    if (secret.size() != secretLength || secret.find_first_not_of(secretLetters) != std::string::npos)
        throw InputError(fmt::format("the invitation is wrong: after the / must come {} letters and digits",
                                     secretLength));
    return secret;
}

} // namespace

Address Address::parse(std::string_view text) {
    Address address;
    const std::size_t colon = text.rfind(':');
    if (colon != std::string_view::npos)
        address.host = lowerCase(text.substr(0, colon)) == "localhost" ? "127.0.0.1" : text.substr(0, colon);
    if (ENetAddress numbers{}; address.host.find('\0') != std::string::npos ||
                               enet_address_set_host_ip(&numbers, address.host.c_str()) != 0)
        throw InputError(
            fmt::format("{} is not an IPv4 address, such as 192.168.1.20", inQuotes(address.host)));
    const std::string_view port = text.substr(colon + 1);
    const std::optional<std::uint16_t> number = toNumber<std::uint16_t>(port);
    if (!number)
        throw InputError(fmt::format("the port must be from 0 to 65535, not {}", inQuotes(port)));
    address.port = *number;
    return address;
}

std::string Address::text() const {
    return fmt::format("{}:{}", host, port);
}

Invitation Invitation::parse(std::string_view text) {
    constexpr std::string_view aroundIt = "\"'`<>().,";
    std::string line(text.substr(0, 1000));
    // Spaces of every kind, and the curly quotes and dashes that a chat puts in.
    std::erase_if(line, [](unsigned char byte) { return byte <= ' ' || byte > '~'; });
    line.erase(line.find_last_not_of(aroundIt) + 1);
    line.erase(0, line.find_first_not_of(aroundIt));
    const std::size_t slash = line.find('/');
    if (slash == std::string::npos || line.find(':') > slash)
        throw InputError(
            "that is not an invitation, which looks like 192.168.1.20:47711/K7QD9-3MXTT-2AB8Z-P40VN");
    Invitation invitation{Address::parse(line.substr(0, slash)), secretIn(line.substr(slash + 1))};
    constexpr int firstMulticast = 224;
    if (const int network = std::stoi(invitation.address.host);
        network == 0 || network >= firstMulticast || invitation.address.port == 0)
        throw InputError(
            fmt::format("the invitation is wrong: no host can be at {}", invitation.address.text()));
    return invitation;
}

std::string Invitation::text() const {
    std::string line = address.text();
    for (std::size_t at = 0; at < secret.size(); at += lettersAGroup)
        line.append(at == 0 ? "/" : "-").append(secret, at, lettersAGroup);
    return line;
}

std::string freshSecret() {
    startSodium();
    std::string secret(secretLength, '0');
    for (char& letter : secret)
        letter = secretLetters[randombytes_uniform(secretLetters.size())];
    return secret;
}

} // namespace tumblegrid::net
