#include "libgrid/bot/levels.hpp"

#include "libgrid/board/moves.hpp"
#include "libgrid/bot/route.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tumblegrid::inline grid {
namespace {

/// The same piece, dropped one column to the side.
std::optional<Plan> slipped(const Position& position, Plan plan, int direction) {
    const Shape& shape = *findShape(position.shapes, plan.letter);
    const auto fits = [&](Placement at) { return position.field.fits(shape, at); };
    const Placement high{{plan.landing.box.x + direction, position.field.stackHeight()}, plan.landing.turns};
    if (!fits(high))
        return std::nullopt;
    plan.landing = slid(high, oneDown, fits);
    plan.spin = Spin::None;
    const Placement from = plan.hold || !position.at ? position.rules.spawn(shape) : *position.at;
    return findRoute(position.rules, position.field, shape, from, plan.landing) ? std::optional(plan)
                                                                                : std::nullopt;
}

std::array<BotLevel, botLevels> makeLevels() {
    // clang-format off
    std::array<BotLevel, botLevels> levels{{
        {0.55, {.nodes = 40, .previews = 0, .spins = false}, false, 550, 330},
        {0.62, {.nodes = 40, .previews = 0, .spins = false}, false, 150, 80},
        {0.75, {.nodes = 150, .previews = 1, .spins = false}, false, 70, 40},
        {0.9, {.nodes = 300, .previews = 1, .spins = false}, true, 40, 20},
        {1.2, {.nodes = 600, .previews = 2, .spins = false}, true, 25, 12},
        {1.4, {.nodes = 1'200, .previews = 3}, true, 15, 8},
        {1.7, {.nodes = 2'500, .previews = 4}, true, 10, 4},
        {2.1, {.nodes = 6'000}, true, 5, 2},
        {2.5, {.nodes = 20'000}, true, 0, 0},
        {3, {.nodes = maxNodes}}}};
    // clang-format on

    // `tests/benchmarks/run versus` checks that these make a level as strong on physics as on the grid.
    int clumsiness = 680;
    for (int number = 1; number <= botLevels; ++number) {
        BotLevel& level = levels[number - 1];
        const int above = std::max(0, number - lastEvenLevel);
        const auto paceOf = [&](double pace) {
            return std::min(level.piecesPerSecond, std::round(100 * pace) / 100);
        };
        // A snap pile falls into its own gaps, which forgives the more, the more mistakes there are.
        level.snapSlips = level.slips * level.slips / 120;
        // Much of a snap piece's time goes on settling, so the top levels need a far higher pace to gain any.
        // A free pile is never still, and haste only makes a mess of it.
        level.snapPace = paceOf(1 / (1.61 - 0.186 * above));
        level.freePace = paceOf(0.586 * std::pow(1.19, above));
        // Two free piles that are never fumbled last about equally long, so only the last level has none.
        level.fumbles = clumsiness + 13 * (botLevels - number);
        clumsiness = clumsiness * 35 / 100;
    }
    return levels;
}

} // namespace

const BotLevel& botLevel(int level) {
    static const std::array<BotLevel, botLevels> levels = makeLevels();
    return levels.at(level - 1);
}

std::vector<Plan> choosePlans(AttackSearch& attackSearch, const Position& position, const BotLevel& level,
                              Random& random, const std::function<bool(const Plan&)>& safe) {
    Position seen = position;
    seen.canHold = position.canHold && level.holds;
    seen.rules.hold = position.rules.hold && level.holds;
    std::vector<Plan> plans = attackSearch.rank(seen, level.limits);
    if (safe && std::ranges::any_of(plans, safe))
        std::erase_if(plans, std::not_fn(safe));
    if (plans.size() > 1 && happens(level.lapses, random))
        std::swap(plans[0], plans[1 + random.below(std::min(3, static_cast<int>(plans.size()) - 1))]);
    if (!plans.empty() && happens(level.slips, random))
        if (const std::optional<Plan> slip = slipped(position, plans.front(), 2 * random.below(2) - 1))
            plans.insert(plans.begin(), *slip);
    return plans;
}

} // namespace tumblegrid::inline grid
