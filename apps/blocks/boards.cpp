#include "catalog/boards.hpp"

#include "catalog/backends.hpp"
#include "grid/grid_board.hpp"
#include "physics_board/physics_board.hpp"
#include "puzzle/input_error.hpp"
#include "scene_file/scene_file.hpp"

namespace tumblegrid {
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
    PhysicsBoardSettings settings{
        .rules = rules,
        .backend = makeBackends().named(choice.backend),
        .style = choice.style == BoardChoice::Style::Free ? PhysicsStyle::Free : PhysicsStyle::Snap,
        .control = choice.resolvedControl() == BoardChoice::Control::Force ? ControlScheme::Force
                                                                           : ControlScheme::Steps,
        .clearAt = choice.clearAt.value_or(PhysicsBoardSettings::defaultClearAt),
        .overrides = overridesOf(choice.world)};
    if (!choice.stageText.empty()) {
        settings.style = PhysicsStyle::Tower;
        settings.stage = parseScene(choice.stageText, choice.stage);
    }
    return std::make_unique<PhysicsBoard>(std::move(settings));
}

} // namespace tumblegrid
