// The guest's side of a Link: it finds the host, and finds it again whenever it falls silent.

#include "apps/net/dialer.hpp"
#include "apps/net/link_worker.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::net {
namespace {

using namespace std::chrono_literals;

class GuestWorker final : public LinkWorker {
public:
    GuestWorker(const Invitation& given, const std::string& name, int version)
        : LinkWorker(std::nullopt, name, version) {
        invitation = given;
    }

private:
    bool isRejoining() const { return gameType.has_value(); }
    Peer* host() { return m_peers.empty() ? nullptr : &m_peers.begin()->second; }

    void update() override {
        const auto isInHandshake = [](const auto& entry) { return entry.second.stage < Stage::Frames; };
        if (!failure.empty() || (host() != nullptr && !host()->isSilent()) ||
            std::ranges::any_of(m_connections, isInHandshake))
            return m_dialer.reset();
        if (!m_dialer)
            m_dialer.emplace(invitation, m_ticket.empty() ? invitation.secret : m_ticket, isRejoining());
        m_dialer->update(m_socket, isRejoining() && host() == nullptr ? 1s : 250ms);
        // Version 2 and older answer no knock, but they answer a call, and give their version.
        if (const std::optional<Endpoint> silent = m_dialer->silentAddress();
            silent && !isRejoining() && m_plainCall == nullptr)
            m_plainCall = m_socket.connect(*silent, codeFor(m_version));

        if (m_dialer->isRefused())
            onWrongSecret();
        else if (m_dialer->isOver() && isRejoining())
            m_dialer.reset(); // The next attempt looks the host's name up again.
        else if (m_dialer->isOver())
            fail(m_dialer->failure());
    }

    /// A host that has been started again knows no ticket, but it may know its lasting invitation.
    void onWrongSecret() {
        m_dialer.reset();
        if (std::exchange(m_ticket, {}).empty())
            fail(Disconnect{DisconnectReason::WrongInvitation}.describe(tr("The host")));
        else if (host() != nullptr)
            dismiss(theHost, {});
    }

    void onDatagram(const Socket::Event& datagram) override {
        if (!m_dialer || !m_dialer->isWelcome(datagram))
            return;
        if (m_plainCall != nullptr)
            Socket::forget(std::exchange(m_plainCall, nullptr));
        while (!m_connections.empty())
            forget(m_connections.begin()->second);
        add(m_socket.connect(datagram.from, codeFor(m_version)), m_dialer->secret(), isRejoining() ? 4s : 8s);
        m_dialer.reset();
    }

    void onUnknownConnection(const Socket::Event& event) override {
        if (const Disconnect disconnect = Disconnect::fromCode(event.code);
            event.kind == Socket::Event::Kind::Closed && disconnect.why == DisconnectReason::OtherVersion)
            onRefused(disconnect);
    }

    /// The guest greets first, so that a stranger learns nothing from the host.
    void onKeys(Connection& connection) override {
        Greeting greeting{.name = m_name};
        if (host() != nullptr)
            greeting.framesReceived = host()->channel.framesReceived();
        sendSealed(connection, greeting.pack());
    }

    void onGreeting(Connection& connection, std::string_view bytes) override {
        const Greeting greeting = Greeting::unpack(bytes);
        if (greeting.framesReceived && host() != nullptr) {
            host()->channel.resume(*greeting.framesReceived);
            return attach(theHost, connection);
        }
        if (host() != nullptr) // We were away for longer than the host waits.
            dismiss(theHost, {});
        if (!failure.empty())
            return refuse(connection, DisconnectReason::Left);
        // We gave up during the handshake, so the next one asks for a new stream.
        if (greeting.framesReceived)
            return refuse(connection, DisconnectReason::TimedOut);
        if (isRejoining() && greeting.gameType != gameType) {
            fail(tr("The host now plays another game: join again"));
            return refuse(connection, DisconnectReason::Left);
        }
        gameType = greeting.gameType;
        m_ticket = greeting.ticket;
        hostName = admit(theHost, ++m_admissions, greeting.name).name;
        attach(theHost, connection);
    }

    void onRefused(const Disconnect& disconnect) override {
        if (!isRejoining() || disconnect.why != DisconnectReason::TimedOut)
            fail(disconnect.describe(tr("The host")));
    }

    /// A guest can go back to a jigsaw at any time, but not to a match that has been called off.
    void onGone(const Peer& peer, const Disconnect& disconnect) override {
        if (failure.empty() && (gameType != GameType::Jigsaw || !disconnect.allowsRejoin()))
            failure = disconnect.describe(peer.name);
    }

    void fail(const std::string& why) {
        if (!failure.empty())
            return;
        failure = why;
        if (host() != nullptr)
            dismiss(theHost, {});
        else
            m_events.push_back({Event::Kind::Gone, theHost, why});
    }

    std::string m_ticket;
    int m_admissions = 0;
    std::optional<Dialer> m_dialer;
    Socket::ConnectionId m_plainCall = nullptr;
};

} // namespace

std::unique_ptr<LinkWorker> makeGuestWorker(const Invitation& invitation, const std::string& name,
                                            int version) {
    return std::make_unique<GuestWorker>(invitation, name, version);
}

} // namespace tumblegrid::net
