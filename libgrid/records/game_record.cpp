#include "libgrid/records/game_record.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/records/ladder.hpp"
#include "libgrid/records/tower_stages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

std::string boardKeyOf(const MatchSetup& setup) {
    const BoardChoice& board = setup.sides.front().board;
    if (setup.traits().isComparison())
        return "compare";
    return board.isPhysics() ? fmt::format("physics:{}", styleNames.of(board.style)) : "grid";
}

constexpr std::string_view dailyVariant = "daily ";

std::string wellOf(const MatchSetup& setup, const std::optional<TowerView>& tower) {
    const GameSetup& game = setup.game;
    const BoardChoice& board = setup.sides.front().board;
    const Rules usual = Rules::of(game.rules.ruleset);
    const double defaultClearAt = rulesOf(board.challenge).clearAt;
    if (!game.field.empty() || !game.queue.empty() || game.shapes != standardShapes() || game.maxPieces ||
        game.maxTicks || game.held != 0 || !game.rules.falls || !game.rules.locksAlone ||
        (tower && game.level != 1) || board.world != WorldOverrides{} ||
        (!tower && board.clearAt.value_or(defaultClearAt) != defaultClearAt))
        return tower && !rulesOf(tower->kind).timed() ? variantOfStage("custom", tower->kind) : "custom";
    // A race that is not one of the built-in stages keeps the bare name that it had in release 1.0.
    if (board.stage && tower)
        return tower->kind == TowerKind::Race && towerStageOf(*board.stage) == nullptr
                   ? board.stage->name
                   : variantOfStage(board.stage->name, tower->kind);
    std::vector<std::string> parts;
    if (game.goalRows() != rulesOf(game.goal).rows(game.rules))
        parts.push_back(fmt::format("{} rows", game.goalRows()));
    if (game.rules.width != usual.width || game.rules.height != usual.height)
        parts.push_back(fmt::format("{}x{}", game.rules.width, game.rules.height));
    if (game.level != 1)
        parts.push_back(fmt::format("from level {}", game.level));
    return fmt::to_string(fmt::join(parts, ", "));
}

/// Engines in which pieces tumble share their records. An engine without dynamics makes an easier game, and
/// so does another challenge, so each of those has its own variant.
std::string variantOf(const MatchSetup& setup, const std::optional<TowerView>& tower, bool staticEngine) {
    const BoardChoice& board = setup.sides.front().board;

    if (const GameSetup& game = setup.game; !game.daily.empty()) {
        const std::string daily = std::string(dailyVariant) + game.daily;
        return tower ? variantOfStage(daily, tower->kind) : daily;
    }
    std::string well = wellOf(setup, tower);
    if (board.style == PhysicsStyle::Free && !board.stage && board.challenge != Challenge::Normal)
        return fmt::format("{}{}{}", challengeNames.of(board.challenge), well.empty() ? "" : ", ", well);
    if (staticEngine)
        return well.empty() ? board.backend : fmt::format("{}, {}", board.backend, well);
    return well;
}

constexpr std::string_view powersVariant = "powers";

std::string withPowers(const std::string& variant) {
    return fmt::format("{}{}{}", powersVariant, variant.empty() ? "" : ", ", variant);
}

std::int64_t scoreOf(const Snapshot& last) {
    const std::optional<TowerView>& tower = last.board.tower;
    return tower && !rulesOf(tower->kind).timed() ? *tower.*rulesOf(tower->kind).result : last.tally.score;
}

/// Returns "grid", "snap" or "free".
std::string_view kindOfWell(const BoardChoice& board) {
    return board.isPhysics() ? std::string_view(styleNames.of(board.style)) : "grid";
}

/// Whether a person plays one of our bots, with no handicap and by the usual rules.
bool isLadderMatch(const MatchSetup& setup, bool staticEngine) {
    const Side& own = setup.sides[setup.ownSide()];
    const Side& rival = setup.sides[1 - setup.ownSide()];
    const VersusRules& rules = *setup.game.versus;
    return own.player == PlayerKind::Person && rival.player == PlayerKind::Bot && rival.bot.level &&
           own.board == rival.board && !own.board.stage && variantOf(setup, {}, staticEngine).empty() &&
           std::ranges::all_of(
               setup.sides, [](const Side& side) { return side.strength == 100 && side.balance == 100; }) &&
           setup.game.rules.ruleset == Ruleset::Modern && rules.firstTo >= LadderLevel::firstTo &&
           rules.table == AttackTable::Standard && !setup.botLimits.piecesPerSecond &&
           !setup.botLimits.thinkMilliseconds;
}

