#pragma once

#include "libgrid/bot/skyline.hpp"

namespace tumblegrid::inline grid {

/// What each fault of a landing costs. Lengths and areas are in cells.
struct SkylineWeights {
    double gap = 0;
    double crevice = 0;
    double height = 0;
    double roughness = 0;
    /// Charged for a margin below `safeMargin`, and again for each cell by which it falls short.
    double tipping = 0;
    double safeMargin = 0;
    double overhang = 0;
    double lopsidedness = 0; ///< For the square of how far the pile's centre of mass is from the base's.
    double offLattice = 0;
    double rowCut = 0;    ///< A reward, for each row that the piece covers well enough to clear.
    double peak = 0;      ///< For the square of the height.
    double strain = 0;    ///< See Statics.
    double nextPiece = 1; ///< The share of the next piece's cost that counts, when it looks ahead.
    /// A gap deeper than this counts only as overhang; otherwise a tower could never widen again.
    double deep = -Skyline::abyss;
};

/// A pile with no gaps drops straight down when a row is cut from it, and stays on the lattice. One with
/// gaps tilts, and never packs as well again. So gaps cost far more than the area that they waste.
inline constexpr SkylineWeights wellWeights{
    .gap = 8, .crevice = 3, .height = 1, .roughness = 0.5, .tipping = 4, .offLattice = 1.5};
/// With garbage coming, a low pile matters too, and it will have moved before the next piece lands.
inline constexpr SkylineWeights versusWeights{.gap = 12,
                                              .crevice = 4,
                                              .height = 1,
                                              .roughness = 1.5,
                                              .tipping = 4,
                                              .offLattice = 1.5,
                                              .rowCut = 8,
                                              .peak = 0.25,
                                              .nextPiece = 0.5};
inline constexpr SkylineWeights towerWeights{.gap = 6,
                                             .crevice = 3,
                                             .height = 2.5,
                                             .roughness = 0.6,
                                             .tipping = 30,
                                             .safeMargin = 0.2,
                                             .overhang = 7,
                                             .lopsidedness = 5,
                                             .strain = 30,
                                             .deep = 2.5};

} // namespace tumblegrid::inline grid
