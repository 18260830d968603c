#include "apps/jigsaw/online/host_session.hpp"

#include "apps/jigsaw/online/puzzle_data.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"
#include "libpuzzle/sync/table_server.hpp"

#include <cmath>
#include <future>
#include <map>

namespace tumblegrid::jigsaw {
namespace {

/// The host's own table is a TableClient like the guests', which reaches the TableServer without going
/// through the network.
class HostSession final : public NetSession {
public:
    HostSession(std::unique_ptr<net::Link> link, JigsawSession& session, net::NetOptions options)
        : NetSession(std::move(link), session.table()), m_options(std::move(options)), m_session(session),
          m_table(session.table()),
          m_server(
              m_table.layout(), [this](Seat to, const std::string& msg) { deliver(to, msg); },
              [this](Seat guest) { beforeMoveOf(guest); }) {
        m_server.admit(hostSeat, m_options.name);
        JigsawSetup setup = session.setup();
        setup.mystery = session.hidesPicture();
        m_puzzleData =
            std::async(std::launch::async, [identity = session.identity(), setup, first = m_table.firstDeal(),
                                            &cut = m_table.cut(), &picture = session.picture().full()] {
                return packPuzzleData(identity, setup, cut.plan(), first, picture);
            });
    }

    std::optional<int> pingMilliseconds(Seat seat) const override {
        const std::optional<net::PeerId> peer = peerAt(seat);
        return peer ? std::optional(m_link->pingMilliseconds(*peer)) : std::nullopt;
    }

    void remove(Seat guest) override {
        if (const std::optional<net::PeerId> peer = peerAt(guest))
            m_link->remove(*peer);
        try {
            net::writeInvitation(m_options, *m_link); // Removing a guest has changed it.
        } catch (const std::runtime_error& error) {
            m_notices.emplace_back(error.what());
        }
    }

    bool isDelivering() const override {
        return std::ranges::any_of(m_guests, [](const auto& entry) { return !entry.second.seat; });
    }

private:
    struct Guest {
        std::string name;
        std::size_t bytesSent = 0;
        std::optional<Seat> seat; ///< Set once the guest has laid out its table.
        bool hasMoved = false;
    };

    std::optional<net::PeerId> peerAt(Seat seat) const {
        for (const auto& [peer, guest] : m_guests)
            if (guest.seat == seat)
                return peer;
        return std::nullopt;
    }

    void beforeMoveOf(Seat seat) {
        m_session.noteHelp();
        if (Guest& guest = m_guests.at(*peerAt(seat)); !std::exchange(guest.hasMoved, true))
            m_session.addCheckpoint("Before " + guest.name + " played", m_server.layout().states());
    }

    void sendSyncMessage(const std::string& msg) override { m_server.receive(hostSeat, msg); }

    void deliver(Seat to, const std::string& msg) {
        if (const std::optional<net::PeerId> peer = peerAt(to))
            m_link->send(*peer, static_cast<char>(MessageType::SyncMessage) + msg);
        else
            m_ownMessages.push_back(msg);
    }

    std::vector<std::string> exchange() override {
        std::optional<net::Event> event;
        for (int count = 0; count < maxEventsAtOnce && (event = m_link->next()); ++count)
            handle(*event);
        for (auto& [peer, guest] : m_guests)
            sendPuzzleData(peer, guest);
        const double seconds = m_table.seconds();
        if (std::abs(seconds - m_secondsSent) >= 1 || (m_table.isSolved() && seconds != m_secondsSent))
            m_server.sendTime(m_secondsSent = seconds);
        return std::exchange(m_ownMessages, {});
    }

    void handle(const net::Event& event) {
        if (event.kind == net::Event::Kind::Message)
            return onMessage(event.peer, event.text);
        m_notices.push_back(event.kind == net::Event::Kind::Arrived ? event.text + " is joining"
                                                                    : event.text);
        if (event.kind == net::Event::Kind::Arrived) {
            m_guests[event.peer].name = event.text;
        } else if (event.kind == net::Event::Kind::Gone) {
            if (const std::optional<Seat> seat = m_guests.at(event.peer).seat)
                m_server.dismiss(*seat);
            m_guests.erase(event.peer);
        }
    }

    void onMessage(net::PeerId peer, std::string_view message) {
        Guest& guest = m_guests.at(peer);
        const auto type = static_cast<MessageType>(message.front());
        try {
            if (type == MessageType::SyncMessage && guest.seat)
                return m_server.receive(*guest.seat, message.substr(1));
            if (type != MessageType::Loaded || guest.seat || guest.bytesSent == 0)
                throw InputError("a guest has spoken out of turn");
        } catch (const InputError&) {
            return m_link->drop(peer, net::DisconnectReason::Nonsense);
        }
        guest.seat = m_server.freeSeat();
        m_server.admit(*guest.seat, guest.name);
        m_server.sendTime(m_table.seconds());
    }

    void sendPuzzleData(net::PeerId peer, Guest& guest) {
        constexpr std::size_t partBytes = 32 << 10;
        constexpr int partsAtOnce = 8;
        if (m_puzzleData.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        const std::string& puzzleData = m_puzzleData.get();
        for (int parts = 0; parts < partsAtOnce && guest.bytesSent < puzzleData.size() &&
                            m_link->backlog(peer) < partsAtOnce * partBytes;
             ++parts, guest.bytesSent += partBytes) {
            std::string message(1, static_cast<char>(MessageType::PuzzleData));
            appendNumber(message, std::ssize(puzzleData));
            m_link->send(peer, message.append(puzzleData, guest.bytesSent, partBytes));
        }
    }

    net::NetOptions m_options;
    JigsawSession& m_session;
    const Table& m_table;
    std::vector<std::string> m_ownMessages;
    std::map<net::PeerId, Guest> m_guests;
    TableServer m_server;
    double m_secondsSent = 0;
    std::shared_future<std::string> m_puzzleData;
};

} // namespace

void hostJigsaw(JigsawSession& session, net::NetOptions options) {
    if (session.setup().solid)
        throw InputError(solidIsNotShared);
    options.name = options.name.empty() ? "Host" : options.name;
    session.setNetSession(std::make_unique<HostSession>(
        net::listen(options, net::GameType::Jigsaw, maxSeats - 1), session, options));
}

} // namespace tumblegrid::jigsaw
