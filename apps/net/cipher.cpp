#include "apps/net/cipher.hpp"

#include "libpuzzle/base/translate.hpp"

#include <stdexcept>

namespace tumblegrid::net {
namespace {

constexpr std::size_t headerBytes = crypto_secretstream_xchacha20poly1305_HEADERBYTES;
constexpr std::size_t sealBytes = crypto_secretstream_xchacha20poly1305_ABYTES;

const unsigned char* bytesIn(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* writableBytesIn(std::string& text) {
    return reinterpret_cast<unsigned char*>(text.data());
}

} // namespace

void startSodium() {
    if (sodium_init() < 0)
        throw std::runtime_error(tr("libsodium cannot start"));
}

std::string signatureOf(std::string_view message, std::string_view secret) {
    startSodium();
    std::string signature(signatureBytes, '\0');
    crypto_generichash(writableBytesIn(signature), signature.size(), bytesIn(message), message.size(),
                       bytesIn(secret), secret.size());
    return signature;
}

bool secretsMatch(std::string_view one, std::string_view other) {
    return one.size() == other.size() && sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

Cipher::Cipher(std::string_view secret, bool hosts) : m_secret(secret), m_hosts(hosts) {
    static_assert(sizeof(Key) == crypto_kx_PUBLICKEYBYTES);
    static_assert(sizeof(Key) == crypto_kx_SECRETKEYBYTES);
    static_assert(sizeof(Key) == crypto_secretstream_xchacha20poly1305_KEYBYTES);
    startSodium();
    crypto_kx_keypair(m_public.data(), m_private.data());
}

Cipher::Key Cipher::withSecret(const Key& exchanged) const {
    Key key{};
    crypto_generichash(key.data(), key.size(), bytesIn(m_secret), m_secret.size(), exchanged.data(),
                       exchanged.size());
    return key;
}

std::optional<std::string> Cipher::exchangeKeys(std::string_view theirKey) {
    const auto exchange = m_hosts ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
    Key in{};
    Key out{};
    if (theirKey.size() != sizeof(Key) ||
        exchange(in.data(), out.data(), m_public.data(), m_private.data(), bytesIn(theirKey)) != 0)
        return std::nullopt;
    m_inKey = withSecret(in);
    std::string header(headerBytes, '\0');
    crypto_secretstream_xchacha20poly1305_init_push(&m_out, writableBytesIn(header), withSecret(out).data());
    return header;
}

bool Cipher::begin(std::string_view theirHeader) {
    return theirHeader.size() == headerBytes &&
           crypto_secretstream_xchacha20poly1305_init_pull(&m_in, bytesIn(theirHeader), m_inKey.data()) == 0;
}

std::string Cipher::seal(std::string_view message) {
    std::string sealed(message.size() + sealBytes, '\0');
    crypto_secretstream_xchacha20poly1305_push(&m_out, writableBytesIn(sealed), nullptr, bytesIn(message),
                                               message.size(), nullptr, 0,
                                               crypto_secretstream_xchacha20poly1305_TAG_MESSAGE);
    return sealed;
}

std::optional<std::string> Cipher::open(std::string_view sealed) {
    if (sealed.size() < sealBytes)
        return std::nullopt;
    std::string message(sealed.size() - sealBytes, '\0');
    if (crypto_secretstream_xchacha20poly1305_pull(&m_in, writableBytesIn(message), nullptr, nullptr,
                                                   bytesIn(sealed), sealed.size(), nullptr, 0) != 0)
        return std::nullopt;
    return message;
}

} // namespace tumblegrid::net
