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

/// The network side of a shared jigsaw, for its host or for one guest. It keeps the local Table in step with
/// the other players'.
class NetSession {
public:
    NetSession(std::unique_ptr<net::Link> link, Table& table);
    NetSession(const NetSession&) = delete;
    NetSession& operator=(const NetSession&) = delete;
    virtual ~NetSession() = default;

    /// Sends and receives moves. Call it at least once a frame. `pointer` is in table units. On a guest it
    /// throws std::runtime_error, with the cause, once the host is gone.
    void poll(std::optional<Vec2> pointer = {});

    const net::Link& link() const { return *m_link; }
    const TableClient& client() const { return m_client; }
    /// Returns the ping to `seat`, if this machine is directly connected to it.
    virtual std::optional<int> pingMilliseconds(Seat seat) const = 0;
    /// Disconnects a guest. It does nothing except on the host. See Link::remove().
    virtual void remove(Seat /*guest*/) {}
    /// Whether a guest is still receiving or laying out the puzzle.
    virtual bool isDelivering() const { return false; }

    TableClient::Events takeEvents();

protected:
    using SteadyClock = std::chrono::steady_clock;

    virtual void sendSyncMessage(const std::string& msg) = 0;
    /// Handles the link's events, and returns the TableServer's messages for the local table.
    virtual std::vector<std::string> exchange() = 0;

    /// A limit for each poll, so that a flood of messages cannot hold up the frame.
    static constexpr int maxEventsAtOnce = 512;

    std::unique_ptr<net::Link> m_link;
    std::vector<std::string> m_notices; ///< The host's notices of who is joining or has gone.

private:
    TableClient m_client;
    SteadyClock::time_point m_lastPointerSent;
};

} // namespace tumblegrid::jigsaw
