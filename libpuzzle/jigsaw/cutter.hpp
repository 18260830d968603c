#pragma once

#include "libpuzzle/jigsaw/cut_plan.hpp"

#include <cstdint>

namespace tumblegrid::inline puzzle {

inline constexpr int minPieces = 4;
inline constexpr int maxPieces = 10'000;

enum class CutStyle { Classic, Squares, Tetromino, Hexagons, Irregular };

struct CutSettings {
    int width = 0; ///< Of the picture, in pixels.
    int height = 0;
    int pieces = 100; ///< The cut has the nearest count that keeps its cells near square.
    CutStyle style = CutStyle::Classic;
    std::uint64_t seed = 0;
    double tabSize = 1; ///< Times the usual size. A tab that would not fit is shrunk.

    bool operator==(const CutSettings&) const = default;
};

/// The most pieces that a picture has enough pixels for. It may be under `minPieces`.
int piecesThatFit(int width, int height);

/// Throws an InputError that says how many fit, if the picture is too small.
CutPlan planCut(const CutSettings& settings);

} // namespace tumblegrid::inline puzzle
