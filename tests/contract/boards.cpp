#include "tests/contract/boards.hpp"

#include "libgrid/grid/grid_board.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/board/physics_board.hpp"
#include "libphysics/scene/file/scene_file.hpp"

namespace tumblegrid {

std::vector<BoardUnderTest> boardsUnderTest() {
    std::vector<BoardUnderTest> boards;
    boards.push_back({"grid", [](const Rules& rules) { return std::make_unique<GridBoard>(rules); }});
    const auto add = [&](const std::string& name, const physics::PhysicsBoardSettings& settings) {
        const auto make = [settings](const Rules& rules) {
            physics::PhysicsBoardSettings sized = settings;
            sized.rules = rules;
            return std::make_unique<physics::PhysicsBoard>(std::move(sized));
        };
        boards.push_back({name + "_" + settings.backend.name, make,
                          settings.style == PhysicsStyle::Snap && !settings.stage,
                          settings.stage.has_value()});
    };
    const physics::BackendRegistry backends = physics::makeBackends();
    for (const physics::Backend& backend : backends.all()) {
        add("snap_steps", {.backend = backend, .control = Steering::Steps});
        add("snap_force", {.backend = backend, .control = Steering::Force});
    }
    for (const physics::Backend& backend : backends.dynamic()) {
        add("free_steps", {.backend = backend, .style = PhysicsStyle::Free, .control = Steering::Steps});
        add("free_force", {.backend = backend, .style = PhysicsStyle::Free, .control = Steering::Force});
        const physics::Scene stage = physics::loadScene("plain", "stages");
        add("tower_steps", {.backend = backend, .control = Steering::Steps, .stage = stage});
        add("tower_force", {.backend = backend, .control = Steering::Force, .stage = stage});
    }
    return boards;
}

} // namespace tumblegrid
