#include "apps/jigsaw/online/net_session.hpp"

#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::jigsaw {

NetSession::NetSession(std::shared_ptr<net::Link> link, std::shared_ptr<net::Hosting> hosting, Table& table)
    : Session(std::move(link), std::move(hosting)),
      m_client(table, [this](const std::string& msg) { sendSyncMessage(msg); }) {}

void NetSession::poll(std::optional<Vec2> pointer) {
    constexpr std::chrono::milliseconds betweenPointers{33};
    m_client.sendChanges();
    if (pointer && SteadyClock::now() - m_lastPointerSent >= betweenPointers) {
        m_lastPointerSent = SteadyClock::now();
        m_client.sendPointer(*pointer);
    }
    exchange();
    try {
        m_client.receive(std::exchange(m_inbox, {}));
    } catch (const InputError&) {
        m_link->drop(net::theHost, net::DisconnectReason::Nonsense);
        throw std::runtime_error(m_link->failure());
    }
}

TableClient::Events NetSession::takeEvents() {
    TableClient::Events events = m_client.takeEvents();
    // The host shows the link's notices instead, which say more about who has gone.
    if (m_link->hosts())
        events.lines = takeNotices();
    return events;
}

} // namespace tumblegrid::jigsaw
