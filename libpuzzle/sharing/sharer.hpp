#pragma once

#include "libpuzzle/jigsaw/table.hpp"
#include "libpuzzle/sharing/commons.hpp"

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

/// Joins one player's table to a Keeper's. Their own moves show at once, on top of what the keeper has
/// said, and are taken back if someone else was first. The host's table can undo everyone's moves, and a
/// guest's only their own.
class Sharer {
public:
    using Send = std::function<void(const std::string& note)>;

    /// The table must outlive it, and is left with what was last seen.
    Sharer(Table& table, Send send);
    Sharer(const Sharer&) = delete;
    Sharer& operator=(const Sharer&) = delete;
    ~Sharer();

    /// Sends what the player has done since the last call.
    void tell();
    /// The same for their pointer, and how far they have carried their hand.
    void point(Vec2 at);
    /// Takes the keeper's next notes. Throws InputError for nonsense, and is then of no more use.
    void hear(std::span<const std::string> notes);

    /// Known once the keeper's welcome has come.
    std::optional<Seat> seat() const { return m_seat; }
    const std::map<Seat, Sitter>& others() const { return m_commons.sitters; }
    /// Whether the keeper has answered every move.
    bool isSettled() const { return m_hopes.empty(); }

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
    struct Hope {
        Move move;
        std::vector<PieceChange> reversal; ///< Empty while it does not fit.
    };

    /// Gives the changes that reverse them.
    std::vector<PieceChange> write(std::span<const PieceChange> changes);
    void take(const Note& note);
    void welcome(Seat seat, const std::vector<PieceState>& states);
    void takeMove(Seat seat, const Move& move);
    void takeHand(Seat seat, const std::vector<HeldGroup>& groups);
    void takeClock(double seconds);
    void forgetOldestHope();
    void passOn();

    Table& m_table;
    Send m_send;
    Commons m_commons; ///< With our hopes laid over it, and without our own hand.
    std::optional<Seat> m_seat;
    std::deque<Hope> m_hopes;
    int m_handTold = 0; ///< The table's hand version, or 0 for an empty hand.
    std::optional<note::Points> m_pointsTold;
    double m_secondsHeard = 0;
    News m_news;

    // While notes are being heard.
    std::map<PieceId, PieceState> m_before;
    std::set<PieceId> m_changedHands;
};

} // namespace tumblegrid::inline puzzle
