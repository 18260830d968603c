#include "apps/platform/system/own_addresses.hpp"

// Winsock must come before the headers that build on it.
#include <winsock2.h>
#include <ws2tcpip.h>

#include <iphlpapi.h>

#include <array>
#include <cstddef>

namespace tumblegrid::inline platform {

std::vector<std::string> ownAddresses() {
    std::vector<IP_ADAPTER_ADDRESSES> buffer(256); // Room for the adapters, and for all that they point to.
    auto size = static_cast<ULONG>(buffer.size() * sizeof(IP_ADAPTER_ADDRESSES));
    const bool listed = GetAdaptersAddresses(AF_INET, GAA_FLAG_SKIP_DNS_SERVER | GAA_FLAG_INCLUDE_GATEWAYS,
                                             nullptr, buffer.data(), &size) == NO_ERROR;
    std::vector<std::string> addresses;
    // Those with a gateway come first, since a virtual machine's adapter has none, and no guest can reach it.
    std::ptrdiff_t routed = 0;
    for (const auto* adapter = listed ? buffer.data() : nullptr; adapter != nullptr;
         adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
            continue;
        for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
            std::array<char, INET_ADDRSTRLEN> text{};
            addresses.emplace(
                adapter->FirstGatewayAddress != nullptr ? addresses.begin() + routed++ : addresses.end(),
                inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(each->Address.lpSockaddr)->sin_addr,
                          text.data(), text.size()));
        }
    }
    addresses.emplace_back("127.0.0.1");
    return addresses;
}

} // namespace tumblegrid::inline platform
