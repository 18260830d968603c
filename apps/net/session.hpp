#pragma once

#include "apps/net/hosting.hpp"

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tumblegrid::net {

/// The base of each game's network play. It holds a Link, and passes its events to the derived class. The
/// first byte of each message is its type, from an enum of the game's own.
class Session {
public:
    explicit Session(std::shared_ptr<Link> link, std::shared_ptr<Hosting> hosting = nullptr)
        : m_hosting(std::move(hosting)), m_link(std::move(link)) {}
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    virtual ~Session() = default;

    const Link& link() const { return *m_link; }
    /// Null on a guest.
    const std::shared_ptr<Hosting>& hosting() const { return m_hosting; }

    /// Returns and clears the notices for the player, such as who has joined, left or been turned away.
    std::vector<std::string> takeNotices() { return std::exchange(m_notices, {}); }

protected:
    /// Handles the events that are waiting, up to a limit, so that a flood cannot hold up the frame.
    void pump();

    template <class MessageType>
    void send(PeerId peer, MessageType type, std::string_view payload = {}) {
        m_link->send(peer, static_cast<char>(type) + std::string(payload));
    }

    void notify(std::string notice) { m_notices.push_back(std::move(notice)); }

    /// While this is false, events stay in the link.
    virtual bool wantsEvents() const { return true; }
    virtual void onArrived(const Event& /*arrival*/) {}
    /// Returns false if the message is nonsense, and its sender is then dropped.
    virtual bool onMessage(PeerId peer, char tag, std::string_view payload) = 0;
    virtual void onGone(PeerId peer, const std::string& why) = 0;

    std::shared_ptr<Hosting> m_hosting;
    std::shared_ptr<Link> m_link;

private:
    std::vector<std::string> m_notices;
};

/// The loop of a run without a window: calls `poll` every few milliseconds until it returns true. Returns
/// false if it is interrupted first.
bool pollUntil(const std::atomic<bool>& interrupted, const std::function<bool()>& poll);

/// Sleeps for a few milliseconds, between two polls of a link.
void sleepBetweenPolls();

} // namespace tumblegrid::net
