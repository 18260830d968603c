#include "libgrid/practice/drill.hpp"

#include "assets/assets.hpp"
#include "libgrid/board/block_files.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid::inline grid {
namespace {

Drill::Aim aimOf(const nlohmann::json& goal, const Rules& rules) {
    return {.shape = pictureIn(goal, "shape", rules),
            .spins = goal.value("spins", std::vector<int>{}),
            .mini = goal.value("mini", false),
            .rows = goal.value("rows", 0),
            .combo = goal.value("combo", 0),
            .chain = goal.value("chain", 0),
            .perfect = goal.value("perfect", false),
            .dig = goal.value("dig", false),
            .finesse = goal.value("finesse", false)};
}

Drill drillOf(const std::string& file) {
    const auto json = nlohmann::json::parse(assets::find("drills/" + file + ".json").value());
    Exercise exercise = readExercise(file, json, {.ruleset = Ruleset::Modern});
    GameSetup& game = exercise.setup.game;
    game.rules.hold = json.value("hold", false);
    game.queueEnds = true;
    return {exercise, json.at("group"), aimOf(json.at("goal"), game.rules)};
}

} // namespace

const std::vector<Drill>& allDrills() {
    static const std::vector<Drill> drills = [] {
        std::vector<Drill> all;
        for (const std::string& file : assets::list("drills"))
            all.push_back(drillOf(file));
        return all;
    }();
    return drills;
}

Drill blankDrill() {
    Drill drill;
    drill.setup.game = {
        .rules = RulesChoice{.ruleset = Ruleset::Modern, .falls = false, .locksAlone = false}.rules(),
        .shapes = standardShapes(),
        .goal = Goal::Practice,
        .handling = Handling::of(Ruleset::Modern),
        .queueEnds = true};
    return drill;
}

} // namespace tumblegrid::inline grid
