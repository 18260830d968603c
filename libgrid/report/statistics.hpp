#pragma once

#include <optional>
#include <span>

namespace tumblegrid::inline grid {

/// The comparison of two series that were measured on the same seeds.
struct PairedDifference {
    double leftMean = 0;
    double rightMean = 0;
    double difference = 0; ///< Right minus left.
    /// Half the width of the difference's 95% interval. Needs at least two pairs.
    std::optional<double> margin;
    /// Whether chance cannot explain the difference, allowing for the other measures that are compared on the
    /// same games. A clear difference always lies beyond its margin.
    bool clear = false;
};

/// Fewer pairs than this all lean the same way by chance more than one time in twenty. Their spread may then
/// be zero, and so their margin too.
inline constexpr int fewestClearPairs = 6;

/// The t that this share of Student's distribution lies within, for one degree of freedom or more.
double criticalT(int freedom, double confidence = 0.95);

/// Compares two series by Student's t on the pairs' differences. The series must be equally long; empty ones
/// give zeros. `measures` is how many such comparisons share the 5% chance of a false `clear` (Bonferroni's
/// correction).
PairedDifference pairedDifference(std::span<const double> left, std::span<const double> right,
                                  int measures = 1);

} // namespace tumblegrid::inline grid
