#pragma once

#include "libpuzzle/jigsaw/table.hpp"
#include "libpuzzle/sync/shared_state.hpp"

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::inline puzzle {

/// Joins one player's table to a TableServer's. Their own moves show at once, on top of what the keeper has
/// said, and are taken back if someone else was first. The host's table can undo everyone's moves, and a
/// guest's only their own.
class TableClient {
public:
    using Send = std::function<void(const std::string& msg)>;

    /// The table must outlive it, and is left with what was last seen.
    TableClient(Table& table, Send send);
    TableClient(const TableClient&) = delete;
    TableClient& operator=(const TableClient&) = delete;
    ~TableClient();

    /// Sends what the player has done since the last call.
    void tell();
    /// The same for their pointer, and how far they have carried their hand.
    void point(Vec2 at);
    /// Takes the keeper's next notes. Throws InputError for nonsense, and is then of no more use.
    void hear(std::span<const std::string> notes);

    /// Known once the keeper's welcome has come.
    std::optional<Seat> seat() const { return m_seat; }
    const std::map<Seat, Participant>& others() const { return m_state.participants; }
    /// Whether the keeper has answered every move.
    bool isSettled() const { return m_pending.empty(); }

    /// What the others have done.
    struct News {
        std::vector<std::string> lines;
        bool moved = false;
        bool joined = false;    ///< A move has joined or placed something.
        std::string rearranger; ///< Who has moved many pieces that they did not hold, as by sorting.
        bool restarted = false;
        bool overruled = false; ///< A move of ours has been taken back.
    };
    News takeNews() { return std::exchange(m_news, {}); }

private:
    /// A move of ours that the keeper has yet to answer.
    struct PendingMove {
        Move move;
        std::vector<PieceChange> reversal; ///< Empty while it does not fit.
    };

    /// Gives the changes that reverse them.
    std::vector<PieceChange> write(std::span<const PieceChange> changes);
    void take(const SyncMessage& msg);
    void welcome(Seat seat, const std::vector<PieceState>& states);
    void takeMove(Seat seat, const Move& move);
    void takeHand(Seat seat, const std::vector<HeldGroup>& groups);
    void takeClock(double seconds);
    void forgetOldestHope();
    void passOn();

    Table& m_table;
    Send m_send;
    SharedState m_state; ///< With our hopes laid over it, and without our own hand.
    std::optional<Seat> m_seat;
    std::deque<PendingMove> m_pending;
    int m_handTold = 0; ///< The table's hand version, or 0 for an empty hand.
    std::optional<msg::Points> m_pointsTold;
    double m_secondsHeard = 0;
    News m_news;

    // While notes are being heard.
    std::map<PieceId, PieceState> m_before;
    std::set<PieceId> m_changedHands;
};

} // namespace tumblegrid::inline puzzle
