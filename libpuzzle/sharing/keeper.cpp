#include "libpuzzle/sharing/keeper.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/overloaded.hpp"

namespace tumblegrid::inline puzzle {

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
    tellAllBut(seat, {seat, note::Left{}});
}

void Keeper::hear(Seat from, std::string_view bytes) {
    std::visit(Overloaded{[&](const note::Moved& moved) { judge(from, moved); },
                          // Whoever is too late learns it from the note of who was first.
                          [&](const note::Holds& holds) {
                              tellAllBut(from,
                                         {from, m_commons.hold(from, holds.groups) ? holds : note::Holds{}});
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
    if (const std::optional<std::vector<PieceChange>> changes = m_commons.changesOf(moved.move)) {
        m_commons.layout.apply(*changes);
        tellAllBut(-1, {from, moved});
    } else {
        m_send(from, packNote({from, note::Refused{}}));
        tellAllBut(from, {from, note::Holds{}});
    }
}

void Keeper::tellAllBut(Seat seat, const Note& note) const {
    const std::string bytes = packNote(note);
    for (const auto& [other, sitter] : m_commons.sitters)
        if (other != seat)
            m_send(other, bytes);
}

} // namespace tumblegrid::inline puzzle
