#include "libgrid/report/statistics.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

// Boost.Math has this quantile, but its initialisers run at every start and abort the program under Valgrind.
namespace tumblegrid::inline grid {
namespace {

/// Half of the 5% that is promised, since Student's t is too bold for a few figures that are not normally
/// distributed.
constexpr double falseClears = 0.025;

/// The chance that Student's t is no further from zero than sqrt(freedom) * tan(angle). For whole degrees
/// of freedom that is a finite series.
double chanceWithin(double angle, int freedom) {
    const bool odd = freedom % 2 == 1;
    const double cosine = std::cos(angle);
    double term = odd ? cosine : 1;
    double sum = 0;
    for (int power = odd ? 1 : 0; power <= freedom - 2; power += 2) {
        sum += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return odd ? (angle + std::sin(angle) * sum) * 2 / std::numbers::pi : std::sin(angle) * sum;
}

} // namespace

double criticalT(int freedom, double confidence) {
    double low = 0;
    double high = std::numbers::pi / 2;
    for (int halving = 0; halving < 50; ++halving) {
        const double middle = (low + high) / 2;
        (chanceWithin(middle, freedom) < confidence ? low : high) = middle;
    }
    return std::sqrt(freedom) * std::tan(low);
}

PairedDifference pairedDifference(std::span<const double> left, std::span<const double> right, int measures) {
    if (left.empty())
        return {};
    const auto count = static_cast<double>(left.size());
    PairedDifference result{.leftMean = std::accumulate(left.begin(), left.end(), 0.0) / count,
                            .rightMean = std::accumulate(right.begin(), right.end(), 0.0) / count};
    result.difference = result.rightMean - result.leftMean;
    if (left.size() < 2)
        return result;
    double squares = 0;
    for (std::size_t i = 0; i < left.size(); ++i)
        squares += std::pow(right[i] - left[i] - result.difference, 2);
    const int freedom = static_cast<int>(left.size()) - 1;
    const double standardError = std::sqrt(squares / freedom / count);
    result.margin = criticalT(freedom) * standardError;
    result.clear =
        count >= fewestClearPairs &&
        std::abs(result.difference) > criticalT(freedom, 1 - falseClears / measures) * standardError;
    return result;
}

} // namespace tumblegrid::inline grid
