#include "apps/net/link_worker.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::net {
namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

/// A guest has 30 s to come back, and a moment more for the handshake.
constexpr auto silenceTimeout = 33s;
/// For a peer that answers pings, and gets none of the frames.
constexpr auto progressTimeout = 15s;
constexpr auto closingTimeout = 3s;
constexpr auto keepAliveInterval = 500ms;

constexpr std::size_t maxBacklogBytes = 32 << 20;
constexpr std::int64_t bytesFromGuestPerMillisecond = 512;

} // namespace

bool LinkWorker::Peer::isSilent() const {
    return connection == nullptr || SteadyClock::now() - lastHeard >= Link::gapMilliseconds * 1ms;
}

LinkWorker::LinkWorker(const std::optional<Address>& listensAt, std::string name, int version)
    : hosts(listensAt.has_value()), m_socket(listensAt), m_name(std::move(name)), m_version(version) {}

// For the game --------------------------------------------------------------------------------------------

std::optional<Event> LinkWorker::next() {
    if (m_events.empty())
        return std::nullopt;
    Event event = std::move(m_events.front());
    m_events.pop_front();
    if (event.kind == Event::Kind::Arrived)
        arrivals[event.peer] = event;
    else if (event.kind == Event::Kind::Gone)
        arrivals.erase(event.peer);
    // A guest's host always has the same id, so a message may be from before the guest last rejoined.
    else if (const auto peer = m_peers.find(event.peer);
             peer != m_peers.end() && peer->second.firstId == event.firstId)
        peer->second.channel.noteRead(event.text.size());
    return event;
}

void LinkWorker::send(PeerId id, std::string_view message) {
    const auto peer = m_peers.find(id);
    if (peer == m_peers.end())
        return;
    if (message.size() > Link::maxMessageBytes || peer->second.channel.backlog() > maxBacklogBytes)
        return dismiss(id, {DisconnectReason::LimitExceeded, true});
    peer->second.channel.send(message);
    flush(peer->second);
}

void LinkWorker::drop(PeerId id, DisconnectReason why) {
    std::erase_if(m_events,
                  [&](const Event& event) { return event.peer == id && event.kind == Event::Kind::Message; });
    if (m_peers.contains(id))
        dismiss(id, {why, true});
}

void LinkWorker::insistOnDelivery(PeerId id) {
    if (m_peers.contains(id))
        m_peers.at(id).isOwedDelivery = true;
}

bool LinkWorker::owesDelivery() const {
    return std::ranges::any_of(m_peers, [](const auto& entry) { return entry.second.isOwedDelivery; });
}

std::size_t LinkWorker::backlog(PeerId id) const {
    return m_peers.contains(id) ? m_peers.at(id).channel.backlog() : 0;
}

int LinkWorker::pingMilliseconds(PeerId id) const {
    if (!m_peers.contains(id))
        return 0;
    const Peer& peer = m_peers.at(id);
    return peer.isSilent() ? std::max(Link::gapMilliseconds,
                                      static_cast<int>((SteadyClock::now() - peer.lastHeard) / 1ms))
                           : Socket::roundTripMilliseconds(peer.connection->id);
}

// The loop ------------------------------------------------------------------------------------------------

void LinkWorker::run(const std::stop_token& closing) {
    constexpr int maxEventsAtOnce = 64; // Lets the game take the mutex, however much is arriving.
    for (bool idle = false;;) {
        m_socket.await(idle ? 10ms : 0ms);
        const std::lock_guard lock(mutex);
        idle = false;
        for (int count = 0; count < maxEventsAtOnce && !idle; ++count) {
            const std::optional<Socket::Event> event = m_socket.next();
            if (idle = !event; event)
                handle(*event);
        }
        if (m_closing = closing.stop_requested() && !owesDelivery(); m_closing) {
            while (!m_peers.empty())
                dismiss(m_peers.begin()->first, {DisconnectReason::Left, true});
            for (auto& [id, connection] : m_connections)
                close(connection, DisconnectReason::Left);
        } else {
            update();
        }
        maintainConnections();
        maintainPeers();
        if (m_closing && m_connections.empty())
            return;
    }
}

