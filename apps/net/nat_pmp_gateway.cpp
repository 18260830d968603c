#include "apps/net/gateway.hpp"
#include "apps/net/invitation.hpp"

#include <natpmp.h>

#include <thread>

namespace tumblegrid::net {
namespace {

using namespace std::chrono_literals;

class NatPmpGateway final : public Gateway {
public:
    NatPmpGateway() : m_status(initnatpmp(&m_client, 0, 0)) {}
    ~NatPmpGateway() override { closenatpmp(&m_client); }

    std::optional<std::string> outerAddress() override {
        if (m_status != 0 || sendpublicaddressrequest(&m_client) < 0)
            return std::nullopt;
        natpmpresp_t response{};
        const int error = await(response);
        if (error == 0 && response.type == NATPMP_RESPTYPE_PUBLICADDRESS)
            return Endpoint{response.pnu.publicaddress.addr.s_addr}.address().host;
        return error == NATPMP_ERR_NETWORKFAILURE ? std::optional("") : std::nullopt;
    }

    std::optional<std::uint16_t> map(std::uint16_t port, std::uint16_t wished,
                                     std::chrono::seconds lease) override {
        natpmpresp_t response{};
        if (sendnewportmappingrequest(&m_client, NATPMP_PROTOCOL_UDP, port, wished,
                                      static_cast<std::uint32_t>(lease.count())) < 0 ||
            await(response) != 0 || response.type != NATPMP_RESPTYPE_UDPPORTMAPPING)
            return std::nullopt;
        return response.pnu.newportmapping.mappedpublicport;
    }

    void unmap(std::uint16_t port, std::uint16_t /*outerPort*/) override { map(port, 0, 0s); }

private:
    /// Waits for the answer to the request and to its first two repeats. The library would go on for minutes.
    int await(natpmpresp_t& response) {
        const auto deadline = std::chrono::steady_clock::now() + 1s;
        int error = NATPMP_TRYAGAIN;
        while (error == NATPMP_TRYAGAIN && std::chrono::steady_clock::now() < deadline) {
            std::this_thread::sleep_for(10ms);
            error = readnatpmpresponseorretry(&m_client, &response);
        }
        return error;
    }

    natpmp_t m_client{};
    int m_status;
};

} // namespace

std::unique_ptr<Gateway> findNatPmpGateway() {
    auto gateway = std::make_unique<NatPmpGateway>();
    return gateway->outerAddress() ? std::move(gateway) : nullptr;
}

} // namespace tumblegrid::net
