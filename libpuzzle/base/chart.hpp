#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline puzzle {

/// A chart's axis, from zero up to a round number.
struct ChartAxis {
    double step = 1; ///< 1, 2 or 5 times a power of ten.
    int steps = 1;

    /// The finest axis that reaches `highest` in at most `maxSteps` steps, each of at least `finestStep`.
    static ChartAxis reaching(double highest, int maxSteps, double finestStep = 0);

    double top() const { return step * steps; }
};

/// A line chart as plain data, to be drawn in the window or as SVG. The horizontal axis counts from 1.
struct Chart {
    std::string title;
    std::string across;                      ///< What the horizontal axis counts.
    std::vector<std::vector<double>> series; ///< One, or the left side's and the right side's.
    /// Formats a value. If this is empty, values are plain numbers.
    std::function<std::string(double)> label;
    std::optional<std::size_t> marked; ///< The index of a point of the first series to draw a ring round.

    double highest() const;
    std::size_t longest() const;
};

} // namespace tumblegrid::inline puzzle
