#include "libgrid/records/game_record.hpp"

#include "apps/platform/system/dates.hpp"
#include "libgrid/records/ladder.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libphysics/backends/backends.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tumblegrid::blocks {
namespace {

std::string boardKeyOf(const MatchSetup& setup) {
    const BoardChoice& board = setup.sides.front().board;
    if (setup.sides.size() > 1)
        return "compare";
    return board.isPhysics() ? fmt::format("physics:{}", styleNames.of(board.style)) : "grid";
}

std::string wellOf(const MatchSetup& setup, const std::optional<TowerView>& tower) {
    const GameSetup& game = setup.game;
    const BoardChoice& board = setup.sides.front().board;
    const Rules usual = Rules::of(game.rules.ruleset);
    const double defaultClearAt = rulesOf(board.challenge).clearAt;
    if (!game.field.empty() || !game.queue.empty() || game.shapes != standardShapes() || game.maxPieces ||
        game.maxTicks || game.held != 0 || !game.rules.falls || !game.rules.locksAlone ||
        (tower && game.level != 1) || board.world != WorldOverrides{} ||
        (!tower && board.clearAt.value_or(defaultClearAt) != defaultClearAt))
        return tower && tower->kind != TowerKind::Race ? variantOfStage("custom", tower->kind) : "custom";
    // A race that is not one of the built-in stages keeps the bare name that it had in release 1.0.
    if (board.stage && tower)
        return tower->kind == TowerKind::Race && towerStageOf(*board.stage) == nullptr
                   ? board.stage->name
                   : variantOfStage(board.stage->name, tower->kind);
    const std::string size = game.rules.width != usual.width || game.rules.height != usual.height
                                 ? fmt::format("{}x{}", game.rules.width, game.rules.height)
                                 : "";
    return game.level == 1 ? size
                           : fmt::format("{}{}from level {}", size, size.empty() ? "" : ", ", game.level);
}

/// Engines in which pieces tumble share their records. An engine without dynamics makes an easier game, and
/// so does another challenge, so each of those has its own variant.
std::string variantOf(const MatchSetup& setup, const std::optional<TowerView>& tower) {
    const BoardChoice& board = setup.sides.front().board;
    const std::string& engine = board.backend;
    std::string well = wellOf(setup, tower);
    if (board.style == PhysicsStyle::Free && !board.stage && board.challenge != Challenge::Normal)
        return fmt::format("{}{}{}", challengeNames.of(board.challenge), well.empty() ? "" : ", ", well);
    const physics::BackendRegistry backends = physics::makeBackends();
    for (const physics::Backend& backend : backends.all())
        if (backend.name == engine && !backend.dynamics)
            return well.empty() ? engine : fmt::format("{}, {}", engine, well);
    return well;
}

std::int64_t scoreOf(const Snapshot& last) {
    const std::optional<TowerView>& tower = last.board.tower;
    if (!tower || tower->kind == TowerKind::Race)
        return last.tally.score;
    return tower->kind == TowerKind::Survive ? tower->lives
           : tower->kind == TowerKind::Fit   ? tower->fitted
                                             : tower->reached;
}

/// Returns "grid", "snap" or "free".
std::string_view kindOfWell(const BoardChoice& board) {
    return board.isPhysics() ? std::string_view(styleNames.of(board.style)) : "grid";
}

/// Whether a person plays one of our bots, with no handicap and by the usual rules.
bool isLadderMatch(const MatchSetup& setup) {
    const Side& own = setup.sides[ownSideOf(setup)];
    const Side& rival = setup.sides[1 - ownSideOf(setup)];
    const VersusRules& rules = *setup.game.versus;
    return own.player == PlayerKind::Person && rival.player == PlayerKind::Bot && rival.bot.level &&
           own.board == rival.board && !own.board.stage && variantOf(setup, {}).empty() &&
           std::ranges::all_of(
               setup.sides, [](const Side& side) { return side.strength == 100 && side.balance == 100; }) &&
           setup.game.rules.ruleset == Ruleset::Modern && rules.firstTo >= LadderLevel::firstTo &&
           rules.table == AttackTable::Standard && !setup.botLimits.piecesPerSecond &&
           !setup.botLimits.thinkMilliseconds;
}

std::string variantOfMatch(const MatchSetup& setup) {
    const int own = ownSideOf(setup);
    const BoardChoice& board = setup.sides[own].board;
    const Side& rival = setup.sides[1 - own];
    if (isLadderMatch(setup))
        return LadderLevel{*rival.bot.level, kindOfWell(board)}.variant();
    const std::string players = setup.nameOf(own) + " against " + setup.nameOf(1 - own);
    if (board.stage)
        return players + ", " + board.stage->name;
    return setup.hasPhysics()
               ? fmt::format("{}, {} and {}", players, kindOfWell(board), kindOfWell(rival.board))
               : players;
}

GameRecord recordOfMatch(const MatchSetup& setup, const Outcome& outcome) {
    const int own = ownSideOf(setup);
    const std::optional<int> winner = winnerOf(setup.game, outcome[0].snapshot, outcome[1].snapshot);
    const Tally total = totalOf(outcome[own].snapshot);
    return {.category = {"versus", std::string(rulesetNames.of(setup.game.rules.ruleset)),
                         std::string(goalNames().of(setup.game.goal)), variantOfMatch(setup)},
            .player = std::string(playerNames.of(setup.sides[own].player)),
            .ending = !winner         ? ""
                      : winner == own ? "won"
                                      : "lost",
            .score = outcome[own].snapshot.wins(),
            .lines = outcome[1 - own].snapshot.wins(),
            .pieces = total.pieces,
            .ticks = total.ticks};
}

} // namespace

