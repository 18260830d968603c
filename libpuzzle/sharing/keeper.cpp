#include "libpuzzle/sharing/keeper.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/overloaded.hpp"

#include <algorithm>
#include <set>

namespace tumblegrid::inline puzzle {

int mostGroupsForGuest(int pieces) {
    return std::clamp(pieces / 8, 2, 20);
}

Seat Keeper::freeSeat() const {
    Seat seat = 0;
    while (m_commons.sitters.contains(seat))
        ++seat;
    return seat;
}

void Keeper::admit(Seat seat, const std::string& name) {
    m_send(seat, packNote({seat, note::Welcome{layout().states()}}));
    for (const auto& [other, sitter] : m_commons.sitters) {
        m_send(seat, packNote({other, note::Arrived{sitter.name}}));
        m_send(seat, packNote({other, note::Holds{sitter.groups}}));
        if (sitter.points)
            m_send(seat, packNote({other, *sitter.points}));
    }
    m_commons.sitters[seat].name = name;
    tellAllBut(seat, {seat, note::Arrived{name}});
}

void Keeper::dismiss(Seat seat) {
    m_commons.hold(seat, {});
    m_commons.sitters.erase(seat);
    std::ranges::replace(m_lastMover, seat, hostSeat);
    tellAllBut(seat, {seat, note::Left{}});
}

void Keeper::hear(Seat from, std::string_view bytes) {
    std::visit(Overloaded{[&](const note::Moved& moved) { judge(from, moved); },
                          // Whoever is too late learns it from the note of who was first.
                          [&](const note::Holds& holds) {
                              const bool allowed =
                                  from == hostSeat ||
                                  std::ssize(holds.groups) <= mostGroupsForGuest(layout().cut().count());
                              const note::Holds granted = allowed ? holds : note::Holds{};
                              tellAllBut(from, {from, m_commons.hold(from, granted.groups) ? granted
                                                                                           : note::Holds{}});
                          },
                          [&](const note::Points& points) {
                              m_commons.sitters.at(from).points = points;
                              tellAllBut(from, {from, points});
                          },
                          [](const auto&) { throw InputError("only the host can say that"); }},
               unpackNote(bytes).says);
}

void Keeper::judge(Seat from, const note::Moved& moved) {
    m_commons.hold(from, {});
    const std::optional<std::vector<PieceChange>> changes = m_commons.changesOf(moved.move);
    if (changes && (from == hostSeat || guestMayMake(from, moved.move, *changes))) {
        if (from != hostSeat)
            m_beforeGuestMove(from);
        for (const PieceChange& change : *changes)
            m_lastMover[change.piece] = from;
        m_commons.layout.apply(*changes);
        tellAllBut(-1, {from, moved});
    } else {
        m_send(from, packNote({from, note::Refused{}}));
        tellAllBut(from, {from, note::Holds{}});
    }
}

bool Keeper::guestMayMake(Seat guest, const Move& move, std::span<const PieceChange> changes) const {
    constexpr int mostMeeting = 64; // In one join, or in taking one back.
    std::set<PieceId> groupsBefore;
    std::set<PieceId> groupsAfter;
    bool takesApart =
        std::ranges::any_of(move.parts, [](const Move::Part& part) { return !part.pieces.empty(); });
    bool allTheirOwn = true;
    for (const auto& [piece, state] : changes) {
        PieceState was = layout().state(piece);
        takesApart = takesApart || (was.placed && !state.placed);
        // A drop raises whatever it would bury, which moves nothing. In a tray the layers are the order.
        was.layer = was.tray == 0 ? state.layer : was.layer;
        if (was == state)
            continue;
        groupsBefore.insert(was.group);
        groupsAfter.insert(state.group);
        allTheirOwn = allTheirOwn && m_lastMover[piece] == guest;
    }
    const auto [carried, meeting] = std::minmax({std::ssize(groupsBefore), std::ssize(groupsAfter)});
    return carried <= mostGroupsForGuest(layout().cut().count()) && meeting <= mostMeeting &&
           (allTheirOwn || !takesApart);
}

void Keeper::tellAllBut(Seat seat, const Note& note) const {
    const std::string bytes = packNote(note);
    for (const auto& [other, sitter] : m_commons.sitters)
        if (other != seat)
            m_send(other, bytes);
}

} // namespace tumblegrid::inline puzzle
