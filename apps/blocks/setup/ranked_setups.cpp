#include "apps/blocks/setup/ranked_setups.hpp"

#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/options/common_options.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/records/ladder.hpp"
#include "libpuzzle/base/text_file.hpp"

namespace tumblegrid::blocks {
namespace {

GameSetup rankedGameOf(Ruleset ruleset, Goal goal, const Options& stored) {
    GameSetup game{.rules = Rules::of(ruleset),
                   .shapes = standardShapes(),
                   .goal = goal,
                   .seed = RunOptions{}.seedOrRandom()};
    game.handling = handlingOf(stored, game);
    return game;
}

} // namespace

MatchSetup towerSetupOf(const TowerStage& towerStage, const Options& stored) {
    const auto chosen = stored.as<EngineOptions>();
    const EngineOptions engine = chosen.lacksDynamics() ? EngineOptions{} : chosen;
    const BoardChoice board{.kind = BoardChoice::Kind::Physics,
                            .backend = withOptionName("backend", [&] { return engine.engine().name; }),
                            .control = stored.as<BoardChoice>().control,
                            .stage = towerStage.stage};
    MatchSetup setup{.game = rankedGameOf(stored.as<RulesChoice>().ruleset, Goal::Tower, stored),
                     .sides = {{.board = board}}};
    setup.game.powers = hasPowers(setup, stored);
    return setup;
}

MatchSetup ladderSetupOf(BoardChoice board, int level, const Options& stored) {
    if (board.isPhysics())
        board.control = stored.as<BoardChoice>().control;
    const auto names = stored.as<VersusOptions>();
    MatchSetup setup{
        .game = rankedGameOf(Ruleset::Modern, Goal::Marathon, stored),
        .sides = {
            {.board = board, .name = shortName(names.leftName)},
            {.board = board, .player = PlayerKind::Bot, .bot = {level}, .name = shortName(names.rightName)}}};
    setup.game.versus = VersusRules{.firstTo = LadderLevel::firstTo};
    setup.game.powers = hasPowers(setup, stored);
    return setup;
}

} // namespace tumblegrid::blocks
