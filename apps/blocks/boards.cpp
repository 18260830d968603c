#include "apps/blocks/boards.hpp"

#include "libgrid/grid/grid_board.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/board/physics_board.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::blocks {
namespace {

/// The options are checked already, but a replay brings values of its own.
void checkRanges(const BoardChoice& choice) {
    const auto check = [](const char* name, std::optional<double> value, double min, double max) {
        if (value && !(*value >= min && *value <= max))
            throw InputError(std::string(name) + " is out of range");
    };
    check("clear-at", choice.clearAt, 0.1, 1);
    check("gravity", choice.world.gravity, 0, 200);
    check("step-rate", choice.world.stepRate, ticksPerSecond, 8 * ticksPerSecond);
    check("friction", choice.world.friction, 0, 10);
    check("restitution", choice.world.restitution, 0, 1);
    if (choice.world.stepRate.value_or(0) % ticksPerSecond != 0)
        throw InputError("step-rate is not a multiple of 60");
}

} // namespace

physics::WorldOverrides overridesOf(const BoardChoice::World& world) {
    return {world.gravity, world.stepRate, world.sleeping, world.friction, world.restitution};
}

std::unique_ptr<Board> makeBoard(const BoardChoice& choice, const Rules& rules) {
    if (!choice.isPhysics())
        return std::make_unique<GridBoard>(rules);

    checkRanges(choice);
    physics::PhysicsBoardSettings settings{
        .rules = rules,
        .backend = physics::makeBackends().named(choice.backend),
        .style = choice.style == BoardChoice::Style::Free ? physics::PhysicsStyle::Free
                                                          : physics::PhysicsStyle::Snap,
        .control = choice.resolvedControl() == BoardChoice::Control::Force ? physics::ControlScheme::Force
                                                                           : physics::ControlScheme::Steps,
        .clearAt = choice.clearAt.value_or(physics::PhysicsBoardSettings::defaultClearAt),
        .overrides = overridesOf(choice.world)};
    if (!choice.stageText.empty()) {
        settings.style = physics::PhysicsStyle::Tower;
        settings.stage = physics::parseScene(choice.stageText, choice.stage);
    }
    return std::make_unique<physics::PhysicsBoard>(std::move(settings));
}

} // namespace tumblegrid::blocks
