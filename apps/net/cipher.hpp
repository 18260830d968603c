#pragma once

#include <sodium.h>

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::net {

/// Initialises libsodium. Any thread may call this, any number of times.
void startSodium();

inline constexpr std::size_t signatureBytes = 16;
/// A hash of the message that only someone who knows the secret can make.
std::string signatureOf(std::string_view message, std::string_view secret);
/// Compares in a time that does not tell where the two differ.
bool secretsMatch(std::string_view one, std::string_view other);

/// One end of an encrypted connection: libsodium's key exchange, and then its secret stream in each
/// direction. The invitation's secret is mixed into the streams' keys, so that only those who know the secret
/// can read or write.
///
/// Each end sends its public key, then the header that exchangeKeys() returns, and then sealed messages.
class Cipher {
public:
    Cipher(std::string_view secret, bool hosts);

    std::string publicKey() const { return {m_public.begin(), m_public.end()}; }
    /// Derives the streams' keys from the peer's public key. Returns our stream's header, or nothing if
    /// `theirKey` is not a valid key.
    std::optional<std::string> exchangeKeys(std::string_view theirKey);
    bool begin(std::string_view theirHeader);

    std::string seal(std::string_view message);
    /// Decrypts a message. Returns nothing unless it is the next message of the stream, unchanged, and was
    /// sealed by someone who knows the secret.
    std::optional<std::string> open(std::string_view sealed);

private:
    using Key = std::array<unsigned char, crypto_kx_SESSIONKEYBYTES>;

    Key withSecret(const Key& exchanged) const;

    std::string m_secret;
    bool m_hosts;
    Key m_public{};
    Key m_private{};
    Key m_inKey{};
    crypto_secretstream_xchacha20poly1305_state m_in{};
    crypto_secretstream_xchacha20poly1305_state m_out{};
};

} // namespace tumblegrid::net
