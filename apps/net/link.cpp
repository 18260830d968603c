#include "apps/net/link.hpp"

#include "apps/net/cipher.hpp"
#include "apps/net/socket.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace tumblegrid::net {
namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

constexpr auto silenceTimeout = 13s;
constexpr auto handshakeTimeout = 8s;
constexpr auto disconnectTimeout = 3s;
constexpr auto keepAliveInterval = 500ms;

constexpr std::size_t largestPacketBytes = 2 * Link::maxMessageBytes;
constexpr std::size_t maxBacklogBytes = 32 << 20;
constexpr std::size_t maxQueuedRefusals = 16;
/// Each message counts against its sender's rate limit as its size plus this many bytes.
constexpr std::size_t messageOverheadBytes = 256;

/// The rate limit of one peer, in bytes. It may send `burst` at once, and at most `burst` may wait unread.
struct RateLimit {
    double burst;
    double perSecond;

    static RateLimit of(GameType gameType, bool fromHost) {
        if (gameType == GameType::Versus)
            return {4e6, 64e3};
        return fromHost ? RateLimit{160e6, 160e6} : RateLimit{8e6, 512e3};
    }
};

/// A connect or disconnect request carries a 32-bit code: 'T', 'G', the sender's protocol version and, in a
/// disconnect, the reason.
constexpr std::uint32_t codeMagic = 0x5447;

constexpr std::uint32_t codeFor(int version, DisconnectReason why = DisconnectReason::TimedOut) {
    return codeMagic << 16 | static_cast<std::uint32_t>(version) << 8 | static_cast<std::uint32_t>(why);
}

constexpr int versionIn(std::uint32_t code) {
    return code >> 16 == codeMagic ? static_cast<int>(code >> 8 & 0xFF) : 0;
}

} // namespace

class Link::Worker {
public:
    Worker(const Address& address, GameType played, int maxGuests, const std::string& name)
        : hosts(true), gameType(played), m_socket(address, largestPacketBytes), m_name(name),
          m_maxGuests(maxGuests) {
        invitation = {{address.host, m_socket.port()}, randomSecret()};
        m_thread = std::jthread([this](const std::stop_token& closing) { run(closing); });
    }

    Worker(const Invitation& given, const std::string& name, int version)
        : invitation(given), m_socket(std::nullopt, largestPacketBytes), m_name(name), m_version(version) {
        add(m_socket.connect(given.address, codeFor(version)));
        m_thread = std::jthread([this](const std::stop_token& closing) { run(closing); });
    }

    std::optional<Event> next() {
        if (m_events.empty())
            return std::nullopt;
        Event event = std::move(m_events.front());
        m_events.pop_front();
        if (Peer* peer = find(event.peer); peer != nullptr && event.kind == Event::Kind::Message)
            peer->unread -= event.text.size() + messageOverheadBytes;
        m_queuedRefusals -= event.kind == Event::Kind::TurnedAway ? 1 : 0;
        return event;
    }

    void send(PeerId id, std::string_view message) {
        if (Peer* peer = find(id); peer != nullptr && m_socket.backlog(peer->connection) > maxBacklogBytes)
            disconnectPeer(*peer, DisconnectReason::LimitExceeded);
        else if (peer != nullptr)
            m_socket.send(peer->connection, peer->cipher.seal(message));
    }

    void drop(PeerId id, DisconnectReason why) {
        forgetMessagesOf(id);
        if (Peer* peer = find(id))
            disconnectPeer(*peer, why);
    }

    void remove(PeerId id) {
        drop(id, DisconnectReason::Removed);
        invitation.secret = randomSecret();
        for (auto& [connection, peer] : m_peers)
            if (peer.stage != Stage::Messages) // It has begun its handshake with the old secret.
                disconnectPeer(peer, DisconnectReason::WrongInvitation);
    }

    std::size_t backlog(PeerId id) {
        return find(id) != nullptr ? m_socket.backlog(find(id)->connection) : 0;
    }

    int ping(PeerId id) {
        const Peer* peer = find(id);
        if (peer == nullptr)
            return 0;
        const auto silence = static_cast<int>((SteadyClock::now() + silenceTimeout - peer->deadline) / 1ms);
        return silence >= gapMilliseconds ? silence : Socket::roundTripMilliseconds(peer->connection);
    }

    const bool hosts = false;
    Invitation invitation;

    std::mutex mutex; ///< Guards all the members below. It must be held during every call.
    std::optional<GameType> gameType;
    std::string failure;

private:
    /// What we wait for next from a peer.
    enum class Stage : std::uint8_t { Connection, Key, Header, Greeting, Messages, Disconnecting };

