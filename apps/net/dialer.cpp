#include "apps/net/dialer.hpp"

#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace tumblegrid::net {
namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

constexpr auto longestAttempt = 8s;
constexpr auto shortestAttempt = 2s;
/// An address that has not answered by then is probably not the host's.
constexpr auto usualAnswer = 1s;

/// A look-up cannot be cancelled, so its thread is left to end by itself.
std::future<std::optional<Endpoint>> lookUp(const Address& address) {
    std::packaged_task<std::optional<Endpoint>()> job([address] { return resolve(address); });
    std::future<std::optional<Endpoint>> result = job.get_future();
    std::thread(std::move(job)).detach();
    return result;
}

} // namespace

Dialer::Dialer(const Invitation& invitation, std::string secret, bool isRejoin)
    : m_secret(std::move(secret)), m_knock(m_secret, isRejoin) {
    Candidate& first = m_candidates.emplace_back();
    first.address = invitation.address;
    first.endpoint = invitation.address.endpoint();
    if (!first.endpoint)
        first.lookUp = lookUp(first.address);
    for (const Endpoint other : invitation.others)
        m_candidates.emplace_back().endpoint = other;
}

void Dialer::update(Socket& socket, std::chrono::milliseconds interval) {
    const Time now = SteadyClock::now();
    for (Candidate& each : m_candidates) {
        if (each.lookUp.valid() && each.lookUp.wait_for(0s) == std::future_status::ready)
            each.endpoint = each.lookUp.get();
        if (!each.endpoint || now - each.lastKnock < interval)
            continue;
        each.lastKnock = now;
        socket.sendDatagram(*each.endpoint, m_knock.datagram());
        if (!each.probe && !m_knock.isRejoin() && now - m_start >= usualAnswer)
            each.probe.emplace(*each.endpoint);
    }
}

bool Dialer::isWelcome(const Socket::Event& datagram) {
    const std::optional<Knock::Answer> answer = m_knock.answerIn(datagram.bytes, m_secret);
    if (answer == Knock::Answer::WrongSecret && !m_refusedAt)
        m_refusedAt = SteadyClock::now();
    return answer == Knock::Answer::Welcome;
}

std::optional<Endpoint> Dialer::silentAddress() const {
    return SteadyClock::now() - m_start >= usualAnswer ? m_candidates.front().endpoint : std::nullopt;
}

/// An address of the host's home network may belong to another game on the guest's.
bool Dialer::isRefused() const {
    return m_refusedAt && (m_candidates.size() == 1 || SteadyClock::now() - *m_refusedAt >= 2 * usualAnswer);
}

bool Dialer::isOver() {
    const auto isHopeless = [](Candidate& each) {
        return each.isUnknownName() || each.finding() != Probe::Finding::Nothing;
    };
    const auto age = SteadyClock::now() - m_start;
    return age >= longestAttempt ||
           (!m_knock.isRejoin() && age >= shortestAttempt && std::ranges::all_of(m_candidates, isHopeless));
}

std::string Dialer::failure() {
    Candidate& first = m_candidates.front();
    const Address& address = first.address;
    if (!first.endpoint)
        return tr("No machine is called {}: check the invitation, and your own connection", address.host);
    if (first.finding() == Probe::Finding::PortClosed)
        return tr(
            "Port {} of {} is closed: the host has stopped hosting, or their router does not forward it",
            address.port, address.host);
    if (first.finding() == Probe::Finding::NoRoute)
        return tr("This machine has no route to {}: check your own connection", address.host);
    if (!first.endpoint->isPublic() && !first.endpoint->isLoopback())
        return tr(
            "No host answers at {}, which is an address within one network. From another home, ask for an "
            "invitation over the internet",
            address.text());
    return tr("No host answers at {}: the address is wrong or out of date, or a firewall blocks UDP",
              address.text());
}

} // namespace tumblegrid::net
