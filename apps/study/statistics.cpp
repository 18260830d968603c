#include "study/statistics.hpp"

#include <boost/math/distributions/students_t.hpp>

#include <numeric>

namespace tumblegrid {

PairedDifference pairedDifference(std::span<const double> left, std::span<const double> right) {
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
    result.margin = quantile(boost::math::students_t(count - 1), 0.975) * std::sqrt(squares / (count - 1) / count);
    return result;
}

} // namespace tumblegrid