    struct Peer {
        PeerId id;
        Socket::ConnectionId connection;
        Cipher cipher;
        Stage stage = Stage::Connection;
        std::string name;
        SteadyClock::time_point deadline = SteadyClock::now() + handshakeTimeout;
        SteadyClock::time_point lastKeepAlive;
        SteadyClock::time_point debtUpdated;
        std::uint32_t lastReceiveTime = 0;
        double debt = 0; ///< The bytes that still count against its rate limit.
        std::size_t unread = 0;
    };

    Peer& add(Socket::ConnectionId connection) {
        return m_peers.insert_or_assign(connection, Peer{++m_lastId, connection, {invitation.secret, hosts}})
            .first->second;
    }

    /// Returns null unless the peer has finished its handshake and is still connected.
    Peer* find(PeerId id) {
        for (auto& [connection, peer] : m_peers)
            if (peer.id == id && peer.stage == Stage::Messages)
                return &peer;
        return nullptr;
    }

    void forgetMessagesOf(PeerId id) {
        std::erase_if(m_events, [&](const Event& event) {
            return event.peer == id && event.kind == Event::Kind::Message;
        });
    }

    void run(const std::stop_token& closing) {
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
            if (closing.stop_requested()) {
                m_maxGuests = 0;
                for (auto& [connection, peer] : m_peers)
                    disconnectPeer(peer, DisconnectReason::Left);
            }
            for (auto each = m_peers.begin(); each != m_peers.end();)
                each = isAlive(each->second) ? std::next(each) : m_peers.erase(each);
            if (closing.stop_requested() && m_peers.empty())
                return;
        }
    }

    bool isAlive(Peer& peer) {
        const SteadyClock::time_point now = SteadyClock::now();
        if (std::exchange(peer.lastReceiveTime, Socket::lastReceiveTime(peer.connection)) !=
                peer.lastReceiveTime &&
            peer.stage == Stage::Messages)
            peer.deadline = now + silenceTimeout;
        if (now - peer.lastKeepAlive >= keepAliveInterval) {
            peer.lastKeepAlive = now;
            Socket::keepAlive(peer.connection);
        }
        if (now < peer.deadline)
            return true;
        report(peer, {});
        Socket::forget(peer.connection);
        return false;
    }

    void handle(const Socket::Event& event) {
        const auto known = m_peers.find(event.connection);
        if (!hosts && known == m_peers.end()) { // A guest accepts no incoming connections.
            Socket::forget(event.connection);
        } else if (event.kind == Socket::Event::Kind::Opened) {
            startHandshake(hosts ? add(event.connection) : known->second,
                           hosts ? versionIn(event.code) : m_version);
        } else if (known != m_peers.end() && event.kind == Socket::Event::Kind::Packet) {
            receive(known->second, event.bytes);
        } else if (known != m_peers.end()) {
            report(known->second,
                   {static_cast<DisconnectReason>(event.code & 0xFF), false, versionIn(event.code)});
            m_peers.erase(known);
        }
    }

    void startHandshake(Peer& peer, int version) {
        peer.stage = Stage::Key;
        if (version != m_version)
            disconnectPeer(peer, version == 0 ? DisconnectReason::Nonsense : DisconnectReason::OtherVersion,
                           version);
        else
            m_socket.send(peer.connection, peer.cipher.publicKey());
    }

    void receive(Peer& peer, std::string_view bytes) {
        if (peer.stage == Stage::Key) {
            const std::optional<std::string> header = peer.cipher.exchangeKeys(bytes);
            if (!header)
                return disconnectPeer(peer, DisconnectReason::Nonsense);
            peer.stage = Stage::Header;
            m_socket.send(peer.connection, *header);
            if (!hosts)
                sendGreeting(peer);
        } else if (peer.stage == Stage::Header) {
            peer.stage = Stage::Greeting;
            if (!peer.cipher.begin(bytes))
                disconnectPeer(peer, DisconnectReason::Nonsense);
        } else if (peer.stage != Stage::Disconnecting) {
            std::optional<std::string> message = peer.cipher.open(bytes);
            if (!message || message->empty())
                disconnectPeer(peer, peer.stage == Stage::Greeting ? DisconnectReason::WrongInvitation
                                                                   : DisconnectReason::Nonsense);
            else if (peer.stage == Stage::Greeting)
                admit(peer, *message);
            else
                queueMessage(peer, std::move(*message));
        }
    }

    /// Sends our game type and name. The guest sends first, so that a stranger learns nothing from the host.
    void sendGreeting(Peer& peer) {
        m_socket.send(peer.connection,
                      peer.cipher.seal((gameType ? static_cast<char>(*gameType) : '\0') + m_name));
    }

    void admit(Peer& peer, std::string_view greeting) {
        const auto offered = static_cast<GameType>(greeting.front());
        if (!hosts && offered != GameType::Versus && offered != GameType::Jigsaw)
            return disconnectPeer(peer, DisconnectReason::Nonsense);
        const auto isIn = [](const auto& entry) { return entry.second.stage == Stage::Messages; };
        if (hosts && std::ranges::count_if(m_peers, isIn) >= m_maxGuests)
            return disconnectPeer(peer, DisconnectReason::Full);
        if (hosts)
            sendGreeting(peer);
        else
            gameType = offered;
        peer.stage = Stage::Messages;
        peer.deadline = SteadyClock::now() + silenceTimeout;
        peer.name = shortName(greeting.substr(1));
        if (peer.name.empty())
            peer.name = hosts ? "Guest" : "Host";
        m_events.push_back({Event::Kind::Arrived, peer.id, peer.name});
    }

    void queueMessage(Peer& peer, std::string message) {
        const RateLimit limit = RateLimit::of(*gameType, !hosts);
        const SteadyClock::time_point now = SteadyClock::now();
        const double seconds =
            std::chrono::duration<double>(now - std::exchange(peer.debtUpdated, now)).count();
        const std::size_t cost = message.size() + messageOverheadBytes;
        peer.debt = std::max(0.0, peer.debt - seconds * limit.perSecond) + static_cast<double>(cost);
        peer.unread += cost;
        if (message.size() > maxMessageBytes ||
            std::max(peer.debt, static_cast<double>(peer.unread)) > limit.burst)
            return drop(peer.id, DisconnectReason::LimitExceeded);
        m_events.push_back({Event::Kind::Message, peer.id, std::move(message)});
    }

    void disconnectPeer(Peer& peer, DisconnectReason why, int theirVersion = 0) {
        if (peer.stage == Stage::Disconnecting)
            return;
        const bool answered = peer.stage != Stage::Connection;
        report(peer, {why, true, theirVersion});
        Socket::close(peer.connection, codeFor(m_version, why), why == DisconnectReason::Left);
        peer.stage = Stage::Disconnecting;
        peer.deadline = SteadyClock::now() + (answered ? disconnectTimeout : 0s);
    }

    void report(const Peer& peer, const Disconnect& disconnect) {
        if (peer.stage == Stage::Disconnecting)
            return;
        const bool arrived = peer.stage == Stage::Messages;
        const std::string words =
            peer.stage == Stage::Connection
                ? tr("No host answers at {}: check the invitation, and that no firewall blocks UDP",
                     invitation.address.text())
                : disconnect.describe(arrived ? peer.name
                                      : hosts ? tr("Someone")
                                              : tr("The host"));
        if (!hosts)
            failure = words;
        if (arrived || !hosts) {
            m_events.push_back({Event::Kind::Gone, peer.id, words});
        } else if (m_queuedRefusals < maxQueuedRefusals) {
            ++m_queuedRefusals;
            m_events.push_back({Event::Kind::TurnedAway, peer.id, words});
        }
    }

    Socket m_socket;
    std::string m_name;
    int m_version = protocolVersion;
    int m_maxGuests = 0;
    std::map<Socket::ConnectionId, Peer> m_peers;
    PeerId m_lastId = 0;
    std::deque<Event> m_events;
    std::size_t m_queuedRefusals = 0;
    /// Declared last, so that it disconnects the peers before the other members are destroyed.
    std::jthread m_thread;
};

Link::Link(const Address& address, GameType gameType, int maxGuests, const std::string& name)
    : m_worker(std::make_unique<Worker>(address, gameType, maxGuests, name)) {}

Link::Link(const Invitation& invitation, const std::string& name, int version)
    : m_worker(std::make_unique<Worker>(invitation, name, version)) {}

Link::~Link() = default;

bool Link::hosts() const {
    return m_worker->hosts;
}

const Invitation& Link::invitation() const {
    return m_worker->invitation;
}

std::optional<GameType> Link::gameType() const {
    const std::lock_guard lock(m_worker->mutex);
    return m_worker->gameType;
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

void Link::remove(PeerId guest) {
    const std::lock_guard lock(m_worker->mutex);
    m_worker->remove(guest);
}

std::size_t Link::backlog(PeerId peer) const {
    const std::lock_guard lock(m_worker->mutex);
    return m_worker->backlog(peer);
}

int Link::pingMilliseconds(PeerId peer) const {
    const std::lock_guard lock(m_worker->mutex);
    return m_worker->ping(peer);
}

} // namespace tumblegrid::net
