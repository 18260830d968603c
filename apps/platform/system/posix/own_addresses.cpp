#include "apps/platform/system/own_addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>

namespace tumblegrid::inline platform {

std::vector<std::string> ownAddresses() {
    std::vector<std::string> addresses;
    ifaddrs* all = nullptr;
    getifaddrs(&all);
    for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET ||
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
            continue;
        std::array<char, INET_ADDRSTRLEN> text{};
        addresses.emplace_back(inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(each->ifa_addr)->sin_addr,
                                         text.data(), text.size()));
    }
    freeifaddrs(all);
    addresses.emplace_back("127.0.0.1");
    return addresses;
}

} // namespace tumblegrid::inline platform