void LinkWorker::maintainConnections() {
    const Time now = SteadyClock::now();
    for (auto each = m_connections.begin(); each != m_connections.end();) {
        Connection& connection = (each++)->second;
        const bool due = now - connection.lastKeepAlive >= keepAliveInterval;
        if (due) {
            connection.lastKeepAlive = now;
            Socket::keepAlive(connection.id);
        }
        if (connection.stage == Stage::Frames) {
            Peer& peer = m_peers.at(connection.peer);
            const auto received = Socket::lastReceiveTime(connection.id);
            if (std::exchange(connection.lastReceiveTime, received) != received)
                peer.lastHeard = now;
            if (const std::optional<std::string> frame = peer.channel.acknowledgement(due))
                sendSealed(connection, *frame);
            m_socket.adjustWindow(connection.id);
            flush(peer);
        } else if (now >= connection.deadline) {
            onClosed(connection, {});
        }
    }
}

void LinkWorker::maintainPeers() {
    const Time now = SteadyClock::now();
    for (auto each = m_peers.begin(); each != m_peers.end();) {
        auto& [id, peer] = *each++;
        peer.isOwedDelivery = peer.isOwedDelivery && peer.channel.backlog() > 0;
        const std::int64_t milliseconds = (now - peer.lastRelease) / 1ms;
        peer.lastRelease += milliseconds * 1ms;
        peer.channel.release(hosts ? milliseconds * bytesFromGuestPerMillisecond : Channel::windowBytes);
        if (std::exchange(peer.oldestInFlight, peer.channel.oldestInFlight()) != peer.oldestInFlight ||
            !peer.oldestInFlight || peer.isSilent())
            peer.lastProgress = now;
        if (now - peer.lastHeard >= silenceTimeout)
            dismiss(id, {DisconnectReason::TimedOut, true});
        else if (now - peer.lastProgress >= progressTimeout)
            dismiss(id, {DisconnectReason::NarrowPath, true});
    }
}

void LinkWorker::flush(Peer& peer, bool everything) {
    while (peer.connection != nullptr && (everything || !m_socket.isBusy(peer.connection->id))) {
        const std::optional<std::string> frame = peer.channel.nextFrame();
        if (!frame)
            break;
        sendSealed(*peer.connection, *frame);
    }
}

// Connections ---------------------------------------------------------------------------------------------

LinkWorker::Connection& LinkWorker::add(Socket::ConnectionId id, const std::string& secret,
                                        std::chrono::seconds handshake) {
    return m_connections.emplace(id, Connection{id, secret, {secret, hosts}, SteadyClock::now() + handshake})
        .first->second;
}

void LinkWorker::handle(const Socket::Event& event) {
    const auto known = m_connections.find(event.connection);
    if (event.kind == Socket::Event::Kind::Datagram) {
        if (!m_closing)
            onDatagram(event);
    } else if (known == m_connections.end()) {
        onUnknownConnection(event);
    } else if (event.kind == Socket::Event::Kind::Closed) {
        onClosed(known->second, Disconnect::fromCode(event.code));
    } else if (event.kind == Socket::Event::Kind::Packet) {
        receive(known->second, event.bytes);
    } else if (known->second.stage == Stage::Opening) {
        startHandshake(known->second);
    }
}

void LinkWorker::startHandshake(Connection& connection) {
    connection.stage = Stage::Key;
    m_socket.send(connection.id, connection.cipher.publicKey());
}

void LinkWorker::sendSealed(Connection& connection, std::string_view bytes) {
    m_socket.send(connection.id, connection.cipher.seal(bytes));
}

