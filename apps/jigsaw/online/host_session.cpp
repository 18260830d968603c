#include "apps/jigsaw/online/host_session.hpp"

#include "apps/jigsaw/online/puzzle_data.hpp"
#include "apps/jigsaw/tray_names.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"
#include "libpuzzle/base/task.hpp"
#include "libpuzzle/base/translate.hpp"
#include "libpuzzle/sync/table_server.hpp"

#include <cmath>
#include <map>

namespace tumblegrid::jigsaw {
namespace {

/// The host's own table is a TableClient like the guests', which reaches the TableServer without going
/// through the network.
class HostSession final : public NetSession {
public:
    HostSession(const std::shared_ptr<net::Hosting>& hosting, JigsawSession& session)
        : NetSession(hosting->link(), hosting, session.table()), m_session(session), m_table(session.table()),
          m_server(
              m_table.layout(), [this](Seat to, const std::string& msg) { deliver(to, msg); },
              [this](Seat guest) { beforeMoveOf(guest); }) {
        m_server.admit(hostSeat, m_link->hostName());
        const TrayNames trayNames = trayNamesIn(session.progress().viewState);
        for (int tray = 1; tray < trayCount; ++tray)
            m_server.receive(hostSeat, packSyncMessage({hostSeat, msg::TrayName{tray, trayNames[tray]}}));
        for (const auto& [peer, arrival] : m_link->arrivals())
            m_guests[peer] = {arrival.text, arrival.firstId};
        JigsawSetup setup = session.setup();
        setup.mystery = session.hidesPicture();
        m_packing = Task<std::string>([identity = session.identity(), setup, first = m_table.firstDeal(),
                                       &cut = m_table.cut(), &picture = session.picture()](TaskState&) {
            return packPuzzleData(identity, setup, cut.plan(), first, picture.full());
        });
    }

    std::optional<int> pingMilliseconds(Seat seat) const override {
        const std::optional<net::PeerId> peer = peerAt(seat);
        return peer ? std::optional(m_link->pingMilliseconds(*peer)) : std::nullopt;
    }

    void remove(Seat guest) override {
        if (const std::optional<net::PeerId> peer = peerAt(guest))
            m_hosting->remove(*peer);
    }

    void closeTable() override {
        for (const auto& [peer, guest] : m_guests)
            send(peer, MessageType::Closed);
    }

    bool isDelivering() const override {
        return std::ranges::any_of(m_guests, [](const auto& entry) { return !entry.second.seat; });
    }

private:
    struct Guest {
        std::string name;
        net::PeerId firstId = 0;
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
            m_session.addCheckpoint(tr("Before {} played", guest.name), m_server.layout().states());
    }

    void sendSyncMessage(const std::string& msg) override { m_server.receive(hostSeat, msg); }

    void deliver(Seat to, const std::string& msg) {
        if (const std::optional<net::PeerId> peer = peerAt(to))
            send(*peer, MessageType::SyncMessage, msg);
        else
            m_inbox.push_back(msg);
    }

    void exchange() override {
        pump();
        for (auto& [peer, guest] : m_guests)
            sendPuzzleData(peer, guest);
        const double seconds = m_table.seconds();
        if (std::abs(seconds - m_secondsSent) >= 1 || (m_table.isSolved() && seconds != m_secondsSent))
            m_server.sendTime(m_secondsSent = seconds);
    }

    void onArrived(const net::Event& arrival) override {
        notify(tr("{} is joining", arrival.text));
        m_guests[arrival.peer] = {arrival.text, arrival.firstId};
    }

    void onGone(net::PeerId peer, const std::string& why) override {
        notify(why);
        if (const std::optional<Seat> seat = m_guests.at(peer).seat)
            m_server.dismiss(*seat);
        m_guests.erase(peer);
    }

    bool onMessage(net::PeerId peer, char tag, std::string_view payload) override {
        Guest& guest = m_guests.at(peer);
        const auto type = static_cast<MessageType>(tag);
        if (type == MessageType::SyncMessage && guest.seat) {
            try {
                m_server.receive(*guest.seat, payload);
                return true;
            } catch (const InputError&) {
                return false;
            }
        }
        // What comes out of turn was meant for the table before this one.
        if (type != MessageType::Loaded || guest.seat || m_puzzleData.empty() ||
            guest.bytesSent < m_puzzleData.size())
            return type == MessageType::Loaded || type == MessageType::SyncMessage;
        guest.seat = m_formerSeats[guest.firstId] = m_server.freeSeat(m_formerSeats[guest.firstId]);
        m_server.admit(*guest.seat, guest.name);
        m_server.sendTime(m_table.seconds());
        return true;
    }

    void sendPuzzleData(net::PeerId peer, Guest& guest) {
        constexpr std::size_t partBytes = 32 << 10;
        constexpr std::size_t enoughUnderWay = 2 << 20;
        if (m_packing.ready())
            m_puzzleData = m_packing.take();
        for (; guest.bytesSent < m_puzzleData.size() && m_link->backlog(peer) < enoughUnderWay;
             guest.bytesSent += partBytes) {
            std::string part;
            appendNumber(part, std::ssize(m_puzzleData));
            send(peer, MessageType::PuzzleData, part.append(m_puzzleData, guest.bytesSent, partBytes));
        }
    }

    JigsawSession& m_session;
    const Table& m_table;
    std::map<net::PeerId, Guest> m_guests;
    std::map<net::PeerId, std::optional<Seat>> m_formerSeats; ///< By the first id of each guest.
    TableServer m_server;
    double m_secondsSent = 0;
    std::string m_puzzleData; ///< Empty until it has been packed.
    Task<std::string> m_packing;
};

} // namespace

void hostJigsaw(JigsawSession& session, net::NetOptions options, const std::filesystem::path& dataFolder) {
    if (session.setup().solid)
        throw InputError(tr(solidIsNotShared));
    options.name = options.name.empty() ? "Host" : options.name;
    hostJigsaw(session,
               std::make_shared<net::Hosting>(options, dataFolder, net::GameType::Jigsaw, maxSeats - 1));
}

void hostJigsaw(JigsawSession& session, const std::shared_ptr<net::Hosting>& hosting) {
    session.setNetSession(std::make_unique<HostSession>(hosting, session));
}

} // namespace tumblegrid::jigsaw
