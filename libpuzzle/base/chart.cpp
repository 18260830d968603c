#include "libpuzzle/base/chart.hpp"

#include <algorithm>
#include <cmath>

namespace tumblegrid::inline puzzle {

ChartAxis ChartAxis::reaching(double highest, int maxSteps, double finestStep) {
    if (highest <= 0)
        return {};
    const double rough = std::max(highest / maxSteps, finestStep);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    return {step, static_cast<int>(std::ceil(highest / step))};
}

double Chart::highest() const {
    double most = 0;
    for (const std::vector<double>& values : series)
        for (const double value : values)
            most = std::max(most, value);
    return most;
}

std::size_t Chart::longest() const {
    std::size_t most = 0;
    for (const std::vector<double>& values : series)
        most = std::max(most, values.size());
    return most;
}

} // namespace tumblegrid::inline puzzle
