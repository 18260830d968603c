#pragma once

#include "apps/net/link.hpp"
#include "libpuzzle/sync/table_client.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

/// The others at a jigsaw, as its host or one of its guests has them.
class NetSession {
public:
    NetSession(std::unique_ptr<net::Link> link, Table& table);
    NetSession(const NetSession&) = delete;
    NetSession& operator=(const NetSession&) = delete;
    virtual ~NetSession() = default;

    /// Carries the moves both ways. Call it at least once a frame. The pointer is in table units. Throws
    /// std::runtime_error, with the cause, once a guest has no host.
    void poll(std::optional<Vec2> pointer = {});

    const net::Link& link() const { return *m_link; }
    const TableClient& client() const { return m_client; }
    /// To that seat, if it is at the other end of a line of ours.
    virtual std::optional<int> pingMilliseconds(Seat seat) const = 0;
    /// Only a host can: see Link::remove().
    virtual void remove(Seat /*guest*/) {}
    /// Whether a picture is on its way to someone.
    virtual bool isDelivering() const { return false; }

    TableClient::News takeNews();

protected:
    using SteadyClock = std::chrono::steady_clock;

    virtual void sendSyncMessage(const std::string& msg) = 0;
    /// Deals with the link's events, and gives the keeper's notes for our own table.
    virtual std::vector<std::string> exchange() = 0;

    /// So that a flood cannot hold up the frame.
    static constexpr int maxEventsAtOnce = 512;

    std::unique_ptr<net::Link> m_link;
    std::vector<std::string> m_lines; ///< News besides the sharer's.

private:
    TableClient m_client;
    SteadyClock::time_point m_pointed;
};

} // namespace tumblegrid::jigsaw
