#include "libgrid/practice/lesson.hpp"

#include "assets/assets.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

/// A low well has large cells. Classic rules have no hold, which a replay could not switch off.
constexpr RulesChoice lessonRules{.ruleset = Ruleset::Classic, .width = 10, .height = 12};

Side sideIn(const nlohmann::json& json, const std::string& engine) {
    Side side{boardIn(json, "board")};
    if (side.board.isPhysics())
        side.board.backend = engine;
    // A tumble differs between systems, so by chance it could cover a row before the lesson is shown.
    if (json.value("only full rows", false))
        side.board.clearAt = 1;
    for (const Setting& setting : WorldOverrides::settings().rows)
        if (const auto value = json.find(setting.name); value != json.end())
            setting.assign(&side.board.world, setting.value.canonical(value->dump()));
    return side;
}

Cause causeNamed(const std::string& name) {
    return static_cast<Cause>(std::ranges::find(causes(), name, &CauseTexts::name) - causes().begin());
}

} // namespace

std::vector<std::string> lessonNames() {
    std::vector<std::string> names;
    std::ranges::transform(assets::list("lessons"), std::back_inserter(names), exerciseName);
    return names;
}

std::vector<Lesson> lessonsOn(std::span<const std::string> engines) {
    std::vector<Lesson> lessons;
    for (const std::string& file : assets::list("lessons")) {
        const auto json = nlohmann::json::parse(assets::find("lessons/" + file + ".json").value());
        const std::size_t needed = json.value("engines", 1U);
        if (engines.size() < needed)
            continue;
        Exercise exercise = readExercise(file, json, lessonRules);
        exercise.setup.sides = {sideIn(json.at("left"), engines[needed - 1]),
                                sideIn(json.at("right"), engines.front())};
        exercise.setup.sharedKeys = true;
        lessons.push_back({std::move(exercise), json.at("after"), causeNamed(json.at("cause"))});
    }
    return lessons;
}

} // namespace tumblegrid::inline grid
