#include "apps/net/invitation.hpp"

#include "apps/net/cipher.hpp"
#include "libpuzzle/base/chat_message.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <enet/enet.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::net {
namespace {

/// Crockford's base 32, in which no two characters look alike.
constexpr std::string_view secretLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t secretLength = 20;
constexpr std::size_t lettersAGroup = 5;
constexpr std::size_t longestMessage = 1 << 20;

constexpr std::string_view decimalDigits = "0123456789";
/// The characters that a host name, or a secret as it is typed, may contain.
constexpr std::string_view wordLetters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-";

using Gap = ChatMessage::Gap;

/// Returns the index at which the run of `alphabet` characters that ends at `end` begins.
std::size_t startOfRun(std::string_view text, std::size_t end, std::string_view alphabet) {
    return text.substr(0, end).find_last_not_of(alphabet) + 1;
}

/// Returns the index at which the address's first number begins. Digits before a gap may belong to the
/// sentence or, in a wrapped line, to that number.
std::size_t startOfNumbers(const ChatMessage& message, std::size_t firstDot) {
    constexpr auto defaultNetworks = std::to_array<std::string_view>({"10", "100", "127", "172", "192"});
    const std::string_view text = message.letters();
    const std::size_t digits = startOfRun(text, firstDot, decimalDigits);
    std::vector<std::size_t> starts; // The candidates, nearest to the dot first.
    for (std::size_t size = 1; size <= firstDot - digits && (starts.empty() || size <= 3); ++size)
        if (const std::size_t at = firstDot - size;
            (at == digits || message.gapBefore(at) != Gap::Nothing) &&
            (starts.empty() || toNumber<std::uint8_t>(text.substr(at, size))))
            starts.push_back(at);
    for (const std::size_t at : starts)
        if (std::ranges::count(defaultNetworks, text.substr(at, firstDot - at)) > 0)
            return at;
    if (starts.size() > 1 && starts.back() == 0)
        return 0;
    if (starts.size() > 1 && message.gapBefore(starts.front()) == Gap::Line)
        throw InputError(tr("the invitation is unclear: its address may begin on either of two lines"));
    return starts.empty() ? firstDot : starts.front();
}

/// Returns the host part of the address whose colon is at index `colon`.
std::string_view hostBefore(const ChatMessage& message, std::size_t colon) {
    constexpr std::string_view localhost = "localhost";
    const std::string_view text = message.letters().substr(0, colon);
    if (colon >= localhost.size() && lowerCase(text.substr(colon - localhost.size())) == localhost)
        return localhost;
    std::size_t dot = colon;
    int dots = 0;
    for (std::size_t at = 0;
         dots < 3 && (at = startOfRun(text, dot, decimalDigits)) > 0 && text[at - 1] == '.'; ++dots)
        dot = at - 1;
    std::size_t start = dots == 3 ? startOfNumbers(message, dot) : colon;
    // A host that is not four numbers is taken whole, so that the error message can quote it.
    const auto gluedTo = [&](std::string_view letters) {
        return start > 0 && (start == colon || message.gapBefore(start) == Gap::Nothing) &&
               letters.find(text[start - 1]) != std::string_view::npos;
    };
    if (dots < 3 || (gluedTo(".") && startOfRun(text, start - 1, decimalDigits) < start - 1))
        while (gluedTo(".") || gluedTo(wordLetters))
            --start;
    return text.substr(start);
}

/// Whether a secret was cut short, and the next words of the sentence happen to make up its length. Such
/// words differ from the secret in their case or, if the secret has dashes, are set off by a space alone.
bool endsInProse(const ChatMessage& message, std::size_t start, std::size_t end) {
    for (std::size_t at = end; at-- > start + 1;) {
        if (message.gapBefore(at) == Gap::Nothing)
            continue;
        const std::string_view before = message.letters().substr(start, at - start);
        const std::string_view word = message.letters().substr(at, std::exchange(end, at) - at);
        const bool small =
            word != upperCase(word) && word.find_first_of("0123456789-") == std::string_view::npos;
        const bool inCapitals = before == upperCase(before) && before != lowerCase(before);
        const bool setOff = !before.ends_with('-') && before.find('-') != std::string_view::npos;
        // No real secret has these.
        const bool mistyped = word.find_first_of("ILO") != std::string_view::npos;
        if ((small && inCapitals) || (setOff && (mistyped || (small && message.gapBefore(at) == Gap::Space))))
            return true;
    }
    return false;
}

std::string secretAt(const ChatMessage& message, std::size_t start) {
    const std::string_view run = message.runAt(start, wordLetters);
    std::string secret;
    std::size_t size = 0;
    for (; size < run.size() && secret.size() < secretLength; ++size)
        if (run[size] != '-')
            secret += run[size];
    const auto glued = [&](std::size_t at) {
        return at < run.size() && message.gapBefore(start + at) == Gap::Nothing;
    };
    const bool goesOn = glued(size) && (run[size] != '-' || (glued(size + 1) && run[size + 1] != '-'));
    secret = upperCase(secret);
    std::ranges::replace(secret, 'O', '0');
    std::ranges::replace_if(secret, [](char letter) { return letter == 'I' || letter == 'L'; }, '1');
    if (secret.size() != secretLength || goesOn || endsInProse(message, start, start + size) ||
        secret.find_first_not_of(secretLetters) != std::string::npos)
        throw InputError(
            tr("the invitation is wrong: after the / must come {} letters and digits", secretLength));
    return secret;
}

/// Returns the index of the colon of each `:PORT/` that may follow an address. The colon of a time such as
/// 12:30/13:00 is left out.
std::vector<std::size_t> colonsIn(const ChatMessage& message) {
    const std::string_view text = message.letters();
    std::vector<std::size_t> colons;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != ':')
            continue;
        const std::size_t port = message.runAt(at + 1, decimalDigits).size();
        const std::size_t word = startOfRun(text, at, wordLetters);
        if (port > 0 && text.substr(at + 1 + port).starts_with('/') &&
            (text.substr(0, word).ends_with('.') ||
             lowerCase(text.substr(word, at - word)).ends_with("localhost")))
            colons.push_back(at);
    }
    return colons;
}

