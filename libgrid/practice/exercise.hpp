#pragma once

#include "libgrid/setup/match_setup.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid {

/// What a drill and a lesson have in common: a field, a few pieces that wait to be dropped, and the keys that
/// place them. docs/dev/architecture.md describes their files.
struct Exercise {
    std::string name; ///< See exerciseName().
    std::string title;
    std::string about; ///< What the player reads beforehand.
    MatchSetup setup;
    std::string solution; ///< See solutionOf().
};

/// Returns a file's name without the number at its start, which only sets the order.
std::string exerciseName(std::string_view file);

/// Reads the keys that every such file has. The set-up gets one side, and these rules.
Exercise readExercise(std::string_view file, const nlohmann::json& json, RulesChoice rules);
/// Reads a board's name. A physics board is steered by steps, like the grid.
BoardChoice boardIn(const nlohmann::json& object, const char* key);
/// Reads the rows of a field. Returns no cells if the key is missing.
std::vector<Body> pictureIn(const nlohmann::json& object, const char* key, const Rules& rules);

} // namespace tumblegrid::inline grid
