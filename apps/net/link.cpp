#include "apps/net/link.hpp"

#include "apps/net/cipher.hpp"
#include "apps/net/socket.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace tumblegrid::net {
namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

constexpr auto longestSilence = 13s;
constexpr auto longestHandshake = 8s;
constexpr auto longestGoodbye = 3s;
constexpr auto betweenNudges = 500ms;

constexpr std::size_t maxPacketBytes = 2 * Link::maxMessageBytes;
constexpr std::size_t maxBacklogBytes = 32 << 20;
constexpr std::size_t maxNotices = 16;
/// Each message counts against its sender's rate limit as its size plus this many bytes.
constexpr std::size_t bytesForBeing = 256;

/// The rate limit of one peer, in bytes. It may send `burst` at once, and at most `burst` may wait unread.
struct Allowance {
    double burst;
    double perSecond;

    static Allowance of(GameType gameType, bool fromHost) {
        if (gameType == GameType::Versus)
            return {4e6, 64e3};
        return fromHost ? Allowance{160e6, 160e6} : Allowance{8e6, 512e3};
    }
};

/// A connect or disconnect request carries a 32-bit code: 'T', 'G', the sender's protocol version and, in a
/// disconnect, the reason.
constexpr std::uint32_t codeMark = 0x5447;

constexpr std::uint32_t codeFor(int version, DisconnectReason why = DisconnectReason::Silent) {
    return codeMark << 16 | static_cast<std::uint32_t>(version) << 8 | static_cast<std::uint32_t>(why);
}

constexpr int versionIn(std::uint32_t code) {
    return code >> 16 == codeMark ? static_cast<int>(code >> 8 & 0xFF) : 0;
}

} // namespace

class Link::Exchange {
public:
    Exchange(const Address& address, GameType played, int maxGuests, const std::string& name)
        : hosts(true), gameType(played), m_socket(address, maxPacketBytes), m_name(name), m_room(maxGuests) {
        invitation = {{address.host, m_socket.port()}, freshSecret()};
        m_thread = std::jthread([this](const std::stop_token& closing) { run(closing); });
    }

    Exchange(const Invitation& given, const std::string& name, int version)
        : invitation(given), m_socket(std::nullopt, maxPacketBytes), m_name(name), m_version(version) {
        add(m_socket.call(given.address, codeFor(version)));
        m_thread = std::jthread([this](const std::stop_token& closing) { run(closing); });
    }

    std::optional<Event> next() {
        if (m_events.empty())
            return std::nullopt;
        Event event = std::move(m_events.front());
        m_events.pop_front();
        if (Peer* peer = find(event.peer); peer != nullptr && event.kind == Event::Kind::Message)
            peer->unread -= event.text.size() + bytesForBeing;
        m_notices -= event.kind == Event::Kind::TurnedAway ? 1 : 0;
        return event;
    }

    void send(PeerId id, std::string_view message) {
        if (Peer* peer = find(id); peer != nullptr && m_socket.backlog(peer->line) > maxBacklogBytes)
            part(*peer, DisconnectReason::TooMuch);
        else if (peer != nullptr)
            m_socket.send(peer->line, peer->cipher.seal(message));
    }

    void drop(PeerId id, DisconnectReason why) {
        forgetMessagesOf(id);
        if (Peer* peer = find(id))
            part(*peer, why);
    }

    void remove(PeerId id) {
        drop(id, DisconnectReason::Removed);
        invitation.secret = freshSecret();
        for (auto& [line, peer] : m_peers)
            if (peer.stage != Stage::Messages) // It has begun its handshake with the old secret.
                part(peer, DisconnectReason::WrongInvitation);
    }

    std::size_t backlog(PeerId id) { return find(id) != nullptr ? m_socket.backlog(find(id)->line) : 0; }

    int ping(PeerId id) {
        const Peer* peer = find(id);
        if (peer == nullptr)
            return 0;
        const auto silence = static_cast<int>((SteadyClock::now() + longestSilence - peer->deadline) / 1ms);
        return silence >= gapMilliseconds ? silence : Socket::roundTripMilliseconds(peer->line);
    }

    const bool hosts = false;
    Invitation invitation;

    std::mutex mutex; ///< Guards all the members below. It must be held during every call.
    std::optional<GameType> gameType;
    std::string failure;

private:
    /// What we wait for next from a peer.
    enum class Stage : std::uint8_t { Answer, Key, Header, Greeting, Messages, Goodbye };

