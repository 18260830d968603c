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

/// Chooses which loose pieces are shown. Placed pieces are always shown, and pieces in a tray never are.
struct TableFilter {
    bool edgesOnly = false; ///< Hides single pieces that have no straight side.

    bool operator==(const TableFilter&) const = default;
};

enum class DropResult { Lay, Joined, Placed, Solved };

/// A jigsaw in play: every move that a player can make. Points are in table units.
///
/// The "hand" is the set of pieces being dragged. They keep their states until they are dropped; only
/// `carriedBy` changes. So a drag costs the same for one piece as for a thousand. Any other move first puts
/// the hand's pieces back.
class Table {
public:
    /// The cut must outlive the table. `first` is the deal that a restart returns to, and `now` holds the
    /// states from which play continues. Throws InputError if either is not valid.
    Table(const Cut& cut, Deal first, std::vector<PieceState> now, double seconds = 0);
    Table(const Cut& cut, const Deal& first) : Table(cut, first, first.states) {}

    const Layout& layout() const { return m_layout; }
    const Cut& cut() const { return m_layout.cut(); }
    bool isSolved() const { return m_layout.placedCount() == cut().count(); }

    /// The time played. The clock stops when the last piece is placed.
    double seconds() const { return m_seconds; }
    void passTime(double seconds) { m_seconds += isSolved() ? 0 : seconds; }

    TurnStep turnStep() const { return m_turnStep; }
    void setTurnStep(TurnStep step) { m_turnStep = step; }

    const TableFilter& filter() const { return m_filter; }

    void setFilter(const TableFilter& filter);
    bool isShown(PieceId piece) const;
    /// The topmost visible loose piece whose true outline contains the point.
    std::optional<PieceId> pieceAt(Vec2 point) const;
    /// Like pieceAt(), but a placed piece counts too.
    std::optional<PieceId> anyPieceAt(Vec2 point) const;
    /// The piece whose home a hint should show: one in the hand or the selection, or else a good one to place
    /// next, which may be in a tray. Returns nothing once the puzzle is solved.
    std::optional<PieceId> pieceToHint() const;

    /// The bounding box of the frame and all visible pieces.
    Rect workArea() const;
    /// Whether the table has edge pieces that are not yet all joined or placed.
    bool hasLooseEdges() const;
    /// Whether all the edge pieces are joined in one group.
    bool hasWholeBorder() const;
    /// Changes whenever a piece's state or the filter does.
    int version() const { return m_version; }

    // The selection is made of whole groups, all loose: either visible on the table, or in one tray.
    const std::set<PieceId>& selection() const { return m_selection; }
    /// The tray that the selection is in, or 0.
    int selectionTray() const { return m_selection.empty() ? 0 : m_layout.state(*m_selection.begin()).tray; }
    /// Selects or deselects a piece's group. Selecting in another place first clears the selection.
    void setSelected(PieceId piece, bool selected);
    /// Adds every group on the table that has a piece's grip in the area.
    void selectWithin(const Rect& area);
    void toggleSelected(PieceId piece);
    void clearSelection();

    /// Picks up the piece's group, or the whole selection if the piece is selected. The piece keeps its
    /// offset from the pointer, unless `centred` asks to centre it there. Tilted groups are straightened.
    /// A selection from a tray comes out as a block.
    void lift(PieceId piece, Vec2 pointer, bool centred = false);
    /// Picks up, as a block at the pointer, the `count` single pieces that are most like a piece, from the
    /// table and the trays. It goes by `traits` alone.
    void liftLike(PieceId piece, std::span<const Traits> traits, int count, Vec2 pointer);
    /// For a piece in a tray: selects it and `count` more of that tray that are most like it, and moves the
    /// selection to the tray's end.
    void selectLike(PieceId piece, std::span<const Traits> traits, int count);
    void carry(Vec2 pointer);
    /// Puts the hand's pieces on the table, even if they came from a tray. Snaps whatever is within
    /// `snapRadius` of its home or of a matching neighbour.
    DropResult drop(double snapRadius);
    void putBack();
    /// The pieces in the hand, in order of id.
    std::span<const PieceId> held() const;
    bool isHeld(PieceId piece) const { return std::ranges::binary_search(held(), piece); }
    Vec2 carriedBy() const { return m_hand ? m_hand->carriedBy : Vec2{}; }
    /// Changes whenever the hand picks up other pieces, or turns the ones that it holds.
    int handVersion() const { return m_handVersion; }
    /// Turns each group in the hand clockwise. The grabbed group turns about the pointer, and the others
    /// about their own centres.
    void turnHeld(int steps);

