#pragma once

#include "libpuzzle/sync/shared_state.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tumblegrid::inline puzzle {

/// How many pieces or joined groups a guest may move at once, in a jigsaw of so many pieces.
int maxGroupsForGuest(int pieces);

/// The one table that counts. It takes the players' notes in the order in which they come, so the first to
/// grab or move a piece has it, and tells everyone what came of them. It refuses a guest who would rearrange
/// the table, or take apart what someone else has joined.
class TableServer {
public:
    using Send = std::function<void(Seat to, const std::string& msg)>;
    using Observer = std::function<void(Seat guest)>;

    /// No piece of the layout may be in a hand.
    /// `beforeGuestMove` is called for each move of a guest that is accepted, just before it is made.
    TableServer(
        Layout layout, Send send, Observer beforeGuestMove = [](Seat) {})
        : m_state(std::move(layout)), m_send(std::move(send)), m_beforeGuestMove(std::move(beforeGuestMove)),
          m_lastMover(m_state.layout.states().size(), hostSeat) {}

    /// There must be a free seat.
    Seat freeSeat() const;
    void admit(Seat seat, const std::string& name);
    void dismiss(Seat seat);

    /// Throws InputError if no player could have meant it.
    void hear(Seat from, std::string_view bytes);
    void sendTime(double seconds) { sendToAllBut(0, {0, msg::Clock{seconds}}); }

    const Layout& layout() const { return m_state.layout; }

private:
    void sendToAllBut(Seat seat, const SyncMessage& msg) const;
    void judge(Seat from, const msg::Moved& moved);
    bool guestMayMake(Seat guest, const Move& move, std::span<const PieceChange> changes) const;

    SharedState m_state;
    Send m_send;
    Observer m_beforeGuestMove;
    std::vector<Seat> m_lastMover; ///< By piece. The host takes over from a guest who has left.
};

} // namespace tumblegrid::inline puzzle
