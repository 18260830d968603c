#pragma once

#include "libpuzzle/sync/shared_state.hpp"

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tumblegrid::inline puzzle {

/// How many pieces or joined groups a guest may move at once, in a jigsaw of so many pieces.
int maxGroupsForGuest(int pieces);

/// The authoritative state of a shared table. It handles the players' messages in order of arrival, so the
/// first player to grab or move a piece gets it, and sends the outcome to everyone. It refuses a guest's move
/// that would rearrange the table, or take apart what someone else has joined.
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

    /// A guest's former seat if that is free, or else one that nobody may come back to. There must be a free
    /// one.
    Seat freeSeat(std::optional<Seat> former = {}) const;
    void admit(Seat seat, const std::string& name);
    void dismiss(Seat seat);

    /// Handles a message from a player. Throws InputError if no working client could have sent it.
    void receive(Seat from, std::string_view bytes);
    void sendTime(double seconds) { sendToAllBut(0, {0, msg::Clock{seconds}}); }

    const Layout& layout() const { return m_state.layout; }

private:
    void sendToAllBut(Seat seat, const SyncMessage& msg) const;
    void onMove(Seat from, const msg::Moved& moved);
    bool guestMayMake(Seat guest, const Move& move, std::span<const PieceChange> changes) const;

    SharedState m_state;
    Send m_send;
    Observer m_beforeGuestMove;
    /// The last player to move each piece. The host takes over from a guest who has left.
    std::vector<Seat> m_lastMover;
    std::set<Seat> m_vacated;
};

} // namespace tumblegrid::inline puzzle
