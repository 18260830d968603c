#include "apps/net/invitation.hpp"

#include "apps/net/cipher.hpp"
#include "libpuzzle/base/chat_message.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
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
    // A host that is not four numbers is taken whole, as a name or for the error message to quote.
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

/// Undoes the usual slips of someone who types what was read aloud.
std::string inSecretLetters(std::string_view typed) {
    std::string letters = upperCase(typed);
    std::ranges::replace(letters, 'O', '0');
    std::ranges::replace_if(letters, [](char letter) { return letter == 'I' || letter == 'L'; }, '1');
    return letters;
}

/// Twelve letters of five bits: the address, the port, and a check of 12 bits.
constexpr std::size_t otherLength = 12;
constexpr int checkBits = 12;

std::string codeOf(Endpoint other) {
    constexpr std::uint64_t prime = 4093;
    std::uint64_t bits = 0;
    for (const std::uint8_t octet : std::bit_cast<std::array<std::uint8_t, 4>>(other.host))
        bits = bits << 8 | octet;
    bits = bits << 16 | other.port;
    bits = bits << checkBits | bits % prime;
    std::string code(otherLength, '0');
    for (std::size_t at = otherLength; at-- > 0; bits /= secretLetters.size())
        code[at] = secretLetters[bits % secretLetters.size()];
    return code;
}

/// Reads the codes that follow a secret, from `at` on. One that is damaged ends the list: the invitation may
/// well work without it.
std::vector<Endpoint> othersAt(std::string_view text, std::size_t at) {
    std::vector<Endpoint> others;
    for (; others.size() < Invitation::maxOthers && at < text.size() && text[at] == '+';
         at += 1 + otherLength) {
        const std::string code = inSecretLetters(text.substr(at + 1, otherLength));
        std::uint64_t bits = 0;
        for (const char letter : code)
            bits = bits * secretLetters.size() + secretLetters.find(letter);
        const auto octet = [&](int index) {
            return static_cast<std::uint8_t>(bits >> (checkBits + 40 - 8 * index));
        };
        const Endpoint other{std::bit_cast<std::uint32_t>(std::array{octet(0), octet(1), octet(2), octet(3)}),
                             static_cast<std::uint16_t>(bits >> checkBits)};
        if (codeOf(other) != code || !other.isUnicast() || other.port == 0)
            break;
        others.push_back(other);
    }
    return others;
}

/// Returns the secret that begins at `start`, and the index at which it ends.
std::pair<std::string, std::size_t> secretAt(const ChatMessage& message, std::size_t start) {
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
    secret = inSecretLetters(secret);
    if (secret.size() != secretLength || goesOn || endsInProse(message, start, start + size) ||
        secret.find_first_not_of(secretLetters) != std::string::npos)
        throw InputError(
            tr("the invitation is wrong: after the / must come {} letters and digits", secretLength));
    return {secret, start + size};
}

bool isSecretAt(const ChatMessage& message, std::size_t start) try {
    return !secretAt(message, start).first.empty();
} catch (const InputError&) {
    return false;
}

/// Returns the index of the colon of each `:PORT/` that may follow an address. The colon of a time such as
/// 12:30/13:00 is left out, so a name without a dot counts only before a whole secret.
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
             lowerCase(text.substr(word, at - word)).ends_with("localhost") ||
             (word < at && isSecretAt(message, at + port + 2))))
            colons.push_back(at);
    }
    return colons;
}

Invitation invitationAt(const ChatMessage& message, std::size_t colon) {
    const std::string_view port = message.runAt(colon + 1, decimalDigits);
    const Address address{parseHost(hostBefore(message, colon)), parsePort(port)};
    const auto [secret, end] = secretAt(message, colon + port.size() + 2);
    if (const std::optional<Endpoint> endpoint = address.endpoint();
        (endpoint && !endpoint->isUnicast()) || address.port == 0)
        throw InputError(tr("the invitation is wrong: no host can be at {}", address.text()));
    return {address, secret, othersAt(message.letters(), end)};
}

} // namespace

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
    for (const Endpoint other : others)
        line += '+' + codeOf(other);
    return line;
}

std::string parseSecret(std::string_view text) {
    return secretAt(ChatMessage(text), 0).first;
}

std::string randomSecret() {
    startSodium();
    std::string secret(secretLength, '0');
    for (char& letter : secret)
        letter = secretLetters[randombytes_uniform(secretLetters.size())];
    return secret;
}

} // namespace tumblegrid::net
