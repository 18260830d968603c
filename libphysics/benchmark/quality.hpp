#pragma once

#include "libphysics/benchmark/trial.hpp"

/// Measures of how well a backend simulates. docs/reference/engines.md gives the methods. Sleep is off in all
/// of them, and each repeats exactly on one build.
namespace tumblegrid::physics {

/// Returns the deepest overlap of a dynamic body with any other body, in cells.
double deepestOverlap(const World& world);

/// How well a pile of pieces settles. All three figures are in cells.
struct PileQuality {
    double pouringOverlap = 0; ///< The deepest overlap in the 10 s that the pile has to settle.
    double creep = 0;          ///< The furthest that a corner of a piece moves in the next 60 s.
    double restingOverlap = 0; ///< The deepest overlap after those 60 s.
};
PileQuality pileQuality(const Subject& subject);

inline constexpr int tallestStackTried = 63;
/// Returns the number of boxes in the tallest stack that stands for 10 s.
int tallestStack(const Subject& subject);

/// The widest gap that opens in a joint of a swinging chain, in cells.
double jointStretch(const Subject& subject);

/// The percentage of its energy that a pendulum gains. A loss is negative.
double energyDrift(const Subject& subject);

} // namespace tumblegrid::physics
