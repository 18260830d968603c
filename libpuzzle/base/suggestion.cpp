#include "libpuzzle/base/suggestion.hpp"

#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <vector>

namespace tumblegrid::inline puzzle {
namespace {

/// The fewest letters to add, drop, change or swap with a neighbour.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i)
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[a.size()][b.size()];
}

} // namespace

std::string suggestion(std::string_view typed, std::span<const std::string_view> names,
                       std::string_view prefix) {
    constexpr std::size_t longestName = 32;
    if (typed.size() > longestName)
        return {};
    std::string_view best;
    std::size_t bestDistance = typed.size() / 3 + 2;
    for (const std::string_view name : names) {
        const bool begun = typed.size() >= 3 && name.starts_with(typed);
        const std::size_t distance = begun ? 1 : editDistance(typed, name);
        if (distance < bestDistance) {
            best = name;
            bestDistance = distance;
        }
    }
    return best.empty() ? "" : tr("; did you mean '{}{}'?", prefix, best);
}

std::string alternatives(std::span<const std::string_view> names) {
    std::string text;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index > 0)
            text += index + 1 == names.size() ? " or " : ", ";
        text += names[index];
    }
    return text;
}

} // namespace tumblegrid::inline puzzle
