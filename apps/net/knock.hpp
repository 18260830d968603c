#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::net {

/// A guest's first datagram, which proves that it knows a secret and does not give the secret away. A host
/// keeps nothing for a caller until its knock is right.
class Knock {
public:
    enum class Answer : char { Welcome, WrongSecret };

    /// A new knock. `isRejoin` says that the guest has been admitted before.
    Knock(std::string_view secret, bool isRejoin);
    /// Returns nothing if the datagram is not a knock.
    static std::optional<Knock> read(std::string_view datagram);

    const std::string& datagram() const { return m_datagram; }
    bool isRejoin() const;
    bool proves(std::string_view secret) const;

    // Neither answer is larger than the knock, so a forged sender's address gains an attacker nothing.
    std::string welcome(std::string_view secret) const;
    std::string refusal() const;
    /// Returns nothing if the datagram does not answer this knock.
    std::optional<Answer> answerIn(std::string_view datagram, std::string_view secret) const;

private:
    explicit Knock(std::string_view datagram) : m_datagram(datagram) {}

    std::string_view nonce() const;

    std::string m_datagram;
};

} // namespace tumblegrid::net
