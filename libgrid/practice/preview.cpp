#include "libgrid/practice/preview.hpp"

#include "assets/assets.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace tumblegrid::inline grid {

Preview previewNamed(std::string_view name) {
    const auto json = nlohmann::json::parse(assets::find(fmt::format("previews/{}.json", name)).value());
    const bool tower = json.contains("stage");
    Exercise exercise =
        readExercise(name, json, tower ? RulesChoice{} : RulesChoice{.width = 10, .height = 14});
    if (tower) {
        exercise.setup.game.goal = Goal::Tower;
        exercise.setup.sides.front().board.stage = {exercise.name, json.at("stage").dump()};
    }
    // The pile goes on moving after the last piece has landed.
    const nlohmann::json& ticks = json.at("ticks");
    exercise.setup.game.maxPieces.reset();
    exercise.setup.game.maxTicks = ticks.at("last");
    return {std::move(exercise), ticks.at("first"), ticks.at("still")};
}

} // namespace tumblegrid::inline grid