    struct Peer {
        PeerId id;
        Socket::ConnectionId line;
        Cipher cipher;
        Stage stage = Stage::Answer;
        std::string name;
        SteadyClock::time_point deadline = SteadyClock::now() + longestHandshake;
        SteadyClock::time_point nudged;
        SteadyClock::time_point paid;
        std::uint32_t pulse = 0;
        double debt = 0; ///< The bytes that still count against its rate limit.
        std::size_t unread = 0;
    };

    Peer& add(Socket::ConnectionId line) {
        return m_peers.insert_or_assign(line, Peer{++m_lastId, line, {invitation.secret, hosts}})
            .first->second;
    }

    /// Returns null unless the peer has finished its handshake and is still connected.
    Peer* find(PeerId id) {
        for (auto& [line, peer] : m_peers)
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
                m_room = 0;
                for (auto& [line, peer] : m_peers)
                    part(peer, DisconnectReason::Left);
            }
            for (auto each = m_peers.begin(); each != m_peers.end();)
                each = isAlive(each->second) ? std::next(each) : m_peers.erase(each);
            if (closing.stop_requested() && m_peers.empty())
                return;
        }
    }

    bool isAlive(Peer& peer) {
        const SteadyClock::time_point now = SteadyClock::now();
        if (std::exchange(peer.pulse, Socket::pulse(peer.line)) != peer.pulse &&
            peer.stage == Stage::Messages)
            peer.deadline = now + longestSilence;
        if (now - peer.nudged >= betweenNudges) {
            peer.nudged = now;
            Socket::keepAlive(peer.line);
        }
        if (now < peer.deadline)
            return true;
        report(peer, {});
        Socket::forget(peer.line);
        return false;
    }

    void handle(const Socket::Event& event) {
        const auto known = m_peers.find(event.line);
        if (!hosts && known == m_peers.end()) { // A guest accepts no incoming connections.
            Socket::forget(event.line);
        } else if (event.kind == Socket::Event::Kind::Opened) {
            welcome(hosts ? add(event.line) : known->second, hosts ? versionIn(event.code) : m_version);
        } else if (known != m_peers.end() && event.kind == Socket::Event::Kind::Packet) {
            receive(known->second, event.bytes);
        } else if (known != m_peers.end()) {
            report(known->second,
                   {static_cast<DisconnectReason>(event.code & 0xFF), false, versionIn(event.code)});
            m_peers.erase(known);
        }
    }

    void welcome(Peer& peer, int version) {
        peer.stage = Stage::Key;
        if (version != m_version)
            part(peer, version == 0 ? DisconnectReason::Nonsense : DisconnectReason::OtherVersion, version);
        else
            m_socket.send(peer.line, peer.cipher.publicKey());
    }

    void receive(Peer& peer, std::string_view bytes) {
        if (peer.stage == Stage::Key) {
            const std::optional<std::string> header = peer.cipher.meet(bytes);
            if (!header)
                return part(peer, DisconnectReason::Nonsense);
            peer.stage = Stage::Header;
            m_socket.send(peer.line, *header);
            if (!hosts)
                greet(peer);
        } else if (peer.stage == Stage::Header) {
            peer.stage = Stage::Greeting;
            if (!peer.cipher.begin(bytes))
                part(peer, DisconnectReason::Nonsense);
        } else if (peer.stage != Stage::Goodbye) {
            std::optional<std::string> message = peer.cipher.open(bytes);
            if (!message || message->empty())
                part(peer, peer.stage == Stage::Greeting ? DisconnectReason::WrongInvitation
                                                         : DisconnectReason::Nonsense);
            else if (peer.stage == Stage::Greeting)
                admit(peer, *message);
            else
                pass(peer, std::move(*message));
        }
    }

    /// Sends our game type and name. The guest sends first, so that a stranger learns nothing from the host.
    void greet(Peer& peer) {
        m_socket.send(peer.line, peer.cipher.seal((gameType ? static_cast<char>(*gameType) : '\0') + m_name));
    }

    void admit(Peer& peer, std::string_view greeting) {
        const auto offered = static_cast<GameType>(greeting.front());
        if (!hosts && offered != GameType::Versus && offered != GameType::Jigsaw)
            return part(peer, DisconnectReason::Nonsense);
        const auto isIn = [](const auto& entry) { return entry.second.stage == Stage::Messages; };
        if (hosts && std::ranges::count_if(m_peers, isIn) >= m_room)
            return part(peer, DisconnectReason::Full);
        if (hosts)
            greet(peer);
        else
            gameType = offered;
        peer.stage = Stage::Messages;
        peer.deadline = SteadyClock::now() + longestSilence;
        peer.name = shortName(greeting.substr(1));
        if (peer.name.empty())
            peer.name = hosts ? "Guest" : "Host";
        m_events.push_back({Event::Kind::Arrived, peer.id, peer.name});
    }

    void pass(Peer& peer, std::string message) {
        const Allowance allowance = Allowance::of(*gameType, !hosts);
        const SteadyClock::time_point now = SteadyClock::now();
        const double seconds = std::chrono::duration<double>(now - std::exchange(peer.paid, now)).count();
        const std::size_t cost = message.size() + bytesForBeing;
        peer.debt = std::max(0.0, peer.debt - seconds * allowance.perSecond) + static_cast<double>(cost);
        peer.unread += cost;
        if (message.size() > maxMessageBytes ||
            std::max(peer.debt, static_cast<double>(peer.unread)) > allowance.burst)
            return drop(peer.id, DisconnectReason::TooMuch);
        m_events.push_back({Event::Kind::Message, peer.id, std::move(message)});
    }

    void part(Peer& peer, DisconnectReason why, int theirVersion = 0) {
        if (peer.stage == Stage::Goodbye)
            return;
        const bool answered = peer.stage != Stage::Answer;
        report(peer, {why, true, theirVersion});
        Socket::close(peer.line, codeFor(m_version, why), why == DisconnectReason::Left);
        peer.stage = Stage::Goodbye;
        peer.deadline = SteadyClock::now() + (answered ? longestGoodbye : 0s);
    }

    void report(const Peer& peer, const Disconnect& disconnect) {
        if (peer.stage == Stage::Goodbye)
            return;
        const bool arrived = peer.stage == Stage::Messages;
        const std::string words =
            peer.stage == Stage::Answer
                ? fmt::format("No host answers at {}: check the invitation, and that no firewall blocks UDP",
                              invitation.address.text())
                : disconnect.words(arrived ? peer.name
                                   : hosts ? "Someone"
                                           : "The host");
        if (!hosts)
            failure = words;
        if (arrived || !hosts) {
            m_events.push_back({Event::Kind::Gone, peer.id, words});
        } else if (m_notices < maxNotices) {
            ++m_notices;
            m_events.push_back({Event::Kind::TurnedAway, peer.id, words});
        }
    }

    Socket m_socket;
    std::string m_name;
    int m_version = protocolVersion;
    int m_room = 0;
    std::map<Socket::ConnectionId, Peer> m_peers;
    PeerId m_lastId = 0;
    std::deque<Event> m_events;
    std::size_t m_notices = 0;
    /// Declared last, so that it disconnects the peers before the other members are destroyed.
    std::jthread m_thread;
};

