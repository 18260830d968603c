#include "libgrid/practice/drill.hpp"

#include "assets/assets.hpp"
#include "libgrid/board/block_files.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid::inline grid {
namespace {

std::vector<Body> pictureIn(const nlohmann::json& object, const char* key, const Rules& rules) {
    std::string rows;
    for (const std::string& row : object.value(key, std::vector<std::string>{}))
        rows += row + '\n';
    return parseField(rows, key, rules.width, rules.height);
}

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

/// Loads a drill. The number at the start of a file's name only sets the order.
Drill drillOf(const std::string& file) {
    const auto json = nlohmann::json::parse(assets::find("drills/" + file + ".json").value());
    GameSetup game{.rules =
                       RulesChoice{.ruleset = Ruleset::Modern, .falls = false, .locksAlone = false}.rules(),
                   .shapes = standardShapes(),
                   .goal = Goal::Practice,
                   .handling = Handling::of(Ruleset::Modern),
                   .queue = json.at("queue"),
                   .queueEnds = true};
    game.rules.hold = json.value("hold", false);
    game.field = pictureIn(json, "field", game.rules);
    game.maxPieces = json.value("pieces", static_cast<int>(game.queue.size()));
    BoardChoice board = parseBoardChoice(json.value("board", "grid"));
    board.control = Steering::Steps;
    return {.name = file.substr(file.find('-') + 1),
            .group = json.at("group"),
            .title = json.at("title"),
            .about = json.at("about"),
            .setup = {.game = game, .sides = {{board}}},
            .aim = aimOf(json.at("goal"), game.rules),
            .solution = json.at("solution")};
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

} // namespace tumblegrid::inline grid
