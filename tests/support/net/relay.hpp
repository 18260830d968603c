#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <string>
#include <thread>

namespace tumblegrid {

struct Weather {
    int delayMilliseconds = 0;  ///< Each way.
    int jitterMilliseconds = 0; ///< Either side of that, so packets overtake each other.
    double loss = 0;
    std::size_t largestBytes = 1472; ///< Larger datagrams are lost.
};

inline constexpr Weather badWeather{.delayMilliseconds = 75, .jitterMilliseconds = 25, .loss = 0.05};

/// A link on loopback between a host and one guest, which delays, reorders and loses UDP packets.
class Relay {
public:
    Relay(const std::string& hostsInvitation, Weather weather, std::uint64_t seed = 1);
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay();

    /// For the guest.
    const std::string& invitation() const { return m_invitation; }

    /// While it is cut, every packet is lost.
    void cut(bool isCut) { m_cut = isCut; }

    /// From now on the guest's packets reach the host from another port, as when a router has forgotten it.
    void changePort();

    /// What the host (0) or the guest (1) has sent, with the headers of IP and UDP.
    std::size_t bytesFrom(int side) const { return m_bytes[side]; }
    /// Whether the latest packets have held this text.
    bool hasSeen(const std::string& text);

private:
    void run(const std::stop_token& stop, Weather weather, std::uint64_t seed);

    std::array<int, 2> m_sockets{}; ///< Facing the host, and the guest.
    std::string m_invitation;
    std::atomic<bool> m_cut = false;
    std::array<std::atomic<std::size_t>, 2> m_bytes{};
    std::mutex m_mutex;
    std::string m_seen;
    std::jthread m_thread;
};

} // namespace tumblegrid
