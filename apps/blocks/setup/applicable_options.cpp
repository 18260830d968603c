#include "apps/blocks/setup/applicable_options.hpp"

#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/setup/players.hpp"
#include "apps/net/net_options.hpp"
#include "apps/options/common_options.hpp"

#include <algorithm>
#include <array>

namespace tumblegrid::blocks {
namespace {

using net::NetOptions;

constexpr std::array boardOfSide{&VersusOptions::left, &VersusOptions::right};
constexpr std::array playerOfSide{&VersusOptions::leftPlayer, &VersusOptions::rightPlayer};

constexpr std::string_view notForTwo = "it is for the second of two people at this machine";

bool isTower(const Options& options) {
    return rulesOf(options.as<GameSetup>().goal).staged;
}

/// Returns the board that --left or --right names, if one is given. An invalid name is rejected later.
std::optional<BoardChoice> namedBoard(const Options& options, int side) try {
    const Setting& setting = settingOf(boardOfSide[side]);
    return options.has(setting) ? std::optional(parseBoardChoice(options.text(setting))) : std::nullopt;
} catch (const InputError&) {
    return std::nullopt;
}

bool isOutsideBot(const Options& options, int side) {
    return lowerCase(options.text(settingOf(playerOfSide[side]))).starts_with("tbp:");
}

bool canHoldTower(const BoardChoice& board) {
    return board.isPhysics() && (board.backend.empty() || !EngineOptions{board.backend}.lacksDynamics());
}

bool typedStaticEngine(const OptionFilter& filter) {
    return filter.anyTyped(&EngineOptions::backend) && filter.options().as<EngineOptions>().lacksDynamics();
}

/// Ignores a stored goal if the mode cannot take it, or if an option for another goal was typed.
void fitGoal(OptionFilter& filter) {
    const Options& options = filter.options();
    if (!isTower(options)) {
        if (blockModeOf(options) == BlockMode::Versus)
            filter.ignoreStored(&GameSetup::goal);
        return;
    }
    bool needsWell = blockModeOf(options) == BlockMode::Grid || typedStaticEngine(filter) ||
                     filter.anyTyped(&StartOptions::field, &StartOptions::fumen, &BoardChoice::style,
                                     &BoardChoice::challenge, &BoardChoice::clearAt, &VersusRules::table,
                                     &VersusOptions::leftStrength, &VersusOptions::rightStrength);
    for (int side = 0; side < 2 && hasTwoBoards(blockModeOf(options)); ++side) {
        if (const std::optional<BoardChoice> board = namedBoard(options, side);
            board && !canHoldTower(*board))
            needsWell = needsWell || filter.anyTyped(boardOfSide[side]) || !filter.anyTyped(&GameSetup::goal);
        else if (!board && side == 0 &&
                 blockModeOf(options) == BlockMode::Compare) // The left board defaults to the grid.
            needsWell = true;
        needsWell = needsWell || isOutsideBot(options, side);
    }
    if (needsWell)
        filter.ignoreStored(&GameSetup::goal);
}

/// Ignores stored boards and rules that conflict with a tower, a fumen or an outside bot, each of which needs
/// particular ones.
void fitBoards(OptionFilter& filter) {
    const Options& options = filter.options();
    const bool outsideBot = isOutsideBot(options, 0) || isOutsideBot(options, 1);
    if (outsideBot || options.has(settingOf(&StartOptions::fumen)))
        filter.ignoreStored(&RulesChoice::ruleset, &RulesChoice::width, &RulesChoice::height);
    if (typedStaticEngine(filter))
        filter.ignoreStored(&BoardChoice::style);
    // These would silently cost a medal or a ladder win, and neither mode's page shows them.
    if (isTower(options) || blockModeOf(options) == BlockMode::Versus)
        filter.ignoreStored(&GameSetup::level, &RulesChoice::width, &RulesChoice::height);
    if (filter.anyTyped(WorldOverrides::settings()))
        filter.needDynamics();
    bool tumbles = isTower(options) || options.as<BoardChoice>().style == PhysicsStyle::Free ||
                   comparesWithFreeByDefault(options);
    for (int side = 0; side < 2 && hasTwoBoards(blockModeOf(options)); ++side) {
        const std::optional<BoardChoice> board = namedBoard(options, side);
        if (board && (isTower(options) ? !canHoldTower(*board) : isOutsideBot(options, side)))
            filter.ignoreStored(boardOfSide[side]);
        tumbles = tumbles || (board && board->style == PhysicsStyle::Free && board->backend.empty());
    }
    if (tumbles)
        filter.needDynamics();
}

void rejectUnusedByBoards(OptionFilter& filter) {
    const Options& options = filter.options();
    const std::vector<BoardChoice> boards = boardsOf(options);
    const auto anyBoard = [&](auto test) {
        return std::ranges::any_of(
            boards, [&](const BoardChoice& board) { return board.isPhysics() && test(board); });
    };
    if (!isTower(options))
        filter.reject("a stage is for --goal tower", &TowerOptions::stage);
    if (!anyBoard(tumblesOn) && options.as<PowerOptions>().powers)
        filter.reject("powers need a board on which pieces tumble", &PowerOptions::powers);
    if (!anyBoard([](const BoardChoice&) { return true; }))
        return filter.reject(
            "it is for a physics board, and this game has none; name one with --left or --right",
            BoardChoice::settings(), &EngineOptions::backend, WorldOverrides::settings());
    if (!anyBoard([&](const BoardChoice& board) { return board.style == options.as<BoardChoice>().style; }))
        filter.reject(isTower(options)
                          ? "a tower has no style; --control chooses its steering"
                          : "each physics board already has the style that --left or --right names",
                      &BoardChoice::style);
    if (const std::string engine = options.as<EngineOptions>().backend;
        !anyBoard([&](const BoardChoice& board) { return board.backend == engine; }))
        filter.reject("each physics board already has the engine that --left or --right names",
                      &EngineOptions::backend);
    if (isTower(options) ||
        !anyBoard([](const BoardChoice& board) { return board.style == PhysicsStyle::Free; }))
        filter.reject("it is for the free style, and no board of this game has that", &BoardChoice::challenge,
                      &BoardChoice::clearAt);
    if (!anyBoard([](const BoardChoice& board) { return !EngineOptions{board.backend}.lacksDynamics(); }))
        filter.reject("nothing tumbles on this engine, so it has no forces to change",
                      &WorldOverrides::gravity, &WorldOverrides::friction, &WorldOverrides::restitution,
                      &WorldOverrides::sleeping);
    if (isTower(options) && options.as<Handling>().repeat < quickestTowerRepeat)
        filter.remark("a tower has no walls, so a held key repeats every 2 ticks at most", &Handling::repeat);
}

/// `here` lists the players on this machine, in the form that --left-player takes.
void rejectUnusedByPlayers(OptionFilter& filter, const std::vector<std::string>& here) {
    const auto anyPlayer = [&](auto test) {
        return std::ranges::any_of(here, [&](const std::string& who) { return test(lowerCase(who)); });
    };
    const std::string level = filter.options().text(settingOf(&BotSetup::level));
    if (!anyPlayer([&](const std::string& who) { return who == "bot" || who == "bot:" + level; }))
        filter.reject("it is for a player named as bot with no level, and this match has none",
                      &BotSetup::level);
    if (!anyPlayer([](const std::string& who) { return who.starts_with("bot") || who.starts_with("tbp"); }))
        filter.reject("it is for bots, and none plays here", BotLimits::settings());
    if (const std::string own = lowerCase(here.front()); !own.starts_with("bot") && !own.starts_with("tbp"))
        filter.reject("another player is named for that side", &BlockOptions::bot);
}

void filterVersus(OptionFilter& filter) {
    const Options& options = filter.options();
    const auto online = NetOptions::of(options);
    net::filterHostOptions(filter);
    const auto ownName = online.join.empty() ? &VersusOptions::leftName : &VersusOptions::rightName;
    if (!online.wanted())
        filter.reject("it is for --host and --join; on one machine use --left-name", &NetOptions::name);
    else if (filter.anyTyped(&NetOptions::name))
        filter.reject("--name is given too; give one of them", ownName);

    if (online.wanted() || lowerCase(namedPlayer(options, 0, 0)) != "person" ||
        lowerCase(namedPlayer(options, 1, 0)) != "person")
        filter.reject(notForTwo, RightHandling::settings());
    if (!online.join.empty()) {
        using V = VersusOptions;
        filter.reject("the host sets this, and a guest cannot", &V::left, &V::right, &V::leftName,
                      &V::leftStrength, &V::rightStrength, &V::balance, VersusRules::settings(),
                      BoardChoice::settings(), TowerOptions::settings(), PowerOptions::settings(),
                      RulesChoice::settings(), GameSetup::settings(), StartOptions::settings(),
                      EngineOptions::settings(), WorldOverrides::settings());
        filter.remark("the host deals the pieces", &RunOptions::seed);
        filter.reject("a guest's script is named by --right-player script:FILE", &BlockOptions::script);
        return rejectUnusedByPlayers(filter, {namedPlayer(options, 1, 1)});
    }
    if (online.wanted()) {
        filter.reject("the guest chooses their own name", &VersusOptions::rightName);
        rejectUnusedByPlayers(filter, {namedPlayer(options, 0, 0)});
    } else {
        rejectUnusedByPlayers(filter, {namedPlayer(options, 0, 0), namedPlayer(options, 1, 0)});
    }
    const std::vector<BoardChoice> boards = boardsOf(options);
    if (isTower(options))
        filter.reject("nobody attacks in a tower race", &VersusRules::table, &VersusOptions::leftStrength,
                      &VersusOptions::rightStrength);
    if (isTower(options) || (boards[0].kind == boards[1].kind && boards[0].style == boards[1].style))
        filter.remark("there are no attacks between unlike boards to balance", &VersusOptions::balance);
}

void filterCompare(OptionFilter& filter) {
    using enum CompareOptions::Seating;
    const Options& options = filter.options();
    const CompareOptions::Seating seating = options.as<CompareOptions>().players;
    if (options.as<StudyRunOptions>().games.value_or(1) == 1)
        filter.remark("a single game runs on one thread", &StudyRunOptions::threads);
    if (seating != Two)
        filter.reject(notForTwo, RightHandling::settings());
    if (seating == Two && filter.anyTyped(&BlockOptions::bot, &BotSetup::level, &BlockOptions::script))
        filter.remark("the bot or the script plays both boards", &CompareOptions::players);
}

void filterLesson(OptionFilter& filter) {
    filter.reject("a lesson has its own boards; --backend chooses their engine", &CompareOptions::left,
                  &CompareOptions::right, BoardChoice::settings(), TowerOptions::settings(),
                  WorldOverrides::settings());
    filter.reject("a lesson has its own rules, field and pieces", RulesChoice::settings(), &GameSetup::goal,
                  &GameSetup::rows, &GameSetup::level, StartOptions::settings());
    filter.reject("a lesson is played by you, or with --headless by its own keys", &CompareOptions::players,
                  &BlockOptions::bot, &BlockOptions::script, BotSetup::settings());
    filter.reject("a lesson is one game, not a study", &StudyRunOptions::games, &StudyRunOptions::threads);
    filter.remark("a lesson has its own pieces", &RunOptions::seed);
    if (filter.options().as<RunOptions>().headless)
        filter.remark("the lesson plays its own keys", Handling::settings());
    filter.needDynamics();
}

void filterDaily(OptionFilter& filter) {
    constexpr std::string_view reason =
        "the date chooses this, so that the daily game is the same for everyone";
    if (blockModeOf(filter.options()) == BlockMode::Grid || !filter.anyTyped(&GameSetup::goal) ||
        !isTower(filter.options()))
        filter.reject(reason, &GameSetup::goal);
    filter.reject(reason, RulesChoice::settings(), &GameSetup::rows, &GameSetup::level,
                  StartOptions::settings(), &RunOptions::seed, &BoardChoice::style, &BoardChoice::challenge,
                  &BoardChoice::clearAt, TowerOptions::settings(), PowerOptions::settings(),
                  EngineOptions::settings(), WorldOverrides::settings());
}

void filterLength(OptionFilter& filter) {
    const GoalRules& goal = rulesOf(filter.options().as<GameSetup>().goal);
    if (goal.lengths.empty())
        filter.reject("it is for --goal sprint and --goal dig", &GameSetup::rows);
    else if (goal.digs && filter.anyTyped(&StartOptions::field, &StartOptions::fumen))
        filter.reject("a dig from a field of your own ends with that field's garbage", &GameSetup::rows);
}

/// Whether an option that was typed for a physics board would be refused, given the boards as they stand.
bool storedBoardsAreInTheWay(OptionFilter trial) {
    if (!trial.anyTyped(BoardChoice::settings(), EngineOptions::settings(), WorldOverrides::settings()))
        return false;
    try {
        rejectUnusedByBoards(trial);
        return false;
    } catch (const InputError&) {
        return true;
    }
}

} // namespace

void filterBlockOptions(OptionFilter& filter) {
    const Options& options = filter.options();
    if (options.as<RunOptions>().headless)
        filter.remark("this run has no window", &BlockOptions::ghost);
    // The stored rules and set-up belong to other games. The room has its own buttons for them.
    if (blockModeOf(options) == BlockMode::Practice)
        return filter.ignoreStored(RulesChoice::settings(), GameSetup::settings());
    if (options.has(settingOf(&NetOptions::join)))
        return filterVersus(filter);
    if (options.has(settingOf(&CompareOptions::lesson)))
        return filterLesson(filter);
    if (options.has(settingOf(&DailyOptions::daily)))
        return filterDaily(filter);
    fitGoal(filter);
    filterLength(filter);
    fitBoards(filter);
    if (storedBoardsAreInTheWay(filter))
        filter.ignoreStored(&VersusOptions::left, &VersusOptions::right);
    if (blockModeOf(options) == BlockMode::Versus)
        filterVersus(filter);
    else if (blockModeOf(options) == BlockMode::Compare)
        filterCompare(filter);
    rejectUnusedByBoards(filter);
}

void filterTowerOptions(OptionFilter& filter) {
    filter.preset(&GameSetup::goal, Goal::Tower);
    if (!isTower(filter.options()))
        filter.reject("a tower is a goal of its own; for the others, type physics", &GameSetup::goal);
    filter.reject("a tower has no well and no rows", &StartOptions::field, &StartOptions::fumen,
                  &BoardChoice::style, &BoardChoice::challenge, &BoardChoice::clearAt);
    if (typedStaticEngine(filter))
        filter.reject("nothing tumbles on this engine, so it has no tower", &EngineOptions::backend);
    filterBlockOptions(filter);
    filter.preset(&GameSetup::goal, Goal::Tower); // A daily game drops any goal that was not typed.
}

void filterStudyOptions(OptionFilter& filter) {
    constexpr int usualGames = 20;
    filter.reject("a study is played by the bot; for one game of your own, type compare",
                  &CompareOptions::lesson, &CompareOptions::players, &BlockOptions::script);
    filter.preset(&BlockOptions::bot, true);
    filter.preset(&StudyRunOptions::games, usualGames);
    filterBlockOptions(filter);
}

} // namespace tumblegrid::blocks
