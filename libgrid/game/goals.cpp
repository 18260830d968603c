#include "libgrid/game/goals.hpp"

#include "libgrid/game/garbage.hpp"
#include "libpuzzle/base/tick_clock.hpp"

#include <vector>

namespace tumblegrid::inline grid {
namespace {

const std::vector<GoalRules>& goalTable() {
    using enum GoalRules::Record;
    // clang-format off
    static const std::vector<GoalRules> table{
        {.choice = {"marathon", "Marathon", "Faster every ten rows. Endless by classic rules; 150 rows by modern ones."},
         .rows = [](const Rules& rules) { return rules.marathonRows; }},
        {.choice = {"sprint", "Sprint", "Clear the rows as fast as you can."},
         .record = Time, .rows = [](const Rules&) { return 40; }, .lengths = {20, 40, 100, 1000}, .steady = true, .splits = true},
        {.choice = {"ultra", "Ultra", "Score all you can in two minutes."},
         .ticks = 120 * ticksPerSecond, .won = "Time is up"},
        {.choice = {"dig", "Dig", "Dig through the garbage rows as fast as you can."},
         .record = Time, .rows = garbageRowsShown, .lengths = {10, 18, 100}, .digs = true},
        {.choice = {"practice", "Practice", "No speed-up, and undo. On the grid: hints from the bot, and a count of finesse faults."},
         .record = None, .practice = true},
        {.choice = {"tower", "Tower", "No walls, a narrow base and three lives. A ladder of stages with medals, and an endless climb."},
         .record = Time, .staged = true, .won = "It stands!", .lost = "Out of lives"},
        {.choice = {"survival", "Survival", "Garbage rises, ever faster. Last as long as you can."},
         .record = Endurance, .rises = true, .lost = "Buried"}};
    // clang-format on
    return table;
}

} // namespace

const GoalRules& rulesOf(Goal goal) {
    return goalTable()[static_cast<std::size_t>(goal)];
}

const Names<Goal>& goalNames() {
    static const Names<Goal> names = [] {
        Names<Goal> all{"goal"};
        for (const GoalRules& goal : goalTable())
            all.choices.push_back(goal.choice);
        return all;
    }();
    return names;
}

} // namespace tumblegrid::inline grid
