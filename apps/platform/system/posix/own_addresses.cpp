#include "apps/platform/system/own_addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace tumblegrid::inline platform {
namespace {

std::string textOf(const sockaddr_in& address) {
    std::array<char, INET_ADDRSTRLEN> text{};
    return inet_ntop(AF_INET, &address.sin_addr, text.data(), text.size());
}

/// Connecting a UDP socket only looks up the route. The far address is one that is reserved for examples.
std::string addressOfDefaultRoute() {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(9), .sin_addr = {inet_addr("198.51.100.1")}};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (probe < 0)
        return {};
    const bool found = connect(probe, reinterpret_cast<sockaddr*>(&address), size) == 0 &&
                       getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size) == 0;
    close(probe);
    return found ? textOf(address) : "";
}

} // namespace

std::vector<std::string> ownAddresses() {
    std::vector<std::string> addresses;
    ifaddrs* all = nullptr;
    getifaddrs(&all);
    for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET ||
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
            continue;
        addresses.push_back(textOf(*reinterpret_cast<sockaddr_in*>(each->ifa_addr)));
    }
    freeifaddrs(all);
    if (const auto routed = std::ranges::find(addresses, addressOfDefaultRoute()); routed != addresses.end())
        std::rotate(addresses.begin(), routed, routed + 1);
    addresses.emplace_back("127.0.0.1");
    return addresses;
}

} // namespace tumblegrid::inline platform
