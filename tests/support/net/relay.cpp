#include "tests/support/net/relay.hpp"

#include "apps/net/invitation.hpp"
#include "libpuzzle/base/random.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <unistd.h>

#include <map>
#include <stdexcept>

namespace tumblegrid {
namespace {

sockaddr* asAny(sockaddr_in& address) {
    return reinterpret_cast<sockaddr*>(&address);
}

} // namespace

Relay::Relay(const std::string& hostsInvitation, Weather weather, std::uint64_t seed) {
    net::Invitation invitation = net::Invitation::parse(hostsInvitation);
    sockaddr_in own{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    sockaddr_in host = own;
    host.sin_port = htons(invitation.address.port);
    for (int& each : m_sockets) {
        constexpr int bufferBytes = 2 << 20;
        each = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
        setsockopt(each, SOL_SOCKET, SO_RCVBUF, &bufferBytes, sizeof bufferBytes);
    }
    socklen_t size = sizeof own;
    if (connect(m_sockets[0], asAny(host), size) != 0 || bind(m_sockets[1], asAny(own), size) != 0 ||
        getsockname(m_sockets[1], asAny(own), &size) != 0)
        throw std::runtime_error("the relay has no socket");
    invitation.address = {"127.0.0.1", ntohs(own.sin_port)};
    m_invitation = invitation.text();
    m_thread = std::jthread([=, this](const std::stop_token& stop) { run(stop, weather, seed); });
}

Relay::~Relay() {
    m_thread = {};
    for (const int each : m_sockets)
        close(each);
}

/// A UDP socket that was never bound loses its port when it is disconnected.
void Relay::changePort() {
    sockaddr_in host{};
    socklen_t size = sizeof host;
    sockaddr_in nobody{.sin_family = AF_UNSPEC};
    if (getpeername(m_sockets[0], asAny(host), &size) != 0 ||
        connect(m_sockets[0], asAny(nobody), size) != 0 || connect(m_sockets[0], asAny(host), size) != 0)
        throw std::runtime_error("the relay cannot change its port");
}

bool Relay::hasSeen(const std::string& text) {
    const std::lock_guard lock(m_mutex);
    return m_seen.find(text) != std::string::npos;
}

void Relay::run(const std::stop_token& stop, Weather weather, std::uint64_t seed) {
    using SteadyClock = std::chrono::steady_clock;
    constexpr std::size_t headerBytes = 28;
    constexpr std::size_t maxSeen = 1 << 20;
    Random random(seed, Stream::Effects);
    std::multimap<SteadyClock::time_point, std::pair<int, std::string>> underWay;
    std::array<sockaddr_in, 2> ends{};
    std::array<pollfd, 2> watched{{{m_sockets[0], POLLIN}, {m_sockets[1], POLLIN}}};
    std::array<char, 2048> buffer{};
    while (!stop.stop_requested()) {
        const auto wait =
            underWay.empty()
                ? std::chrono::milliseconds(20)
                : std::chrono::ceil<std::chrono::milliseconds>(underWay.begin()->first - SteadyClock::now());
        poll(watched.data(), watched.size(), std::max(0, static_cast<int>(wait.count())));
        for (const int from : {0, 1}) {
            sockaddr_in sender{};
            socklen_t size = sizeof sender;
            const ssize_t count =
                recvfrom(m_sockets[from], buffer.data(), buffer.size(), 0, asAny(sender), &size);
            if (count <= 1) // One byte is a guest's probe, which comes from a port of its own.
                continue;
            ends[from] = sender;
            m_bytes[from] += count + headerBytes;
            const std::string packet(buffer.data(), count);
            const int delay = weather.delayMilliseconds - weather.jitterMilliseconds +
                              random.below(2 * weather.jitterMilliseconds + 1);
            if (!m_cut && packet.size() <= weather.largestBytes && random.unit() >= weather.loss)
                underWay.insert({SteadyClock::now() + std::chrono::milliseconds(delay), {1 - from, packet}});
            const std::lock_guard lock(m_mutex);
            (m_seen.size() < maxSeen ? m_seen : m_seen.erase(0, maxSeen / 2)) += packet;
        }
        for (; !underWay.empty() && underWay.begin()->first <= SteadyClock::now();
             underWay.erase(underWay.begin())) {
            const auto& [to, packet] = underWay.begin()->second;
            sendto(m_sockets[to], packet.data(), packet.size(), 0, to == 0 ? nullptr : asAny(ends[to]),
                   to == 0 ? 0 : sizeof(sockaddr_in));
        }
    }
}

} // namespace tumblegrid
