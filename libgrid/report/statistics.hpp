#pragma once

#include <optional>
#include <span>

namespace tumblegrid::inline grid {

/// Two series measured on the same seeds.
struct PairedDifference {
    double leftMean = 0;
    double rightMean = 0;
    double difference = 0;        ///< Right minus left.
    std::optional<double> margin; ///< Half the width of its 95% interval. It takes two pairs.
};

/// The t that 95% of Student's distribution lies within, for one degree of freedom or more.
double criticalT(int freedom);

/// By Student's t on the pairs' differences. The series are equally long; empty ones give zeros.
PairedDifference pairedDifference(std::span<const double> left, std::span<const double> right);

} // namespace tumblegrid::inline grid
