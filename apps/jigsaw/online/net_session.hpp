#pragma once

#include "apps/net/session.hpp"
#include "libpuzzle/sync/table_client.hpp"

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

/// The host has left the table to choose another, or has been out of reach for too long. The link lives on,
/// and a PuzzleDownload can wait on it for the host's next table.
struct TableClosed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The network side of a shared jigsaw, for its host or for one guest. It keeps the local Table in step with
/// the other players'.
class NetSession : public net::Session {
public:
    NetSession(std::shared_ptr<net::Link> link, std::shared_ptr<net::Hosting> hosting, Table& table);

    /// Sends and receives moves. Call it at least once a frame. `pointer` is in table units. On a guest it
    /// throws TableClosed or, once the host is gone for good, std::runtime_error with the cause.
    void poll(std::optional<Vec2> pointer = {});

    void nameTray(int tray, const std::string& name) { m_client.nameTray(tray, name); }

    const std::shared_ptr<net::Link>& sharedLink() const { return m_link; }
    const TableClient& client() const { return m_client; }
    /// Returns the ping to `seat`, if this machine is directly connected to it.
    virtual std::optional<int> pingMilliseconds(Seat seat) const = 0;
    /// Disconnects a guest. It does nothing except on the host. See Hosting::remove().
    virtual void remove(Seat /*guest*/) {}
    /// For a host: tells the guests to wait for another jigsaw. The session must not be used again.
    virtual void closeTable() {}
    /// Whether a guest is still receiving or laying out the puzzle.
    virtual bool isDelivering() const { return false; }

    TableClient::Events takeEvents();
    std::map<PieceId, TableClient::Joiner> takeJoins() { return m_client.takeJoins(); }

protected:
    using SteadyClock = std::chrono::steady_clock;

    virtual void sendSyncMessage(const std::string& msg) = 0;
    /// Pumps the link, and does whatever else is due.
    virtual void exchange() = 0;

    std::vector<std::string> m_inbox; ///< The TableServer's messages that the local table has yet to receive.

private:
    TableClient m_client;
    SteadyClock::time_point m_lastPointerSent;
};

} // namespace tumblegrid::jigsaw
