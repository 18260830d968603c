#pragma once

#include "libpuzzle/jigsaw/arranging.hpp"
#include "libpuzzle/jigsaw/move_history.hpp"
#include "libpuzzle/puzzle/drag.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace tumblegrid::inline puzzle {

/// Which loose pieces are on show. Placed pieces always are, and those in a tray never.
struct TableFilter {
    bool edgesOnly = false; ///< Hides single pieces that have no straight side.

    bool operator==(const TableFilter&) const = default;
};

enum class DropResult { Lay, Joined, Placed, Solved };

/// A jigsaw in play: every move that a player can make. Points are in table units.
///
/// Pieces in the hand keep their states until they are dropped; only `carriedBy` changes. So a drag costs
/// the same for one piece as for a thousand. Any other move first puts the hand's pieces back.
class Table {
public:
    /// The cut must outlive the table. `first` is what a restart returns to, and `now` is where play goes on.
    /// Throws InputError if either is not valid.
    Table(const Cut& cut, Deal first, std::vector<PieceState> now, double seconds = 0);
    Table(const Cut& cut, const Deal& first) : Table(cut, first, first.states) {}

    const Layout& layout() const { return m_layout; }
    const Cut& cut() const { return m_layout.cut(); }
    bool isSolved() const { return m_layout.placedCount() == cut().count(); }

    /// The time played. It stops with the last piece.
    double seconds() const { return m_seconds; }
    void passTime(double seconds) { m_seconds += isSolved() ? 0 : seconds; }

    const TableFilter& filter() const { return m_filter; }

    void setFilter(const TableFilter& filter);
    bool isShown(PieceId piece) const;
    /// The topmost loose piece on show whose true outline holds the point.
    std::optional<PieceId> pieceAt(Vec2 point) const;
    /// The piece whose home to point out: one in the hand or the selection, or else a good one to place next.
    /// That may be in a tray. None once the puzzle is solved.
    std::optional<PieceId> pieceToHint() const;

    /// The frame and all that is on show.
    Rect workArea() const;
    /// Whether the table has edge pieces that are not yet all joined or placed.
    bool hasLooseEdges() const;
    /// Changes whenever a piece's state or the filter does.
    int version() const { return m_version; }

    // The selection is made of whole groups, all loose and on show.
    const std::set<PieceId>& selection() const { return m_selection; }
    /// Adds every group that has a piece's grip in the area.
    void selectWithin(const Rect& area);
    void toggleSelected(PieceId piece);
    void clearSelection();

    /// Takes the piece's group in hand, or the whole selection if it is part of that. The piece keeps its
    /// offset from the pointer, unless it is to be `centred` on it. What lay tilted comes straight.
    void lift(PieceId piece, Vec2 pointer, bool centred = false);
    void carry(Vec2 pointer);
    /// Puts the hand's pieces on the table, also those from a tray. Snaps whatever is within `snapRadius` of
    /// its home or of a right neighbour.
    DropResult drop(double snapRadius);
    void putBack();
    /// In order of id.
    std::span<const PieceId> held() const;
    bool isHeld(PieceId piece) const { return std::ranges::binary_search(held(), piece); }
    Vec2 carriedBy() const { return m_hand ? m_hand->carriedBy : Vec2{}; }
    /// Changes whenever the hand holds something else, or the same turned.
    int handVersion() const { return m_handVersion; }
    /// Turns each group in the hand clockwise: the one under the pointer about that, the others on the spot.
    void turnHeld(int quarters);

    /// One piece for each group in a tray, in the order in which they came or were sorted.
    std::vector<PieceId> groupsIn(int tray) const;
    /// Moves what is in the hand, or else the selection, to the end of a tray, from 1.
    void sendToTray(int tray);
    /// Lays a tray's pieces on the table, as near as can be to a point.
    void emptyTray(int tray, Vec2 around);
    /// `traits` has those of every piece, by id.
    void sortTray(int tray, std::span<const Traits> traits);
    /// Lays the selection's single pieces in rows or, with no selection, all that are on show. With `traits`,
    /// like pieces come together.
    void tidy(std::span<const Traits> traits = {});
    /// Scatters the single pieces that are on show.
    void reshuffle(Random& random);
    void restart();
    /// Puts every piece as it once lay, in one move. False if the states are not those of this jigsaw.
    bool restore(std::span<const PieceState> states);

