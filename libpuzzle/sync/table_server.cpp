#include "libpuzzle/sync/table_server.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/overloaded.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <set>

namespace tumblegrid::inline puzzle {

int maxGroupsForGuest(int pieces) {
    return std::clamp(pieces / 8, 2, 20);
}

Seat TableServer::freeSeat(std::optional<Seat> former) const {
    if (former && !m_state.participants.contains(*former))
        return *former;
    const auto rank = [&](Seat seat) {
        return std::pair(m_state.participants.contains(seat), m_vacated.contains(seat));
    };
    Seat best = 0;
    for (Seat seat = 1; seat < maxSeats; ++seat)
        best = rank(seat) < rank(best) ? seat : best;
    return best;
}

void TableServer::admit(Seat seat, const std::string& name) {
    m_send(seat, packSyncMessage({seat, msg::Welcome{layout().states()}}));
    for (const auto& [other, participant] : m_state.participants) {
        m_send(seat, packSyncMessage({other, msg::Arrived{participant.name}}));
        m_send(seat, packSyncMessage({other, msg::Hand{participant.groups}}));
        if (participant.points)
            m_send(seat, packSyncMessage({other, *participant.points}));
    }
    for (int tray = 1; tray < trayCount; ++tray)
        if (!m_state.trayNames[tray].empty())
            m_send(seat, packSyncMessage({hostSeat, msg::TrayName{tray, m_state.trayNames[tray]}}));
    m_state.participants[seat].name = name;
    sendToAllBut(seat, {seat, msg::Arrived{name}});
}

void TableServer::dismiss(Seat seat) {
    m_state.hold(seat, {});
    m_state.participants.erase(seat);
    m_vacated.insert(seat);
    std::ranges::replace(m_lastMover, seat, hostSeat);
    sendToAllBut(seat, {seat, msg::Left{}});
}

void TableServer::receive(Seat from, std::string_view bytes) {
    std::visit(
        Overloaded{[&](const msg::Moved& moved) { onMove(from, moved); },
                   // A player who grabs too late learns so from the message about the player who was
                   // first.
                   [&](const msg::Hand& holds) {
                       const bool allowed = from == hostSeat || std::ssize(holds.groups) <=
                                                                    maxGroupsForGuest(layout().cut().count());
                       const msg::Hand granted = allowed ? holds : msg::Hand{};
                       sendToAllBut(from, {from, m_state.hold(from, granted.groups) ? granted : msg::Hand{}});
                   },
                   [&](const msg::Pointer& points) {
                       m_state.participants.at(from).points = points;
                       sendToAllBut(from, {from, points});
                   },
                   [&](const msg::TrayName& named) {
                       m_state.trayNames[named.tray] = named.name;
                       sendToAllBut(-1, {from, named});
                   },
                   [](const auto&) { throw InputError(tr("only the host can say that")); }},
        unpackSyncMessage(bytes).payload);
}

void TableServer::onMove(Seat from, const msg::Moved& moved) {
    m_state.hold(from, {});
    const std::optional<std::vector<PieceChange>> changes = m_state.changesOf(moved.move);
    if (changes && (from == hostSeat || guestMayMake(from, moved.move, *changes))) {
        if (from != hostSeat)
            m_beforeGuestMove(from);
        for (const PieceChange& change : *changes)
            m_lastMover[change.piece] = from;
        m_state.layout.apply(*changes);
        sendToAllBut(-1, {from, moved});
    } else {
        m_send(from, packSyncMessage({from, msg::Refused{}}));
        sendToAllBut(from, {from, msg::Hand{}});
    }
}

bool TableServer::guestMayMake(Seat guest, const Move& move, std::span<const PieceChange> changes) const {
    constexpr int maxGroupsInJoin = 64; // The most groups that one join, or the undoing of one, may involve.
    std::set<PieceId> groupsBefore;
    std::set<PieceId> groupsAfter;
    bool takesApart =
        std::ranges::any_of(move.parts, [](const Move::Part& part) { return !part.pieces.empty(); });
    bool allTheirOwn = true;
    for (const auto& [piece, state] : changes) {
        PieceState was = layout().state(piece);
        takesApart = takesApart || (was.placed && !state.placed);
        // Ignore a change of layer on the table: a drop raises whatever it would bury, which moves nothing.
        // In a tray the layers give the order, so there they count.
        was.layer = was.tray == 0 ? state.layer : was.layer;
        if (was == state)
            continue;
        groupsBefore.insert(was.group);
        groupsAfter.insert(state.group);
        allTheirOwn = allTheirOwn && m_lastMover[piece] == guest;
    }
    const auto [carried, involved] = std::minmax({std::ssize(groupsBefore), std::ssize(groupsAfter)});
    return carried <= maxGroupsForGuest(layout().cut().count()) && involved <= maxGroupsInJoin &&
           (allTheirOwn || !takesApart);
}

void TableServer::sendToAllBut(Seat seat, const SyncMessage& msg) const {
    const std::string bytes = packSyncMessage(msg);
    for (const auto& [other, participant] : m_state.participants)
        if (other != seat)
            m_send(other, bytes);
}

} // namespace tumblegrid::inline puzzle