    /// One piece for each group in a tray, in the order in which they came or were sorted.
    std::vector<PieceId> groupsIn(int tray) const;
    /// Moves the pieces in the hand, or else the selection, to the end of a tray. Trays are numbered from 1.
    void sendToTray(int tray);
    /// Lays a tray's pieces on the table, or only those that are selected if any are, as near as can be to a
    /// point.
    void emptyTray(int tray, Vec2 around);
    /// Sorts a tray so that similar pieces come together. `traits` holds the traits of every piece, by id.
    void sortTray(int tray, std::span<const Traits> traits);
    /// Lays the selection's single pieces in rows or, with no selection, all visible single pieces. With
    /// `traits`, similar pieces come together.
    void tidy(std::span<const Traits> traits = {});
    /// The pieces that tidy() and reshuffle() act on.
    std::vector<PieceId> singlesToArrange() const;
    void reshuffle(Random& random);
    /// Starts again from the first deal or, with `newDeal`, from another.
    void restart(Random* newDeal = nullptr);
    /// Sets every piece to an earlier state, as one move. Returns false if the states do not fit this jigsaw.
    bool restore(std::span<const PieceState> states);

    /// The undo history. The oldest moves are dropped once there are 2,000, or once they take about 20 MB
    /// together.
    const MoveHistory& history() const { return m_history; }
    /// Sets a stored history, which need not be trusted: it is dropped at the first step that does not fit
    /// the table.
    void setHistory(MoveHistory history) { m_history = std::move(history); }
    bool canUndo() const { return m_history.done > 0; }
    bool canRedo() const { return m_history.done < m_history.steps.size(); }
    void undo();
    void redo();
    /// Counts the undos, redos and restores, which bring back what has been done before.
    int rewinds() const { return m_rewinds; }

    /// The number of joins made, between pieces or with the frame. A solved puzzle has as many joins as
    /// pieces.
    int joins() const;

    /// Moves a loose group that is not in the hand, but never off the table. This is for forces other than
    /// the player's: nothing snaps, and nothing is added to the undo history.
    void slideTo(PieceId piece, const PiecePose& pose);
    void slide(PieceId piece, Vec2 by) { slideTo(piece, m_layout.state(piece).at.moved(by)); }

    // For a table that other players share. See TableClient.
    void setShared(bool shared);
    /// The pieces that this player's finished moves have changed since the last call, in order of id.
    std::vector<PieceChange> takeOwnMoves();
    /// Applies another player's move, first taking any piece that it touches out of the hand. If `undoable`,
    /// the move becomes the latest in the history. If not, the pieces that it touches are removed from the
    /// history's moves.
    void adopt(std::span<const PieceChange> changes, bool undoable);
    void setAway(PieceId piece, bool away);
    void setSeconds(double seconds) { m_seconds = seconds; }
    Deal firstDeal() const { return {m_layout.table(), m_first}; }

    /// The areas to redraw, whose look has changed since the last call. Pieces in the hand do not count as
    /// being on the table.
    std::vector<Rect> takeDamage() { return std::exchange(m_damage, {}); }
    /// The pieces that finished moves have changed since the last call.
    std::vector<PieceChange> takeUnsaved() { return std::exchange(m_unsaved, {}); }

private:
    struct Hand {
        std::vector<PieceId> pieces;
        PieceId grabbed;
        Drag drag; ///< Tracks the offset from where the pieces lay.
        Vec2 pointer;
        Vec2 carriedBy;
    };

    std::vector<PieceId> groupsAmong(std::span<const PieceId> pieces) const;
    Vec2 centreOfArranging() const;
    /// Puts the groups in a tray, above all others and in this order.
    void stackIn(int tray, std::span<const PieceId> groups);
    bool isFilteredOut(PieceId piece) const;
    void pickUp(std::vector<PieceId> pieces, PieceId grabbed, Vec2 pointer, bool centred);
    void damage(std::span<const PieceId> pieces);

    /// A move is any number of edits and then `finishMove`.
    void edit(std::span<const PieceChange> changes);
    void finishMove(std::optional<double> secondsBefore = {});
    Reversal takeEdits();
    void addStep(Reversal reversal);
    /// Applies a step of the history, and replaces the step with its opposite. Returns false if the step does
    /// not fit the table.
    bool reverse(std::size_t step);
    void forgetStep(std::size_t step);
    void recordMove(const PieceChange& change);
    void write(std::span<const PieceChange> changes);

    Layout m_layout;
    std::vector<PieceState> m_first;
    double m_seconds;
    TurnStep m_turnStep = TurnStep::Quarter;
    TableFilter m_filter;
    std::set<PieceId> m_selection;
    std::optional<Hand> m_hand;
    int m_handVersion = 0;
    int m_version = 0;
    int m_rewinds = 0;
    MoveHistory m_history;
    std::map<PieceId, PieceState> m_beforeMove;
    std::vector<Rect> m_damage;
    std::vector<PieceChange> m_unsaved;
    bool m_shared = false;
    std::map<PieceId, PieceState> m_ownMoves;
};

} // namespace tumblegrid::inline puzzle
