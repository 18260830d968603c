#include "libgrid/practice/exercise.hpp"

#include "libgrid/board/block_files.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid::inline grid {

std::string exerciseName(std::string_view file) {
    return std::string(file.substr(file.find('-') + 1));
}

Exercise readExercise(std::string_view file, const nlohmann::json& json, RulesChoice rules) {
    rules.falls = rules.locksAlone = false;
    GameSetup game{.rules = rules.rules(),
                   .shapes = standardShapes(),
                   .goal = Goal::Practice,
                   .handling = Handling::of(Ruleset::Modern),
                   .queue = json.at("queue")};
    game.field = pictureIn(json, "field", game.rules);
    game.maxPieces = json.value("pieces", static_cast<int>(game.queue.size()));
    return {.name = exerciseName(file),
            .title = json.at("title"),
            .about = json.at("about"),
            .setup = {.game = game, .sides = {{boardIn(json, "board")}}},
            .solution = json.at("solution")};
}

BoardChoice boardIn(const nlohmann::json& object, const char* key) {
    BoardChoice board = parseBoardChoice(object.value(key, "grid"));
    board.control = Steering::Steps;
    return board;
}

std::vector<Body> pictureIn(const nlohmann::json& object, const char* key, const Rules& rules) {
    std::string rows;
    for (const std::string& row : object.value(key, std::vector<std::string>{}))
        rows += row + '\n';
    return parseField(rows, key, rules.width, rules.height);
}

} // namespace tumblegrid::inline grid
