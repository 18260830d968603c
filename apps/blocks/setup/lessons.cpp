#include "apps/blocks/setup/lessons.hpp"

#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/options/common_options.hpp"
#include "libphysics/backends/backends.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace tumblegrid::blocks {

std::vector<Lesson> lessonsFor(const Options& options) {
    const std::string chosen = options.as<EngineOptions>().backend;
    std::vector<std::string> engines;
    for (const physics::Backend& backend : physics::makeBackends().dynamic())
        engines.insert(backend.name == chosen ? engines.begin() : engines.end(), backend.name);
    return lessonsOn(engines);
}

std::optional<Lesson> lessonOf(const Options& options) {
    const std::string name = options.as<CompareOptions>().lesson;
    if (name.empty())
        return std::nullopt;
    withOptionName("backend", [&] { options.as<EngineOptions>().engine().requireDynamics(tr("a lesson")); });
    std::vector<Lesson> lessons = lessonsFor(options);
    const auto found = std::ranges::find(lessons, name, &Lesson::name);
    if (found == lessons.end())
        throw InputError(tr("--lesson: {} needs two engines with dynamics, and this build has one", name));

    GameSetup& game = found->setup.game;
    const auto limits = options.as<GameSetup>();
    game.maxTicks = limits.maxTicks;
    if (limits.maxPieces)
        game.maxPieces = std::min(game.maxPieces, limits.maxPieces);
    return std::move(*found);
}

} // namespace tumblegrid::blocks