int ownSideOf(const MatchSetup& setup) {
    if (const std::optional<int> remote = setup.remoteSide())
        return 1 - *remote;
    return setup.sides.front().player != PlayerKind::Person && setup.personPlays() ? 1 : 0;
}

std::string variantOfStage(std::string_view name, TowerKind kind) {
    return fmt::format("{}, {}", name, towerKindNames.of(kind));
}

std::optional<TowerKind> GameRecord::Category::towerKind() const {
    for (const Choice& kind : towerKindNames.choices)
        if (!versus() && variant.ends_with(", " + kind.value))
            return towerKindNames.parse(kind.value);
    return std::nullopt;
}

const GoalRules& GameRecord::Category::goalRules() const {
    const std::vector<Choice>& goals = goalNames().choices;
    const auto found = std::ranges::find(goals, goal, &Choice::value);
    return rulesOf(found != goals.end() ? static_cast<Goal>(found - goals.begin()) : Goal{});
}

GameRecord GameRecord::of(const MatchSetup& setup, const Outcome& outcome) {
    if (setup.game.versus)
        return recordOfMatch(setup, outcome);
    const Snapshot& last = outcome.front().snapshot;
    return {.category = {boardKeyOf(setup), std::string(rulesetNames.of(setup.game.rules.ruleset)),
                         std::string(goalNames().of(setup.game.goal)), variantOf(setup, last.board.tower)},
            .player = std::string(playerNames.of(setup.sides.front().player)),
            .ending = last.ending ? std::string(endingNames.of(*last.ending)) : "",
            .score = scoreOf(last),
            .lines = last.tally.lines,
            .pieces = last.tally.pieces,
            .ticks = last.tally.ticks};
}

GameRecord GameRecord::of(const Match& match) {
    Outcome outcome(match.sides()); // Without the history, which is slow to copy in a long game.
    for (int side = 0; side < match.sides(); ++side)
        match.describe(side, outcome[side].snapshot);
    return of(match.setup(), outcome);
}

std::string GameRecord::date(const char* pattern) const {
    return localDate(time, pattern);
}

bool GameRecord::ranked() const {
    const bool mustWin =
        category.timed() || category.towerKind().value_or(TowerKind::Climb) != TowerKind::Climb;
    return player == "person" && category.board != "compare" && !category.versus() &&
           category.goalRules().record != GoalRules::Record::None &&
           (mustWin ? ending == "goal" : !ending.empty());
}

std::optional<GameRecord> bestOf(const std::vector<GameRecord>& games, const GameRecord::Category& category) {
    const GameRecord* best = nullptr;
    for (const GameRecord& game : games)
        if (game.category == category && game.ranked() &&
            (best == nullptr || game.beats(*best) || (!best->beats(game) && game.id < best->id)))
            best = &game;
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

} // namespace tumblegrid::blocks
