#include "libgrid/board/powers.hpp"

#include <algorithm>
#include <array>

namespace tumblegrid::inline grid {
namespace {

const std::array<PowerRules, powerCount>& powerTable() {
    // clang-format off
    static const std::array<PowerRules, powerCount> table{{
        {{"glue", "Glue", "The piece sticks to what it lands on"}, Power::Ice},
        {{"stone", "Stone", "The last piece turns to stone, where it is"}, Power::Giant},
        {{"brace", "Brace", "Bars join the highest pieces"}, Power::Gust},
        {{"take-back", "Take back", "The last piece vanishes, and costs no life"}, Power::Balloon},
        {{"ice", "Ice", "The next piece skids the way you last moved it"}},
        {{"giant", "Giant", "The next piece is twice the size: lay it flat"}},
        {{"gust", "Gust", "Wind is coming: keep the top low and wide"}},
        {{"balloon", "Balloons", "The next piece floats: each turn pops one"}},
        {{"shake", "Shake", "Pieces over gaps crack, and the pile settles"}}}};
    // clang-format on
    return table;
}

} // namespace

const PowerRules& rulesOf(Power power) {
    return powerTable()[static_cast<std::size_t>(power)];
}

bool isHostile(Power power) {
    return std::ranges::count(powerTable(), power, &PowerRules::thrown) > 0;
}

} // namespace tumblegrid::inline grid
