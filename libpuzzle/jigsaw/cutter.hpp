#pragma once

#include "libpuzzle/jigsaw/cut_plan.hpp"

#include <cstdint>

namespace tumblegrid::inline puzzle {

inline constexpr int minPieces = 4;
inline constexpr int maxPieces = 10'000;

enum class CutStyle { Classic, Squares, Tetromino, Hexagons, Irregular };

struct CutSettings {
    int width = 0; ///< The picture's size, in pixels.
    int height = 0;
    int pieces = 100; ///< A target: the cut has the nearest count that keeps its cells nearly square.
    CutStyle style = CutStyle::Classic;
    std::uint64_t seed = 0;
    double tabSize = 1; ///< A multiple of the usual size. A tab that would not fit is shrunk.

    bool operator==(const CutSettings&) const = default;
};

/// The most pieces that a picture has enough pixels for. It may be under `minPieces`.
int piecesThatFit(int width, int height);

/// Plans a cut. If the picture is too small, throws an InputError that says how many pieces fit.
CutPlan planCut(const CutSettings& settings);

} // namespace tumblegrid::inline puzzle
