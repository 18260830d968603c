#include "libgrid/board/tower_kinds.hpp"

#include <fmt/format.h>

#include <array>
#include <cstddef>

namespace tumblegrid::inline grid {

const TowerKindRules& rulesOf(TowerKind kind) {
    using T = TowerView;
    // clang-format off
    static constexpr std::array<TowerKindRules, 4> table{{
        // Race
        {.hasLine = true,
         .winDemand = "reach {}", .medalDemand = "within {}", .featDemand = "in {} pieces",
         .summary = [](const T& tower) { return fmt::format("{:.1f} of {:.1f} cells", tower.top, tower.finishLine); }},
        // Survive
        {.hasQuota = true, .progress = &T::landed, .result = &T::lives, .tieBreak = &T::landed,
         .resultOfOne = "{} life", .resultOfMany = "{} lives", .winDemand = "last {} pieces", .medalDemand = "keep {} lives", .featDemand = "and reach {}",
         .summary = [](const T& tower) { return fmt::format("{} of {} pieces", tower.landed, tower.quota); }},
        // Fit
        {.hasLine = true, .hasQuota = true, .progress = &T::fitted, .result = &T::fitted,
         .resultOfOne = "{} piece", .resultOfMany = "{} pieces", .winDemand = "fit {} pieces", .medalDemand = "fit {} pieces",
         .summary = [](const T& tower) { return fmt::format("fitted {} pieces, of {} needed", tower.fitted, tower.quota); }},
        // Climb
        {.result = &T::reached,
         .resultOfOne = "{} high", .resultOfMany = "{} high",
         .summary = [](const T& tower) { return fmt::format("reached {} cells", tower.reached); }}}};
    // clang-format on
    return table[static_cast<std::size_t>(kind)];
}

} // namespace tumblegrid::inline grid
