#pragma once

#include "apps/net/link.hpp"
#include "libpuzzle/sharing/sharer.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

/// The others at a jigsaw, as its host or one of its guests has them.
class Company {
public:
    Company(std::unique_ptr<net::Link> link, Table& table);
    Company(const Company&) = delete;
    Company& operator=(const Company&) = delete;
    virtual ~Company() = default;

    /// Carries the moves both ways. Call it at least once a frame. The pointer is in table units. Throws
    /// std::runtime_error, with the cause, once a guest has no host.
    void poll(std::optional<Vec2> pointer = {});

    const net::Link& link() const { return *m_link; }
    const Sharer& sharer() const { return m_sharer; }
    /// To that seat, if it is at the other end of a line of ours.
    virtual std::optional<int> pingMilliseconds(Seat seat) const = 0;
    /// Only a host can: see Link::remove().
    virtual void remove(Seat /*guest*/) {}
    /// Whether a picture is on its way to someone.
    virtual bool isDelivering() const { return false; }

    Sharer::News takeNews();

protected:
    using Steady = std::chrono::steady_clock;

    virtual void sendNote(const std::string& note) = 0;
    /// Deals with the link's events, and gives the keeper's notes for our own table.
    virtual std::vector<std::string> exchange() = 0;

    /// So that a flood cannot hold up the frame.
    static constexpr int mostEventsAtOnce = 512;

    std::unique_ptr<net::Link> m_link;
    std::vector<std::string> m_lines; ///< News besides the sharer's.

private:
    Sharer m_sharer;
    Steady::time_point m_pointed;
};

} // namespace tumblegrid::jigsaw
