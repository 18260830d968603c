#include "apps/net/link.hpp"

#include "apps/net/link_worker.hpp"

#include <functional>
#include <vector>

namespace tumblegrid::net {

Link::Link(const Address& address, GameType gameType, int maxGuests, const std::string& name,
           const std::string& secret)
    : m_worker(makeHostWorker(address, gameType, maxGuests, name, secret)),
      m_thread(std::bind_front(&LinkWorker::run, m_worker)) {}

Link::Link(const Invitation& invitation, const std::string& name, int version)
    : m_worker(makeGuestWorker(invitation, name, version)),
      m_thread(std::bind_front(&LinkWorker::run, m_worker)) {}

Link::~Link() {
    const std::lock_guard lock(m_worker->mutex);
    m_thread.request_stop();
    if (m_worker->owesDelivery()) {
        static std::vector<std::jthread> delivering;
        delivering.push_back(std::move(m_thread));
    }
}

bool Link::hosts() const {
    return m_worker->hosts;
}

const Invitation& Link::invitation() const {
    return m_worker->invitation;
}

const std::map<PeerId, Event>& Link::arrivals() const {
    return m_worker->arrivals;
}

std::optional<GameType> Link::gameType() const {
    const std::lock_guard lock(m_worker->mutex);
    return m_worker->gameType;
}

std::string Link::hostName() const {
    const std::lock_guard lock(m_worker->mutex);
    return m_worker->hostName;
}

std::string Link::failure() const {
    const std::lock_guard lock(m_worker->mutex);
    return m_worker->failure;
}

std::optional<Event> Link::next() {
    const std::lock_guard lock(m_worker->mutex);
    return m_worker->next();
}

void Link::send(PeerId peer, std::string_view message) {
    const std::lock_guard lock(m_worker->mutex);
    m_worker->send(peer, message);
}

void Link::drop(PeerId peer, DisconnectReason why) {
    const std::lock_guard lock(m_worker->mutex);
    m_worker->drop(peer, why);
}

void Link::setSecret(const std::string& secret, bool forgetAbsent) {
    const std::lock_guard lock(m_worker->mutex);
    m_worker->setSecret(secret, forgetAbsent);
}

void Link::insistOnDelivery(PeerId peer) {
    const std::lock_guard lock(m_worker->mutex);
    m_worker->insistOnDelivery(peer);
}

std::size_t Link::backlog(PeerId peer) const {
    const std::lock_guard lock(m_worker->mutex);
    return m_worker->backlog(peer);
}

int Link::pingMilliseconds(PeerId peer) const {
    const std::lock_guard lock(m_worker->mutex);
    return m_worker->pingMilliseconds(peer);
}

} // namespace tumblegrid::net
