#pragma once

#include "libpuzzle/base/spatial_index.hpp"
#include "libpuzzle/jigsaw/cut.hpp"
#include "libpuzzle/jigsaw/piece_state.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace tumblegrid::inline puzzle {

/// Where every piece lies, indexed by place and by group. It knows no rules of play.
class Layout {
public:
    /// The cut must outlive the layout. Throws InputError unless the states could have come from play.
    Layout(const Cut& cut, const Rect& table, std::vector<PieceState> states);

    const Cut& cut() const { return *m_cut; }
    const Rect& table() const { return m_table; }
    const std::vector<PieceState>& states() const { return m_states; }
    const PieceState& state(PieceId piece) const { return m_states[piece]; }
    int placedCount() const { return m_placedCount; }

    /// The pieces joined to this one, and itself. `apply` invalidates the list.
    const std::vector<PieceId>& groupOf(PieceId piece) const { return m_members[m_states[piece].group]; }
    /// Neither placed nor joined.
    bool isSingle(PieceId piece) const { return !m_states[piece].placed && groupOf(piece).size() == 1; }

    /// Whether another player holds the piece. Its state then says only where it last lay.
    bool isAway(PieceId piece) const { return m_away[piece]; }
    void setAway(PieceId piece, bool away) { m_away[piece] = away; }

    // These are in table coordinates.
    const Rect& bounds(PieceId piece) const { return m_index.box(piece); }
    Rect bounds(std::span<const PieceId> pieces) const;
    Vec2 grip(PieceId piece) const { return m_states[piece].at.toTable(m_cut->shape(piece).grip); }
    bool covers(PieceId piece, Vec2 point) const;
    /// The pieces whose bounds overlap the area, including pieces in trays.
    std::vector<PieceId> near(const Rect& area) const { return m_index.overlapping(area); }

    /// Whether `a` is drawn before `b`. Loose pieces always lie on top of placed ones.
    bool liesBelow(PieceId a, PieceId b) const;
    /// A layer above every piece, unless a file or a peer has used up the layers.
    int freeLayer() const { return std::min(m_topLayer + 1, highestLayer); }

    /// Whether the changes name each piece at most once, and leave states that could have come from play.
    bool allows(std::span<const PieceChange> changes) const;
    /// The changes must leave every group whole.
    void apply(std::span<const PieceChange> changes);

private:
    void addToIndex(PieceId piece);

    const Cut* m_cut;
    Rect m_table;
    std::vector<PieceState> m_states;
    std::vector<std::vector<PieceId>> m_members;
    std::vector<bool> m_away;
    SpatialIndex m_index;
    int m_placedCount = 0;
    int m_topLayer = 0;
};

} // namespace tumblegrid::inline puzzle
