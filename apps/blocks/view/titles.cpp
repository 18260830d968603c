#include "apps/blocks/view/titles.hpp"

#include "apps/ui/widgets/formatting.hpp"
#include "libgrid/bot/personas.hpp"
#include "libgrid/records/daily.hpp"
#include "libgrid/records/ladder.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libphysics/backends/backends.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <fmt/ranges.h>
#include <vector>

namespace tumblegrid::blocks {

namespace {

std::string stageTitleOf(const TowerStage& towerStage) {
    return towerStage.number > 0 ? tr("Stage {}: {}", towerStage.number, tr(towerStage.title))
                                 : tr(towerStage.title);
}

} // namespace

std::string titleOf(const BoardChoice& board) {
    if (!board.isPhysics())
        return tr("Grid");
    return board.stage ? tr("Tower") : tr("{} physics", tr(styleNames.labelOf(board.style)));
}

std::string engineOf(const BoardChoice& board) {
    if (!board.isPhysics())
        return {};
    static const physics::BackendRegistry backends = physics::makeBackends();
    const auto known = std::ranges::find(backends.all(), board.backend, &physics::Backend::name);
    return known != backends.all().end() ? known->title : capitalised(board.backend);
}

bool comparesEngines(const MatchSetup& setup) {
    const BoardChoice& left = setup.sides.front().board;
    const BoardChoice& right = setup.sides.back().board;
    return left.isPhysics() && right.isPhysics() && engineOf(left) != engineOf(right);
}

std::string titleOf(const MatchSetup& setup, int side, bool withEngine) {
    const BoardChoice& board = setup.sides[side].board;
    return board.isPhysics() && (withEngine || comparesEngines(setup))
               ? titleOf(board) + " · " + engineOf(board)
               : titleOf(board);
}

std::string worldOf(const MatchSetup& setup, int side) {
    const BoardChoice& board = setup.sides[side].board;
    std::vector<std::string> parts;
    if (comparesEngines(setup))
        parts.push_back(engineOf(board));
    for (const Setting& setting : WorldOverrides::settings().rows)
        if (const std::string value = setting.show(&board.world); !value.empty())
            parts.push_back(tr("{} {}", tr(setting.menu.label), value));
    return fmt::to_string(fmt::join(parts, " · "));
}

std::string playerNameOf(const MatchSetup& setup, int side) {
    const Side& own = setup.sides[side];
    if (setup.traits().hasRounds() && own.player == PlayerKind::Bot && own.name.empty() && own.bot.level &&
        own.bot.level != setup.sides[1 - side].bot.level)
        return tr("{}, level {}", personaOf(*own.bot.level).name, *own.bot.level);
    return own.name.empty() ? tr(setup.nameOf(side)) : setup.nameOf(side);
}

std::string describeSide(const MatchSetup& setup, int index) {
    const Side& side = setup.sides[index];
    std::string text = titleOf(setup, index);
    if (side.balance != 100)
        text += " · " + tr("balance {}%", side.balance);
    if (side.strength != 100)
        text += " · " + tr("strength {}%", side.strength);
    return text;
}

std::string titleOf(const GameRecord::Category& category) {
    if (const std::optional<LadderLevel> ladderLevel = ladderLevelOf(category))
        return tr("Ladder · {} · Level {} bot", tr(capitalised(ladderLevel->board)), ladderLevel->level);
    if (category.versus())
        return tr(category.goalRules().staged ? "Tower race" : "Versus") + " · " + category.variant;
    if (const std::optional<Day> day = category.day())
        return fmt::format("{} · {} · {}", tr(dailyKindNames.labelOf(dailyKindOf(category))), formatDay(*day),
                           tr(twistOf(dailyKindOf(category), *day).title));
    if (const GameRecord::Category pure = category.pure(); pure != category)
        return titleOf(pure) + " · " + tr("Powers");
    const std::size_t colon = category.board.find(':');
    const std::string board = colon == std::string::npos
                                  ? tr(capitalised(category.board))
                                  : tr("{} physics", tr(capitalised(category.board.substr(colon + 1))));
    const std::string rules = tr(capitalised(category.rules));
    std::string title = category.goalRules().staged && colon != std::string::npos
                            ? tr(capitalised(category.goal)) + " · " + rules
                            : board + " · " + tr("{} {}", rules, tr(category.goal));
    if (const TowerStage* towerStage = towerStageOf(category))
        return title + " · " + stageTitleOf(*towerStage);
    return category.variant.empty() ? title : title + " · " + tr(capitalised(category.variant));
}

std::string goalTitleOf(const MatchSetup& setup) {
    const BoardChoice& board = setup.sides.front().board;
    if (const std::optional<Day> day = parseDay(setup.game.daily))
        return tr("Daily: {}", tr(twistOf(dailyKindOf(setup), *day).title));
    if (const auto& stage = board.stage) {
        const TowerStage* towerStage = towerStageOf(*stage);
        return towerStage != nullptr ? stageTitleOf(*towerStage)
                                     : tr("Stage: {}", stage->name.substr(0, stage->name.rfind(".json")));
    }
    return tr("{} {}", tr(capitalised(rulesetNames.of(setup.game.rules.ruleset))),
              tr(goalNames().of(setup.game.goal)));
}

std::string resultOf(const GameRecord& record) {
    if (record.player == GameRecord::twoPeople)
        return tr("{}–{}", record.roundsWon(), record.roundsLost());
    if (record.category.versus())
        return tr("{} {}–{}", tr(record.ending.empty() ? "Undecided" : capitalised(record.ending)),
                  record.roundsWon(), record.roundsLost());
    if (const TowerKindRules& tower = record.category.towerRules(); !tower.timed())
        return trn(tower.resultOfOne, tower.resultOfMany, record.score);
    return record.category.clocked() ? formatDuration(1.0 * record.ticks / ticksPerSecond, true)
                                     : formatCount(record.score);
}

std::string titleOf(const Snapshot& last, Goal goal) {
    const Ending ending = last.ending.value();
    if (ending == Ending::Limit)
        return tr("Limit reached");
    if (ending == Ending::Won)
        return tr("Winner");
    if (ending == Ending::Outraced)
        return tr("Outraced");
    if (ending == Ending::Stopped)
        return tr("Stopped");
    if (ending == Ending::ToppedOut && last.board.tower && last.board.tower->lives > 0)
        return tr("Out of room");
    return tr(ending == Ending::ToppedOut ? rulesOf(goal).lost : rulesOf(goal).won);
}

std::string resultSoFarOf(const GameRecord& record) {
    const bool reached = record.category.versus() || !record.category.timed() || record.ending == "goal";
    return reached ? resultOf(record) : tr("Not finished");
}

std::string streakText(int days) {
    return trn("{} day in a row", "{} days in a row", days);
}

std::string shareLineOf(const GameRecord& firstTry, int streak) {
    return fmt::format("Tumblegrid daily · {} · {}{}", titleOf(firstTry.category), resultSoFarOf(firstTry),
                       streak > 1 ? " · " + streakText(streak) : "");
}

} // namespace tumblegrid::blocks
