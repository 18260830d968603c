#include "libgrid/bot/power_choice.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

bool lastPieceFalls(const BoardView& view) {
    constexpr double fallingSpeed = 4;
    if (view.pile.empty())
        return false;
    const auto motion = std::ranges::find(view.motion, view.pile.back().id, &Motion::id);
    return motion != view.motion.end() && motion->velocity.y < -fallingSpeed;
}

bool isNeeded(Power power, const BoardView& view) {
    constexpr int gapsWorthAShake = 3;
    // The slit that a slice leaves is no gap, since it is about to close.
    const auto moves = [](const Motion& motion) { return length(motion.velocity) > 0.1; };
    if (power == Power::Shake)
        return view.phase == Phase::Falling && view.occupancy.gaps() >= gapsWorthAShake &&
               std::ranges::none_of(view.motion, moves);
    const TowerPowers& now = view.tower->powers;
    if (power == Power::Glue)
        return now.hostile == Power::Ice || now.hostile == Power::Giant;
    return power == Power::Brace ? now.gustLeft > 0 : lastPieceFalls(view);
}

} // namespace

std::optional<Action> powerActionFor(PowerSkill skill, const Situation& situation, const BoardView& view) {
    if (skill == PowerSkill::None || !situation.power)
        return std::nullopt;
    const Power power = *situation.power;
    if (skill == PowerSkill::Timely && isNeeded(power, view))
        return Action::Power;

    const bool nextIsNear = view.tower && view.tower->reached % cellsPerPower >= cellsPerPower / 2;
    if (view.phase != Phase::Falling || (skill == PowerSkill::Timely && !nextIsNear))
        return std::nullopt;
    if (situation.canThrow)
        return Action::Throw;
    // Taking back a piece that stands is a loss.
    return power != Power::TakeBack || lastPieceFalls(view) ? std::optional(Action::Power) : std::nullopt;
}

} // namespace tumblegrid::inline grid
