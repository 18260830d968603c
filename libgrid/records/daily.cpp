#include "libgrid/records/daily.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libpuzzle/base/random.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

// The lists are frozen, since a change would give two releases different games on one day.
const Twist& twistOf(DailyKind kind, Day day) {
    using enum Goal;
    using G = GameSetup;
    using B = BoardChoice;
    // clang-format off
    static const std::array<std::vector<Twist>, 3> twists{{
        {{"Narrow well", "Two minutes in a well six wide.", Ultra, [](G& game, B&) { game.rules.width = 6; }},
         {"Cheese", "Dig through 18 rows.", Dig, [](G& game, B&) { game.rows = 18; }},
         {"Low ceiling", "Clear 20 rows in a well 12 high.", Sprint, [](G& game, B&) { game.rows = 20; game.rules.height = 12; }},
         {"Rising tide", "Outlast the garbage in a well eight wide.", Survival, [](G& game, B&) { game.rules.width = 8; }},
         {"Flying start", "Two minutes, from level 7.", Ultra, [](G& game, B&) { game.level = 7; }},
         {"Wide well", "Clear 20 rows in a well 14 wide.", Sprint, [](G& game, B&) { game.rows = 20; game.rules.width = 14; }},
         {"Deep shaft", "Outlast the garbage in a well 30 high.", Survival, [](G& game, B&) { game.rules.height = 30; }},
         {"Four wide", "Clear 40 rows in a well four wide.", Sprint, [](G& game, B&) { game.rules.width = 4; }}},

        {{"Moon", "Two minutes of snap physics, with little gravity.", Ultra, [](G&, B& board) { board.world.gravity = 8; }},
         {"Ice rink", "Two minutes of free physics, with little friction.", Ultra, [](G&, B& board) { board.style = PhysicsStyle::Free; board.world.friction = 0.1; }},
         {"Landslide", "Outlast the garbage, in a snap pile eight wide.", Survival, [](G& game, B&) { game.rules.width = 8; }},
         {"Rubber", "Two minutes of free physics, with pieces that bounce.", Ultra, [](G&, B& board) { board.style = PhysicsStyle::Free; board.world.restitution = 0.4; }},
         {"Flood", "Outlast the garbage in a free pile, whose rows go easily.", Survival, [](G&, B& board) { board.style = PhysicsStyle::Free; board.challenge = Challenge::Easy; }}},

        {{"Thin air", "Climb as high as you can, with little gravity.", Tower, [](G&, B& board) { board.world.gravity = 12; }},
         {"Frost", "Climb as high as you can, on slippery pieces.", Tower, [](G&, B& board) { board.world.friction = 0.4; }},
         {"Hurry", "Climb as high as you can, from level 5.", Tower, [](G& game, B&) { game.level = 5; }},
         {"Tar", "Climb as high as you can, on pieces that grip.", Tower, [](G&, B& board) { board.world.friction = 2; }},
         {"Lead", "Climb as high as you can, with more gravity.", Tower, [](G&, B& board) { board.world.gravity = 30; }},
         {"Springs", "Climb as high as you can, with pieces that bounce.", Tower, [](G&, B& board) { board.world.restitution = 0.2; }}}}};
    // clang-format on
    const std::vector<Twist>& own = twists.at(static_cast<std::size_t>(kind));
    return own[static_cast<std::size_t>(day.time_since_epoch().count()) % own.size()];
}

MatchSetup dailySetupOf(DailyKind kind, Day day) {
    const Twist& twist = twistOf(kind, day);
    const auto number = static_cast<std::uint64_t>(day.time_since_epoch().count());
    GameSetup game{.rules = Rules::of(Ruleset::Modern),
                   .shapes = standardShapes(),
                   .goal = twist.goal,
                   .seed = scrambled(3 * number + static_cast<std::uint64_t>(kind)) >> 32,
                   .daily = formatDay(day),
                   .powers = kind != DailyKind::Grid};
    BoardChoice board;
    if (kind != DailyKind::Grid)
        board.kind = BoardChoice::Kind::Physics;
    if (kind == DailyKind::Tower)
        board.stage = towerStages().back().stage;
    twist.apply(game, board);
    return {.game = game, .sides = {{.board = board}}};
}

DailyKind dailyKindOf(const GameRecord::Category& category) {
    return category.goalRules().staged ? DailyKind::Tower
           : category.board == "grid"  ? DailyKind::Grid
                                       : DailyKind::Physics;
}

DailyKind dailyKindOf(const MatchSetup& setup) {
    return rulesOf(setup.game.goal).staged ? DailyKind::Tower
           : setup.hasPhysics()            ? DailyKind::Physics
                                           : DailyKind::Grid;
}

std::optional<GameRecord> firstTryAt(DailyKind kind, Day day, std::span<const GameRecord> games) {
    // A replay's name begins with the time of its first save, which a later save does not change.
    const auto begun = [](const GameRecord& game) {
        return std::pair(game.replayName.substr(0, sizeof "YYYY-MM-DD-HHMMSS"), game.id);
    };
    std::optional<GameRecord> first;
    for (const GameRecord& game : games)
        if (game.player == "person" && game.pieces > 0 && game.category.day() == day &&
            dailyKindOf(game.category) == kind && (!first || begun(game) < begun(*first)))
            first = game;
    return first;
}

} // namespace tumblegrid::inline grid
