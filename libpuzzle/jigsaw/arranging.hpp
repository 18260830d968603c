#pragma once

#include "libpuzzle/base/random.hpp"
#include "libpuzzle/jigsaw/layout.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

// Ways to lay out many single pieces at once. Each only proposes changes. Pieces keep clear of the frame
// and of the other pieces in their tray, for as long as the table has room.

namespace tumblegrid::inline puzzle {

/// A new puzzle: the size of its table, and its pieces after the grid shuffle.
struct Deal {
    Rect table;
    std::vector<PieceState> states;
};

Deal dealPieces(const Cut& cut, bool rotate, std::uint64_t seed);

/// The grid shuffle again, for some pieces of one tray.
std::vector<PieceChange> scatterPieces(const Layout& layout, std::span<const PieceId> pieces, Random& random);

/// Neat rows in `tray`, as near as can be to `around`.
std::vector<PieceChange> tidyPieces(const Layout& layout, std::span<const PieceId> pieces, int tray,
                                    Vec2 around);

/// Red, green and blue, from 0 to 255.
using PieceColour = std::array<double, 3>;

/// Neat rows too, with like colours together. `colours` has one for every piece of the cut.
std::vector<PieceChange> sortPieces(const Layout& layout, std::span<const PieceId> pieces, int tray,
                                    Vec2 around, std::span<const PieceColour> colours);

} // namespace tumblegrid::inline puzzle
