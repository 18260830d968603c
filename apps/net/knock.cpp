#include "apps/net/knock.hpp"

#include "apps/net/cipher.hpp"
#include "apps/net/invitation.hpp"

namespace tumblegrid::net {
namespace {

/// The first byte of a datagram. A nonce and a signature follow.
enum class DatagramType : char { FirstKnock, RejoinKnock, Welcome, Refusal };

constexpr std::size_t nonceBytes = 20;

std::string signedDatagram(DatagramType type, std::string_view nonce, std::string_view secret) {
    const std::string head = static_cast<char>(type) + std::string(nonce);
    return head + signatureOf(head, secret);
}

} // namespace

Knock::Knock(std::string_view secret, bool isRejoin)
    : m_datagram(signedDatagram(isRejoin ? DatagramType::RejoinKnock : DatagramType::FirstKnock,
                                randomSecret().substr(0, nonceBytes), secret)) {}

std::optional<Knock> Knock::read(std::string_view datagram) {
    if (datagram.size() != 1 + nonceBytes + signatureBytes)
        return std::nullopt;
    const auto type = static_cast<DatagramType>(datagram.front());
    return type == DatagramType::FirstKnock || type == DatagramType::RejoinKnock
               ? std::optional(Knock(datagram))
               : std::nullopt;
}

std::string_view Knock::nonce() const {
    return std::string_view(m_datagram).substr(1, nonceBytes);
}

bool Knock::isRejoin() const {
    return static_cast<DatagramType>(m_datagram.front()) == DatagramType::RejoinKnock;
}

bool Knock::proves(std::string_view secret) const {
    return secretsMatch(m_datagram,
                        signedDatagram(static_cast<DatagramType>(m_datagram.front()), nonce(), secret));
}

std::string Knock::welcome(std::string_view secret) const {
    return signedDatagram(DatagramType::Welcome, nonce(), secret);
}

std::string Knock::refusal() const {
    return static_cast<char>(DatagramType::Refusal) + std::string(nonce());
}

std::optional<Knock::Answer> Knock::answerIn(std::string_view datagram, std::string_view secret) const {
    if (secretsMatch(datagram, welcome(secret)))
        return Answer::Welcome;
    return datagram == refusal() ? std::optional(Answer::WrongSecret) : std::nullopt;
}

} // namespace tumblegrid::net
