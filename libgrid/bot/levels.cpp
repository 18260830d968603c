#include "libgrid/bot/levels.hpp"

#include "libgrid/board/moves.hpp"
#include "libgrid/bot/route.hpp"

#include <algorithm>
#include <array>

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

} // namespace

// `tests/benchmarks/run versus` checks that the levels rise on every board, and are as strong on one as on
// another.
// - Much of a snap piece's time goes on settling, so the top levels need a far higher pace to gain any.
// - A snap pile falls into its own gaps, which forgives mistakes, so the first levels make more there.
// - Between two free piles pace decides almost nothing. Each level fumbles about a third less instead.
const BotLevel& botLevel(int level) {
    // clang-format off
    static const std::array<BotLevel, botLevels> levels{{
        {0.55, 0.55, 0.5,  {.nodes = 40, .previews = 0, .spins = false},  false, 550, 330, 900, 900},
        {0.62, 0.62, 0.5,  {.nodes = 40, .previews = 0, .spins = false},  false, 150, 80,  55,  390},
        {0.76, 0.62, 0.57, {.nodes = 150, .previews = 1, .spins = false}, false, 60,  30,  50,  245},
        {0.9,  0.67, 0.7,  {.nodes = 300, .previews = 1, .spins = false}, true,  40,  20,  12,  160},
        {1.13, 0.74, 0.83, {.nodes = 600, .previews = 2, .spins = false}, true,  25,  12,  5,   104},
        {1.4,  0.88, 1,    {.nodes = 1'200, .previews = 3},               true,  15,  8,   0,   66},
        {1.7,  1.05, 1.2,  {.nodes = 2'500, .previews = 4},               true,  10,  4,   0,   39},
        {2.1,  1.4,  1.4,  {.nodes = 6'000},                              true,  5,   2,   0,   21},
        {2.45, 2.2,  1.7,  {.nodes = 20'000},                             true,  0,   0,   0,   8},
        {3,    3,    2,    {.nodes = maxNodes},                           true,  0,   0,   0,   0}}};
    // clang-format on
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