std::string variantOfMatch(const MatchSetup& setup, bool staticEngine) {
    const int own = setup.ownSide();
    const BoardChoice& board = setup.sides[own].board;
    const Side& rival = setup.sides[1 - own];
    if (isLadderMatch(setup, staticEngine))
        return LadderLevel{*rival.bot.level, kindOfWell(board)}.variant();
    const std::string players = setup.nameOf(own) + " against " + setup.nameOf(1 - own);
    if (board.stage)
        return players + ", " + board.stage->name;
    return setup.hasPhysics()
               ? fmt::format("{}, {} and {}", players, kindOfWell(board), kindOfWell(rival.board))
               : players;
}

GameRecord recordOfMatch(const MatchSetup& setup, const Outcome& outcome, bool staticEngine) {
    const int own = setup.ownSide();
    const std::optional<int> winner = winnerOf(setup.game, outcome[0].snapshot, outcome[1].snapshot);
    const Tally total = totalOf(outcome[own].snapshot);
    return {.category = {"versus", std::string(rulesetNames.of(setup.game.rules.ruleset)),
                         std::string(goalNames().of(setup.game.goal)), variantOfMatch(setup, staticEngine)},
            .player = std::string(std::ranges::count(setup.sides, PlayerKind::Person, &Side::player) == 2
                                      ? GameRecord::twoPeople
                                      : playerNames.of(setup.sides[own].player)),
            .ending = !winner         ? ""
                      : winner == own ? "won"
                                      : "lost",
            .score = outcome[own].snapshot.wins(),
            .lines = outcome[1 - own].snapshot.wins(),
            .pieces = total.pieces,
            .ticks = total.ticks};
}

} // namespace

std::string variantOfStage(std::string_view name, TowerKind kind) {
    return fmt::format("{}, {}", name, towerKindNames.of(kind));
}

GameRecord::Category GameRecord::Category::pure() const {
    const std::string rest = variant.substr(std::min(variant.size(), powersVariant.size() + 2));
    return {board, rules, goal, !versus() && variant == withPowers(rest) ? rest : variant};
}

std::optional<Day> GameRecord::Category::day() const {
    const std::string own = pure().variant;
    return !versus() && own.starts_with(dailyVariant)
               ? parseDay(own.substr(dailyVariant.size(), own.find(',') - dailyVariant.size()))
               : std::nullopt;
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

GameRecord GameRecord::of(const MatchSetup& setup, const Outcome& outcome, bool staticEngine) {
    if (setup.traits().hasRounds())
        return recordOfMatch(setup, outcome, staticEngine);
    const Snapshot& last = outcome.front().snapshot;
    const std::string variant = variantOf(setup, last.board.tower, staticEngine);
    return {.category = {boardKeyOf(setup), std::string(rulesetNames.of(setup.game.rules.ruleset)),
                         std::string(goalNames().of(setup.game.goal)),
                         last.powers ? withPowers(variant) : variant},
            .player = std::string(playerNames.of(setup.sides.front().player)),
            .ending = last.ending ? std::string(endingNames.of(*last.ending)) : "",
            .score = scoreOf(last),
            .lines = last.board.tower && setup.game.rulesVersion >= 3 ? last.board.tower->reached
                                                                      : last.tally.lines,
            .pieces = last.tally.pieces,
            .ticks = last.tally.ticks};
}

bool GameRecord::ranked() const {
    const bool mustWin = category.timed() || (category.towerKind() && !category.towerRules().endless());
    return player == "person" && category.board != "compare" && !category.versus() &&
           category.goalRules().record != GoalRules::Record::None &&
           (mustWin ? ending == "goal" : !ending.empty());
}

std::optional<GameRecord> bestOf(const std::vector<GameRecord>& games, const GameRecord::Category& category) {
    const GameRecord* best = nullptr;
    for (const GameRecord& game : games)
        if (game.category == category && game.hasResult() &&
            (best == nullptr || game.beats(*best) || (!best->beats(game) && game.id < best->id)))
            best = &game;
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

} // namespace tumblegrid::inline grid
