#include "tests/support/soak/tower_game.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/bot/bot.hpp"
#include "libgrid/game/game.hpp"
#include "libphysics/board/physics_board.hpp"

namespace tumblegrid::physics {

TowerGame playTower(const PhysicsBoardSettings& settings, std::uint64_t seed, std::optional<int> dropEvery) {
    Game game({.rules = settings.rules,
               .shapes = standardShapes(),
               .goal = Goal::Tower,
               .seed = seed,
               .handling = Handling::of(settings.rules.ruleset)},
              std::make_unique<PhysicsBoard>(settings));
    const std::unique_ptr<BotController> bot = makeBot(game.board().traits());
    for (std::vector<Input> inputs; !game.ending(); inputs.clear()) {
        if (!dropEvery)
            bot->act(game.situation(), inputs);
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

} // namespace tumblegrid::physics
