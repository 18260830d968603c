#include "apps/blocks/setup/boards.hpp"

#include "apps/options/common_options.hpp"
#include "libgrid/grid/grid_board.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/board/physics_board.hpp"
#include "libphysics/scene/file/scene_file.hpp"

#include <utility>

namespace tumblegrid::blocks {

std::unique_ptr<Board> makeBoard(const BoardChoice& choice, const Rules& rules) {
    if (!choice.isPhysics())
        return std::make_unique<GridBoard>(rules);

    physics::PhysicsBoardSettings settings{.rules = rules,
                                           .backend = physics::makeBackends().named(choice.backend),
                                           .style = choice.style,
                                           .control = choice.control,
                                           .challenge = choice.challenge,
                                           .clearAt = choice.clearAt,
                                           .overrides = choice.world};
    if (choice.stage)
        settings.stage = physics::parseScene(choice.stage->text, choice.stage->name);
    return std::make_unique<physics::PhysicsBoard>(std::move(settings));
}

bool tumblesOn(const BoardChoice& choice) {
    return choice.isPhysics() && !EngineOptions{choice.backend}.lacksDynamics();
}

} // namespace tumblegrid::blocks
