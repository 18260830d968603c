#pragma once

#include "libpuzzle/base/random.hpp"
#include "libpuzzle/jigsaw/likeness.hpp"

#include <cstdint>
#include <span>
#include <vector>

// Ways to lay out many single pieces at once. Each only proposes changes. Pieces keep clear of the frame
// and of the other pieces on the table, for as long as the table has room.

namespace tumblegrid::inline puzzle {

/// A puzzle with no more pieces than this is a child's: its table is as tight as can be, and needs few tools.
inline constexpr int fewPieces = 30;

/// A new puzzle: the size of its table, and where its pieces are dealt.
struct Deal {
    Rect table;
    std::vector<PieceState> states;
};

Deal dealPieces(const Cut& cut, bool rotate, std::uint64_t seed);

/// The deal again, for some of the pieces.
std::vector<PieceChange> scatterPieces(const Layout& layout, std::span<const PieceId> pieces, Random& random);

struct TidyOrder {
    std::vector<PieceId> pieces;
    Vec2 around;                    ///< The rows are as near to it as can be.
    std::span<const Traits> traits; ///< By id, to put like pieces together. With none, they keep their order.
    std::vector<PieceId> hidden;    ///< These stay, and are covered only if there is no other room.
};

/// Neat rows on the table.
std::vector<PieceChange> tidyPieces(const Layout& layout, const TidyOrder& order);

/// As they lie on the table, row by row. The order of their ids would give the solution away.
void putInReadingOrder(const Layout& layout, std::span<PieceId> pieces);

} // namespace tumblegrid::inline puzzle
