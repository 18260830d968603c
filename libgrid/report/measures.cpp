#include "libgrid/report/measures.hpp"

#include "libpuzzle/base/overloaded.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>

namespace tumblegrid::inline grid {

std::string withOneDecimal(double value) {
    return fmt::format("{:.1f}", value);
}

std::string withTwoDecimals(double value) {
    return fmt::format("{:.2f}", value);
}

double Measure::number(const GameFacts& game) const {
    return std::visit([](auto value) { return static_cast<double>(value); }, of(game));
}

Figure Measure::figure(const GameFacts& game) const {
    return {tr(label), std::visit(Overloaded{[](std::int64_t count) { return formatCount(count); },
                                             [this](double value) { return format(value); }},
                                  of(game))};
}

std::vector<Figure> figuresOf(Measures measures, const GameFacts& game) {
    std::vector<Figure> figures;
    for (const Measure& each : measures)
        if (each.applies(game))
            figures.push_back(each.figure(game));
    return figures;
}

} // namespace tumblegrid::inline grid
