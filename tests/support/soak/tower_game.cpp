#include "tests/support/soak/tower_game.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/bot/physics_controller.hpp"
#include "libgrid/game/game.hpp"
#include "libphysics/board/physics_board.hpp"

namespace tumblegrid::physics {

namespace {

TowerGame play(const PhysicsBoardSettings& settings, std::uint64_t seed, const SkylineWeights& weights,
               std::optional<int> dropEvery) {
    Game game({.rules = settings.rules,
               .shapes = standardShapes(),
               .goal = Goal::Tower,
               .seed = seed,
               .handling = Handling::of(settings.rules.ruleset)},
              std::make_unique<PhysicsBoard>(settings));
    PhysicsController bot(skylineAimer({.onTower = weights}), {});
    for (std::vector<Input> inputs; !game.ending(); inputs.clear()) {
        if (!dropEvery)
            bot.act(game.situation(), inputs);
        else if ((game.tally().ticks + 1) % *dropEvery == 0)
            tap(Action::HardDrop, inputs);
        for (const Input& input : inputs)
            game.apply(input);
        game.tick();
    }
    TowerGame played{.history = game.history()};
    game.describe(played.last);
    return played;
}

} // namespace

TowerGame playTower(const PhysicsBoardSettings& settings, std::uint64_t seed, std::optional<int> dropEvery) {
    return play(settings, seed, towerWeights, dropEvery);
}

TowerGame playTower(const PhysicsBoardSettings& settings, std::uint64_t seed, const SkylineWeights& weights) {
    return play(settings, seed, weights, {});
}

} // namespace tumblegrid::physics