Invitation invitationAt(const ChatMessage& message, std::size_t colon) {
    const std::string_view port = message.runAt(colon + 1, decimalDigits);
    Invitation invitation{Address::parse(fmt::format("{}:{}", hostBefore(message, colon), port)),
                          secretAt(message, colon + port.size() + 2)};
    constexpr int firstMulticast = 224;
    if (const int network = std::stoi(invitation.address.host);
        network == 0 || network >= firstMulticast || invitation.address.port == 0)
        throw InputError(tr("the invitation is wrong: no host can be at {}", invitation.address.text()));
    return invitation;
}

} // namespace

Address Address::parse(std::string_view text) {
    Address address;
    const std::size_t colon = text.rfind(':');
    if (colon != std::string_view::npos)
        address.host = lowerCase(text.substr(0, colon)) == "localhost" ? "127.0.0.1" : text.substr(0, colon);
    if (ENetAddress numbers{}; address.host.find('\0') != std::string::npos ||
                               enet_address_set_host_ip(&numbers, address.host.c_str()) != 0)
        throw InputError(tr("{} is not an IPv4 address, such as 192.168.1.20", inQuotes(address.host)));
    const std::string_view port = text.substr(colon + 1);
    const std::optional<std::uint16_t> number = toNumber<std::uint16_t>(port);
    if (!number)
        throw InputError(tr("the port must be from 0 to 65535, not {}", inQuotes(port)));
    address.port = *number;
    return address;
}

std::string Address::text() const {
    return fmt::format("{}:{}", host, port);
}

bool Invitation::seemsToBeIn(std::string_view text) {
    return !colonsIn(ChatMessage(text.substr(0, longestMessage))).empty();
}

Invitation Invitation::parse(std::string_view text) {
    const ChatMessage message(text.substr(0, longestMessage));
    const std::vector<std::size_t> colons = colonsIn(message);
    if (colons.empty())
        throw InputError(
            tr("that is not an invitation, which looks like 192.168.1.20:47711/K7QD9-3MXTT-2AB8Z-P40VN"));
    Invitation found;
    onlyCode("invitation", colons, [&](std::size_t colon) {
        found = invitationAt(message, colon);
        return found.text();
    });
    return found;
}

std::string Invitation::text() const {
    std::string line = address.text();
    for (std::size_t at = 0; at < secret.size(); at += lettersAGroup)
        line.append(at == 0 ? "/" : "-").append(secret, at, lettersAGroup);
    return line;
}

std::string randomSecret() {
    startSodium();
    std::string secret(secretLength, '0');
    for (char& letter : secret)
        letter = secretLetters[randombytes_uniform(secretLetters.size())];
    return secret;
}

} // namespace tumblegrid::net
