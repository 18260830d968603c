#include "apps/net/port_mapping.hpp"

#include "apps/net/gateway.hpp"
#include "apps/net/socket.hpp"
#include "libpuzzle/base/translate.hpp"

#include <condition_variable>
#include <mutex>
#include <utility>

namespace tumblegrid::net {
namespace {

using namespace std::chrono_literals;

/// So soon the port closes by itself, if the game is killed.
constexpr auto shortLease = 120s;
/// A router that restarts forgets its mappings. This has the port open again while a match still waits.
constexpr auto renewalInterval = 15s;

/// The thread of the last mapping, which may still be removing it. It is joined at the program's exit, or by
/// the next mapping's thread, so that the removal cannot undo that mapping.
std::jthread& retiredThread() {
    static std::jthread thread;
    return thread;
}

} // namespace

class PortMapping::Worker {
public:
    explicit Worker(std::uint16_t port) : m_port(port), m_outerPort(port) {}

    void run(const std::stop_token& stop) {
        startSockets();
        while (!stop.stop_requested()) {
            Status status = m_gateway ? ask(*m_gateway) : Status{};
            if (!status.publicAddress)
                status = search(stop);
            std::unique_lock lock(m_mutex);
            m_status = std::move(status);
            m_stopped.wait_for(lock, stop, renewalInterval, [] { return false; });
        }
        if (m_gateway)
            m_gateway->unmap(m_port, m_outerPort);
    }

    Status status() const {
        const std::lock_guard lock(m_mutex);
        return m_status;
    }

private:
    Status search(const std::stop_token& stop) {
        Status status{.problem = tr("No router answers by UPnP or NAT-PMP")};
        for (const auto find : {findNatPmpGateway, findUpnpGateway}) {
            std::unique_ptr<Gateway> gateway = stop.stop_requested() ? nullptr : find();
            if (gateway)
                status = ask(*gateway);
            if (status.publicAddress) {
                m_gateway = std::move(gateway);
                break;
            }
        }
        return status;
    }

    Status ask(Gateway& gateway) {
        const std::optional<std::string> outer = gateway.outerAddress();
        const std::optional<Endpoint> endpoint = Address{outer.value_or("")}.endpoint();
        if (outer && !(endpoint && endpoint->isPublic()))
            return {
                .problem =
                    tr("Your router has no public address: it is behind your provider's, or another router")};
        const std::optional<std::uint16_t> outerPort =
            outer ? gateway.map(m_port, m_outerPort, shortLease) : std::nullopt;
        if (!outerPort || *outerPort == 0)
            return {.problem = tr("Your router refuses to open the port")};
        m_outerPort = *outerPort;
        return {.publicAddress = Address{*outer, m_outerPort}};
    }

    std::uint16_t m_port;
    std::uint16_t m_outerPort;
    std::unique_ptr<Gateway> m_gateway; ///< The one that last made the mapping.
    mutable std::mutex m_mutex;
    std::condition_variable_any m_stopped;
    Status m_status;
};

PortMapping::PortMapping(std::uint16_t port)
    : m_worker(std::make_shared<Worker>(port)),
      m_thread([worker = m_worker, before = std::move(retiredThread())](const std::stop_token& stop) mutable {
          before = {};
          worker->run(stop);
      }) {}

PortMapping::~PortMapping() {
    m_thread.request_stop();
    retiredThread() = std::move(m_thread);
}

PortMapping::Status PortMapping::status() const {
    return m_worker->status();
}

} // namespace tumblegrid::net
