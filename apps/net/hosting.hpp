#pragma once

#include "apps/net/net_options.hpp"
#include "apps/net/port_mapping.hpp"

#include <atomic>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::net {

/// A machine's being open to guests: the link that listens, the router's port, and the invitation to both. It
/// can outlive one jigsaw and serve the next.
class Hosting {
public:
    /// Listens as --host says. Throws std::runtime_error, naming the cause.
    Hosting(NetOptions options, std::filesystem::path dataFolder, GameType gameType, int maxGuests);

    const std::shared_ptr<Link>& link() const { return m_link; }

    /// Takes in the router's news, and keeps the file of --invitation up to date. Returns what has gone wrong
    /// since the last call.
    std::vector<std::string> poll();

    /// The line to pass on. Empty while the router is first being asked.
    std::string invitation() const;
    /// Says from where the invitation works and, if the router has refused, what to try.
    std::string advice() const;
    bool hasProblem() const { return !m_router.problem.empty(); }

    /// Whether the invitation's secret is stored, so that it works whenever this machine hosts.
    bool isLasting() const { return m_options.keepInvitation; }

    // These throw std::runtime_error if a lasting secret cannot be stored.
    /// Makes this invitation the lasting one, or lets it end when hosting does.
    void setLasting(bool lasting);
    /// Changes the invitation. The guests who are there stay.
    void revoke();
    /// Sends a guest away, and changes the invitation.
    void remove(PeerId guest);

private:
    void renewSecret(bool forgetAbsent);
    void writeInvitation();

    NetOptions m_options;
    std::filesystem::path m_dataFolder;
    std::optional<PortMapping> m_mapping; ///< Declared before the link, whose goodbyes still need the port.
    PortMapping::Status m_router;
    std::shared_ptr<Link> m_link;
    std::vector<std::string> m_ownAddresses;
    std::string m_written;
};

/// For a run without a window: waits for the router, prints its problems, and returns the invitation.
std::string awaitInvitation(Hosting& hosting, const std::atomic<bool>& interrupted);

} // namespace tumblegrid::net
