#pragma once

#include "apps/net/invitation.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <thread>

namespace tumblegrid::net {

/// Has the router forward a UDP port for as long as this lives. A thread talks to the router, so no call here
/// waits for it. The program waits at its exit, until the mapping is removed.
class PortMapping {
public:
    /// Both are empty while the router has yet to answer.
    struct Status {
        std::optional<Address> publicAddress;
        std::string problem; ///< Why there is no mapping, as a sentence without its full stop.
    };

    explicit PortMapping(std::uint16_t port);
    PortMapping(const PortMapping&) = delete;
    PortMapping& operator=(const PortMapping&) = delete;
    ~PortMapping();

    Status status() const;

private:
    class Worker;
    std::shared_ptr<Worker> m_worker;
    std::jthread m_thread;
};

} // namespace tumblegrid::net