Link::Link(const Address& address, GameType gameType, int maxGuests, const std::string& name)
    : m_exchange(std::make_unique<Exchange>(address, gameType, maxGuests, name)) {}

Link::Link(const Invitation& invitation, const std::string& name, int version)
    : m_exchange(std::make_unique<Exchange>(invitation, name, version)) {}

Link::~Link() = default;

bool Link::hosts() const {
    return m_exchange->hosts;
}

const Invitation& Link::invitation() const {
    return m_exchange->invitation;
}

std::optional<GameType> Link::gameType() const {
    const std::lock_guard lock(m_exchange->mutex);
    return m_exchange->gameType;
}

std::string Link::failure() const {
    const std::lock_guard lock(m_exchange->mutex);
    return m_exchange->failure;
}

std::optional<Event> Link::next() {
    const std::lock_guard lock(m_exchange->mutex);
    return m_exchange->next();
}

void Link::send(PeerId peer, std::string_view message) {
    const std::lock_guard lock(m_exchange->mutex);
    m_exchange->send(peer, message);
}

void Link::drop(PeerId peer, DisconnectReason why) {
    const std::lock_guard lock(m_exchange->mutex);
    m_exchange->drop(peer, why);
}

void Link::remove(PeerId guest) {
    const std::lock_guard lock(m_exchange->mutex);
    m_exchange->remove(guest);
}

std::size_t Link::backlog(PeerId peer) const {
    const std::lock_guard lock(m_exchange->mutex);
    return m_exchange->backlog(peer);
}

int Link::pingMilliseconds(PeerId peer) const {
    const std::lock_guard lock(m_exchange->mutex);
    return m_exchange->ping(peer);
}

} // namespace tumblegrid::net
