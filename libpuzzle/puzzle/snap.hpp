#pragma once

#include <limits>
#include <optional>
#include <ranges>

namespace tumblegrid::inline puzzle {

inline constexpr double anyDistance = std::numeric_limits<double>::infinity();

/// Snap-to-place: returns the nearest target that is within `radius` and valid, or the first of several
/// equally near. `distanceTo(target)` may use any unit. `isValid(target)` may be costly, so it is called only
/// for a target that would otherwise be the best so far.
template <std::ranges::range Targets, class Distance, class Validity>
auto snap(const Targets& targets, double radius, Distance distanceTo, Validity isValid) {
    std::optional<std::ranges::range_value_t<Targets>> best;
    for (const auto& target : targets) {
        const double away = distanceTo(target);
        if ((best ? away < radius : away <= radius) && isValid(target)) {
            best = target;
            radius = away;
        }
    }
    return best;
}

} // namespace tumblegrid::inline puzzle
