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
};

/// The t that 95% of Student's distribution lies within, for one degree of freedom or more.
double criticalT(int freedom);

/// Compares two series by Student's t on the pairs' differences. The series must be equally long; empty ones
/// give zeros.
PairedDifference pairedDifference(std::span<const double> left, std::span<const double> right);

} // namespace tumblegrid::inline grid
