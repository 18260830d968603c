#pragma once

#include "libpuzzle/sharing/commons.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tumblegrid::inline puzzle {

/// How many pieces or joined groups a guest may move at once, in a jigsaw of so many pieces.
int mostGroupsForGuest(int pieces);

/// The one table that counts. It takes the players' notes in the order in which they come, so the first to
/// grab or move a piece has it, and tells everyone what came of them. It refuses a guest who would rearrange
/// the table, or take apart what someone else has joined.
class Keeper {
public:
    using Send = std::function<void(Seat to, const std::string& note)>;
    using Witness = std::function<void(Seat guest)>;

    /// No piece of the layout may be in a hand.
    /// `beforeGuestMove` is called for each move of a guest that is accepted, just before it is made.
    Keeper(
        Layout layout, Send send, Witness beforeGuestMove = [](Seat) {})
        : m_commons(std::move(layout)), m_send(std::move(send)),
          m_beforeGuestMove(std::move(beforeGuestMove)),
          m_lastMover(m_commons.layout.states().size(), hostSeat) {}

    /// There must be a free seat.
    Seat freeSeat() const;
    void admit(Seat seat, const std::string& name);
    void dismiss(Seat seat);

    /// Throws InputError if no player could have meant it.
    void hear(Seat from, std::string_view bytes);
    void tellTime(double seconds) { tellAllBut(0, {0, note::Clock{seconds}}); }

    const Layout& layout() const { return m_commons.layout; }

private:
    void tellAllBut(Seat seat, const Note& note) const;
    void judge(Seat from, const note::Moved& moved);
    bool guestMayMake(Seat guest, const Move& move, std::span<const PieceChange> changes) const;

    Commons m_commons;
    Send m_send;
    Witness m_beforeGuestMove;
    std::vector<Seat> m_lastMover; ///< By piece. The host takes over from a guest who has left.
};

} // namespace tumblegrid::inline puzzle
