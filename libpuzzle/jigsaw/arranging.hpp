#pragma once

#include "libpuzzle/base/random.hpp"
#include "libpuzzle/jigsaw/likeness.hpp"

#include <cstdint>
#include <span>
#include <vector>

// Ways to lay out many single pieces at once. Each function returns the changes without applying them. Pieces
// keep clear of the frame and of the other pieces on the table, for as long as the table has room.

namespace tumblegrid::inline puzzle {

/// A puzzle with at most this many pieces is for a child: its table is as small as possible, and it needs few
/// tools.
inline constexpr int fewPieces = 30;

/// A new puzzle: the size of its table, and where its pieces are dealt.
struct Deal {
    Rect table;
    std::vector<PieceState> states;
};

Deal dealPieces(const Cut& cut, bool rotate, std::uint64_t seed, TurnStep step = TurnStep::Quarter);

/// Scatters some of the pieces again, as in a new deal.
std::vector<PieceChange> scatterPieces(const Layout& layout, std::span<const PieceId> pieces, Random& random);

struct TidyRequest {
    std::vector<PieceId> pieces;
    Vec2 around; ///< The rows are placed as near to this point as possible.
    /// By piece id, to put similar pieces together. If empty, the pieces keep their order.
    std::span<const Traits> traits;
    /// Hidden pieces stay in place, and are covered only if there is no other room.
    std::vector<PieceId> hidden;
};

/// Lays the pieces out on the table in neat rows.
std::vector<PieceChange> tidyPieces(const Layout& layout, const TidyRequest& request);

/// Brings groups together in a block, in their order. `anchor` is one of them, and stays where it is. The
/// block is for a hand, so it keeps clear of nothing.
std::vector<PieceChange> gatherGroups(const Layout& layout, std::span<const PieceId> groups, PieceId anchor);

/// Sorts pieces by where they lie on the table, row by row. Sorting by id would give the solution away.
void putInReadingOrder(const Layout& layout, std::span<PieceId> pieces);

} // namespace tumblegrid::inline puzzle
