#pragma once

#include "libphysics/benchmark/trial.hpp"

/// How well a backend simulates. docs/engines.md gives the methods. Sleep is off in all of them, and each
/// repeats exactly on one build.
namespace tumblegrid::physics {

/// Of a dynamic body with any other, in cells.
double deepestOverlap(const World& world);

/// In cells.
struct PileQuality {
    double pouringOverlap = 0; ///< The deepest in the 10 s that it has to settle.
    double creep = 0;          ///< The furthest that a corner of a piece moves in the 60 s after those.
    double restingOverlap = 0; ///< The deepest at their end.
};
PileQuality pileQuality(const Subject& subject);

inline constexpr int tallestStackTried = 63;
/// In boxes.
int tallestStack(const Subject& subject);

/// The widest gap that opens in a joint of a swinging chain, in cells.
double jointStretch(const Subject& subject);

/// The percentage of its energy that a pendulum gains. A loss is negative.
double energyDrift(const Subject& subject);

} // namespace tumblegrid::physics
