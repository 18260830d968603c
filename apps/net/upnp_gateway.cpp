#include "apps/net/gateway.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>

namespace tumblegrid::net {
namespace {

class UpnpGateway final : public Gateway {
public:
    ~UpnpGateway() override { FreeUPNPUrls(&m_urls); }

    bool discover() {
        constexpr int milliseconds = 1500;
        constexpr unsigned char hops = 2;
        // The empty path keeps the library from asking a daemon, whose list may be of another network.
        const std::unique_ptr<UPNPDev, void (*)(UPNPDev*)> devices(
            upnpDiscover(milliseconds, nullptr, "", UPNP_LOCAL_PORT_ANY, 0, hops, nullptr), freeUPNPDevlist);
        const auto size = static_cast<int>(m_ownAddress.size());
#if MINIUPNPC_API_VERSION >= 18
        constexpr int notARouter = 4;
        const int found =
            UPNP_GetValidIGD(devices.get(), &m_urls, &m_services, m_ownAddress.data(), size, nullptr, 0);
#else
        constexpr int notARouter = 3;
        const int found = UPNP_GetValidIGD(devices.get(), &m_urls, &m_services, m_ownAddress.data(), size);
#endif
        return found > 0 && found < notARouter;
    }

    std::optional<std::string> outerAddress() override {
        std::array<char, 40> address{};
        const int error = UPNP_GetExternalIPAddress(m_urls.controlURL, service(), address.data());
        return error == UPNPCOMMAND_HTTP_ERROR ? std::nullopt : std::optional<std::string>(address.data());
    }

    /// Another machine of the home may have the port, so a few of the next ones are tried too.
    std::optional<std::uint16_t> map(std::uint16_t port, std::uint16_t wished,
                                     std::chrono::seconds lease) override {
        constexpr int conflictInMappingEntry = 718;
        for (int tries = 0; tries < 8; ++tries, ++wished) {
            const int error = UPNP_AddPortMapping(
                m_urls.controlURL, service(), std::to_string(wished).c_str(), std::to_string(port).c_str(),
                m_ownAddress.data(), "Tumblegrid", "UDP", nullptr, std::to_string(lease.count()).c_str());
            if (error != conflictInMappingEntry)
                return error == UPNPCOMMAND_SUCCESS ? std::optional(wished) : std::nullopt;
        }
        return std::nullopt;
    }

    void unmap(std::uint16_t /*port*/, std::uint16_t outerPort) override {
        UPNP_DeletePortMapping(m_urls.controlURL, service(), std::to_string(outerPort).c_str(), "UDP",
                               nullptr);
    }

private:
    const char* service() const { return m_services.first.servicetype; }

    UPNPUrls m_urls{};
    IGDdatas m_services{};
    std::array<char, 64> m_ownAddress{};
};

} // namespace

std::unique_ptr<Gateway> findUpnpGateway() {
    auto gateway = std::make_unique<UpnpGateway>();
    return gateway->discover() ? std::move(gateway) : nullptr;
}

} // namespace tumblegrid::net
