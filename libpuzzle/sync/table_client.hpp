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

/// Connects one player's table to a TableServer, with client-side prediction. The player's own moves show at
/// once, on top of the state that the server has confirmed, and are rolled back if someone else was first.
/// The host's table can undo everyone's moves, and a guest's table only that guest's.
class TableClient {
public:
    using Send = std::function<void(const std::string& msg)>;

    /// The table must outlive the client, and keeps its last state when the client is destroyed.
    TableClient(Table& table, Send send);
    TableClient(const TableClient&) = delete;
    TableClient& operator=(const TableClient&) = delete;
    ~TableClient();

    /// Sends what the player has done since the last call.
    void sendChanges();
    /// Sends the pointer's position and how far the hand has been dragged, if either has changed.
    void sendPointer(Vec2 at);
    void nameTray(int tray, const std::string& name);
    /// Applies the next messages from the server. Throws InputError for an invalid one, after which the
    /// client must not be used.
    void receive(std::span<const std::string> messages);

    /// This player's seat, once the server's Welcome has arrived.
    std::optional<Seat> seat() const { return m_seat; }
    const std::map<Seat, Participant>& others() const { return m_state.participants; }
    const TrayNames& trayNames() const { return m_state.trayNames; }
    /// Whether the server has answered every move.
    bool isSettled() const { return m_pending.empty(); }

    /// What the other players have done.
    struct Events {
        std::vector<std::string> lines;
        bool moved = false;
        bool joined = false; ///< A move has joined or placed something.
        /// The name of a player who moved many pieces without holding them, as by sorting.
        std::string rearranger;
        bool restarted = false;
        bool rolledBack = false; ///< One of our moves has been rolled back.
    };
    Events takeEvents() { return std::exchange(m_events, {}); }

    struct Joiner {
        std::string name;
        bool byHand = false; ///< False for a move with nothing held, such as an undo.
    };
    /// The single pieces that other players have joined or placed since the last call, and who did.
    std::map<PieceId, Joiner> takeJoins() { return std::exchange(m_joins, {}); }

private:
    /// One of our moves that the server has yet to answer.
    struct PendingMove {
        Move move;
        std::vector<PieceChange> reversal; ///< Undoes the move. Empty while the move does not fit the layout.
    };

    /// Applies changes to the shared state, and returns the changes that would reverse them.
    std::vector<PieceChange> write(std::span<const PieceChange> changes);
    void onMessage(const SyncMessage& msg);
    void onWelcome(Seat seat, const std::vector<PieceState>& states);
    void onMove(Seat seat, const Move& move);
    void onHold(Seat seat, const std::vector<HeldGroup>& groups);
    void onClock(double seconds);
    void dropOldestPendingMove();
    void applyToTable();

    Table& m_table;
    Send m_send;
    SharedState m_state; ///< The server's state with our pending moves applied, and without our own hand.
    std::optional<Seat> m_seat;
    std::deque<PendingMove> m_pending;
    int m_sentHandVersion = 0; ///< The table's hand version as last sent, or 0 for an empty hand.
    std::optional<msg::Pointer> m_sentPointer;
    double m_receivedSeconds = 0;
    Events m_events;
    std::map<PieceId, Joiner> m_joins;

    // These collect the changes while a batch of messages is applied.
    std::map<PieceId, PieceState> m_before;
    std::set<PieceId> m_changedHands;
};

} // namespace tumblegrid::inline puzzle