void LinkWorker::receive(Connection& connection, std::string_view bytes) try {
    if (connection.stage == Stage::Key) {
        const std::optional<std::string> header = connection.cipher.exchangeKeys(bytes);
        if (!header)
            return refuse(connection, DisconnectReason::Nonsense);
        connection.stage = Stage::Header;
        m_socket.send(connection.id, *header);
        onKeys(connection);
    } else if (connection.stage == Stage::Header) {
        connection.stage = Stage::Greeting;
        if (!connection.cipher.begin(bytes))
            refuse(connection, DisconnectReason::Nonsense);
    } else if (connection.stage == Stage::Greeting) {
        const std::optional<std::string> greeting = connection.cipher.open(bytes);
        greeting ? onGreeting(connection, *greeting) : refuse(connection, DisconnectReason::WrongInvitation);
    } else if (connection.stage == Stage::Frames) {
        Peer& peer = m_peers.at(connection.peer);
        if (std::optional<std::string> message =
                peer.channel.receive(connection.cipher.open(bytes).value_or("")))
            m_events.push_back({Event::Kind::Message, connection.peer, std::move(*message), peer.firstId});
    }
} catch (const InputError&) {
    connection.stage == Stage::Frames ? drop(connection.peer, DisconnectReason::Nonsense)
                                      : refuse(connection, DisconnectReason::Nonsense);
}

/// A peer goes only if it has said goodbye. After any other end of its connection it may come back.
void LinkWorker::onClosed(Connection& connection, const Disconnect& disconnect) {
    const Stage stage = connection.stage;
    const PeerId peer = connection.peer;
    forget(connection);
    if (stage == Stage::Frames && disconnect.theirVersion != 0)
        dismiss(peer, disconnect);
    else if (stage < Stage::Frames)
        onRefused(disconnect);
}

void LinkWorker::refuse(Connection& connection, DisconnectReason why, int theirVersion) {
    close(connection, why);
    onRefused({why, true, theirVersion});
}

void LinkWorker::close(Connection& connection, DisconnectReason why) const {
    if (connection.stage == Stage::Closing)
        return;
    Socket::close(connection.id, codeFor(m_version, why), why == DisconnectReason::Left);
    connection.deadline = SteadyClock::now() + (connection.stage == Stage::Opening ? 0s : closingTimeout);
    connection.stage = Stage::Closing;
}

void LinkWorker::forget(Connection& connection) {
    if (connection.stage == Stage::Frames)
        m_peers.at(connection.peer).connection = nullptr;
    Socket::forget(connection.id);
    m_connections.erase(Socket::ConnectionId(connection.id));
}

// Peers ---------------------------------------------------------------------------------------------------

std::string LinkWorker::shownName(std::string_view given) const {
    const std::string name = shortName(given);
    return !name.empty() ? name : hosts ? "Guest" : "Host";
}

LinkWorker::Peer& LinkWorker::admit(PeerId id, PeerId firstId, std::string_view name) {
    Peer& peer =
        m_peers[id] = {.name = shownName(name), .firstId = firstId, .lastRelease = SteadyClock::now()};
    m_events.push_back({Event::Kind::Arrived, id, peer.name, firstId});
    return peer;
}

void LinkWorker::attach(PeerId id, Connection& connection) {
    Peer& peer = m_peers.at(id);
    if (peer.connection != nullptr)
        forget(*peer.connection);
    peer.connection = &connection;
    peer.lastHeard = peer.lastProgress = SteadyClock::now();
    m_socket.trust(connection.id);
    connection.peer = id;
    connection.stage = Stage::Frames;
}

void LinkWorker::dismiss(PeerId id, const Disconnect& disconnect) {
    Peer peer = std::move(m_peers.extract(id).mapped());
    if (disconnect.why == DisconnectReason::Left)
        flush(peer, true);
    if (peer.connection != nullptr)
        close(*peer.connection, disconnect.why);
    if (peer.connection != nullptr && SteadyClock::now() - peer.lastHeard >= silenceTimeout)
        forget(*peer.connection); // Nobody will answer the goodbye.
    m_events.push_back({Event::Kind::Gone, id, disconnect.describe(peer.name)});
    onGone(peer, disconnect);
}

} // namespace tumblegrid::net
