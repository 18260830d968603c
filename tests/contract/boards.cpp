#include "boards.hpp"

#include "catalog/backends.hpp"
#include "grid/grid_board.hpp"
#include "physics_board/physics_board.hpp"

namespace tumblegrid {

std::vector<BoardUnderTest> boardsUnderTest() {
    std::vector<BoardUnderTest> boards;
    boards.push_back({"grid", [](const Rules& rules) { return std::make_unique<GridBoard>(rules); }});
    const auto add = [&](const std::string& name, const PhysicsBoardSettings& settings) {
        const auto make = [settings](const Rules& rules) {
            PhysicsBoardSettings sized = settings;
            sized.rules = rules;
            return std::make_unique<PhysicsBoard>(std::move(sized));
        };
        boards.push_back({name + "_" + settings.backend.name, make, settings.style == PhysicsStyle::Snap});
    };
    const physics::BackendRegistry backends = makeBackends();
    for (const physics::Backend& backend : backends.all()) {
        add("snap_steps", {.backend = backend, .control = ControlScheme::Steps});
        add("snap_force", {.backend = backend, .control = ControlScheme::Force});
    }
    for (const physics::Backend& backend : backends.dynamic()) {
        add("free_steps", {.backend = backend, .style = PhysicsStyle::Free, .control = ControlScheme::Steps});
        add("free_force", {.backend = backend, .style = PhysicsStyle::Free, .control = ControlScheme::Force});
    }
    return boards;
}

} // namespace tumblegrid
