// The host's side of a Link: who is let in, and who is turned away.

#include "apps/net/knock.hpp"
#include "apps/net/link_worker.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>

namespace tumblegrid::net {
namespace {

using namespace std::chrono_literals;

class HostWorker final : public LinkWorker {
public:
    HostWorker(const Address& address, GameType played, int maxGuests, const std::string& name,
               const std::string& secret)
        : LinkWorker(address, name, protocolVersion), m_maxGuests(maxGuests) {
        invitation = {{address.host, m_socket.port()}, secret};
        gameType = played;
        hostName = name;
    }

    void setSecret(const std::string& secret, bool forgetAbsent) override {
        invitation.secret = secret;
        m_socket.forgetPasses();
        if (forgetAbsent)
            std::erase_if(m_tickets, [&](const Ticket& ticket) { return !m_peers.contains(ticket.peer); });
    }

private:
    struct Ticket {
        std::string secret;
        PeerId peer;
        PeerId firstId;
    };

    void onDatagram(const Socket::Event& datagram) override {
        const std::optional<Knock> knock = Knock::read(datagram.bytes);
        if (!knock)
            return;
        const auto ticket =
            std::ranges::find_if(m_tickets, [&](const Ticket& each) { return knock->proves(each.secret); });
        const std::string& secret = ticket != m_tickets.end() ? ticket->secret : invitation.secret;
        if (knock->proves(secret)) {
            m_socket.givePass(datagram.from, secret);
            return m_socket.sendDatagram(datagram.from, knock->welcome(secret));
        }
        m_socket.sendDatagram(datagram.from, knock->refusal());
        if (!knock->isRejoin())
            onRefused({DisconnectReason::WrongInvitation, true});
    }

    void onUnknownConnection(const Socket::Event& event) override {
        if (event.kind != Socket::Event::Kind::Opened)
            return;
        const int version = Disconnect::fromCode(event.code).theirVersion;
        if (version == m_version && !event.bytes.empty())
            return startHandshake(add(event.connection, event.bytes, 8s));
        // A stranger of our own version is a guest whose knocks were lost, and which knocks again.
        const DisconnectReason why = version == m_version ? DisconnectReason::TimedOut
                                     : version == 0       ? DisconnectReason::Nonsense
                                                          : DisconnectReason::OtherVersion;
        Socket::close(event.connection, codeFor(m_version, why), false);
        onRefused({why, true, version});
    }

    void onGreeting(Connection& connection, std::string_view bytes) override {
        const Greeting greeting = Greeting::unpack(bytes);
        const auto ticket = std::ranges::find(m_tickets, connection.secret, &Ticket::secret);
        if (ticket == m_tickets.end() && connection.secret != invitation.secret)
            return refuse(connection, DisconnectReason::WrongInvitation);
        if (ticket == m_tickets.end() || !greeting.framesReceived || !m_peers.contains(ticket->peer))
            return admitAnew(connection, greeting.name, ticket == m_tickets.end() ? 0 : ticket->firstId);
        Channel& channel = m_peers.at(ticket->peer).channel;
        channel.resume(*greeting.framesReceived);
        sendSealed(connection, Greeting{.framesReceived = channel.framesReceived()}.pack());
        attach(ticket->peer, connection);
    }

    void admitAnew(Connection& connection, const std::string& name, PeerId firstId) {
        constexpr std::size_t maxTickets = 32;
        // A guest whose game was started again has no ticket, and must not be kept out by its own old seat.
        const auto isSameGuest = [&](const auto& entry) {
            const Peer& peer = entry.second;
            return peer.firstId == firstId ||
                   (firstId == 0 && isFull() && peer.isSilent() && peer.name == shownName(name));
        };
        if (const auto old = std::ranges::find_if(m_peers, isSameGuest); old != m_peers.end())
            dismiss(old->first, {DisconnectReason::TimedOut, true});
        if (isFull())
            return refuse(connection, DisconnectReason::Full);
        if (m_tickets.size() >= maxTickets)
            m_tickets.erase(std::ranges::find_if(
                m_tickets, [&](const Ticket& old) { return !m_peers.contains(old.peer); }));
        const PeerId id = ++m_lastId;
        const Ticket& ticket =
            m_tickets.emplace_back(Ticket{randomSecret(), id, firstId == 0 ? id : firstId});
        admit(id, ticket.firstId, name);
        sendSealed(connection,
                   Greeting{.name = m_name, .gameType = *gameType, .ticket = ticket.secret}.pack());
        attach(id, connection);
    }

    bool isFull() const { return m_closing || std::ssize(m_peers) >= m_maxGuests; }

    /// Each kind of refusal is told at most once in a while, so that strangers cannot bury the host in
    /// notices.
    void onRefused(const Disconnect& disconnect) override {
        const Time now = std::chrono::steady_clock::now();
        const auto [told, isFirst] = m_lastTold.try_emplace(disconnect.why, now);
        if (!disconnect.byUs || disconnect.why == DisconnectReason::TimedOut ||
            (!isFirst && now - told->second < 30s))
            return;
        told->second = now;
        m_events.push_back({Event::Kind::TurnedAway, 0, disconnect.describe(tr("Someone"))});
    }

    void onGone(const Peer& peer, const Disconnect& disconnect) override {
        if (!disconnect.allowsRejoin())
            std::erase_if(m_tickets, [&](const Ticket& ticket) { return ticket.firstId == peer.firstId; });
    }

    int m_maxGuests;
    PeerId m_lastId = 0;
    std::deque<Ticket> m_tickets;
    std::map<DisconnectReason, Time> m_lastTold;
};

} // namespace

std::unique_ptr<LinkWorker> makeHostWorker(const Address& address, GameType gameType, int maxGuests,
                                           const std::string& name, const std::string& secret) {
    return std::make_unique<HostWorker>(address, gameType, maxGuests, name, secret);
}

} // namespace tumblegrid::net