    /// The oldest moves are forgotten once there are 2,000, or all hold about 20 MB.
    const MoveHistory& history() const { return m_history; }
    /// Takes up a stored history, which need not be trusted: it is dropped at the first step that does not
    /// fit the table.
    void setHistory(MoveHistory history) { m_history = std::move(history); }
    bool canUndo() const { return m_history.done > 0; }
    bool canRedo() const { return m_history.done < m_history.steps.size(); }
    void undo();
    void redo();

    /// The joins made, with each other or the frame. It takes as many as there are pieces.
    int joins() const;

    /// For forces other than the player's: moves a loose group that is not in the hand, but never off
    /// the table. Nothing snaps, and it is no move to undo.
    void slideTo(PieceId piece, const QuarterPose& pose);
    void slide(PieceId piece, Vec2 by) { slideTo(piece, m_layout.state(piece).at.moved(by)); }

    // With others at the table. See TableClient.
    void setShared(bool shared);
    /// The pieces that this player's finished moves have changed since the last call, in order of id.
    std::vector<PieceChange> takeOwnMoves();
    /// Another's move. It takes what it touches out of the hand. If it is `undoable` it becomes the latest
    /// move of the history; if not, what it touches is taken out of the moves that can be undone.
    void adopt(std::span<const PieceChange> changes, bool undoable);
    void setAway(PieceId piece, bool away);
    void setSeconds(double seconds) { m_seconds = seconds; }
    Deal firstDeal() const { return {m_layout.table(), m_first}; }

    /// The areas whose look has changed since the last call. What is in the hand is not on the table.
    std::vector<Rect> takeDamage() { return std::exchange(m_damage, {}); }
    /// The pieces that finished moves have changed since the last call.
    std::vector<PieceChange> takeUnsaved() { return std::exchange(m_unsaved, {}); }

private:
    struct Hand {
        std::vector<PieceId> pieces;
        PieceId grabbed;
        Drag drag; ///< Of the offset from where the pieces lay.
        Vec2 pointer;
        Vec2 carriedBy;
    };

    std::vector<PieceId> groupsAmong(std::span<const PieceId> pieces) const;
    std::vector<PieceId> singlesToArrange() const;
    Vec2 centreOfArranging() const;
    /// Puts the groups above all others, in this order.
    void stackIn(int tray, std::span<const PieceId> groups);
    void setSelected(PieceId piece, bool selected);
    void damage(std::span<const PieceId> pieces);

    /// A move is any number of edits and then `finishMove`.
    void edit(std::span<const PieceChange> changes);
    void finishMove(std::optional<double> secondsBefore = {});
    Reversal takeEdits();
    void addStep(Reversal reversal);
    /// Carries out a step of the history, and puts its opposite in its place. False if it does not fit.
    bool reverse(std::size_t step);
    void forgetStep(std::size_t step);
    void noteMoved(const PieceChange& change);
    void write(std::span<const PieceChange> changes);

    Layout m_layout;
    std::vector<PieceState> m_first;
    double m_seconds;
    TableFilter m_filter;
    std::set<PieceId> m_selection;
    std::optional<Hand> m_hand;
    int m_handVersion = 0;
    int m_version = 0;
    MoveHistory m_history;
    std::map<PieceId, PieceState> m_beforeMove;
    std::vector<Rect> m_damage;
    std::vector<PieceChange> m_unsaved;
    bool m_shared = false;
    std::map<PieceId, PieceState> m_ownMoves;
};

} // namespace tumblegrid::inline puzzle
