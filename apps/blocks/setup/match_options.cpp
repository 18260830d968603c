#include "apps/blocks/setup/match_options.hpp"

#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/players.hpp"
#include "apps/options/common_options.hpp"
#include "apps/options/folders.hpp"
#include "apps/options/option_filter.hpp"
#include "apps/platform/system/dates.hpp"
#include "assets/assets.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/board/tower_kinds.hpp"
#include "libgrid/fumen/diagrams.hpp"
#include "libgrid/records/balance.hpp"
#include "libgrid/records/daily.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libphysics/scene/live_scene.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tumblegrid::blocks {
namespace {

BoardChoice::Stage stageNamed(const std::string& name) {
    if (const auto builtIn = assets::find("stages/" + lowerCase(name) + ".json"))
        return {lowerCase(name), std::string(*builtIn)};
    if (std::error_code ignored; std::filesystem::exists(name, ignored))
        return {std::filesystem::path(name).filename().string(), readText(name, physics::maxSceneFileBytes)};
    throw InputError(tr("--stage: {} is neither a file nor one of {}", inQuotes(name),
                        fmt::to_string(fmt::join(stageNames, ", "))));
}

void tryJointsOfStage(const BoardChoice& choice) {
    const physics::Scene stage = physics::parseScene(choice.stage->text, choice.stage->name);
    withOptionName("stage", [&] {
        physics::requireSceneHolds(stage, EngineOptions{choice.backend}.engine(),
                                   physics::overridden(stage.settings, choice.world));
    });
}

/// `board` is in the form that --left takes. Whatever it leaves out comes from the other options.
BoardChoice boardOf(const Options& options, std::string_view option, const std::string& board) {
    BoardChoice named = withOptionName(option, [&] { return parseBoardChoice(board); });
    const GoalRules& goal = rulesOf(options.as<GameSetup>().goal);
    if (!named.isPhysics() && goal.staged)
        throw InputError(
            tr("--goal: {0} needs a physics board; try: tumblegrid physics --goal {0}", goal.choice.value));
    if (!named.isPhysics())
        return named;

    BoardChoice choice = options.as(named);
    if (board.find(':') != std::string::npos || goal.staged)
        choice.style = named.style;
    const EngineOptions engine =
        named.backend.empty() ? options.as<EngineOptions>() : EngineOptions{named.backend};
    choice.backend =
        withOptionName(named.backend.empty() ? "backend" : option, [&] { return engine.engine().name; });
    choice.world = options.as<WorldOverrides>();
    return choice;
}

/// Returns a side for each board, with the stage if the goal has one.
std::vector<Side> sidesOf(const Options& options) {
    const bool tower = rulesOf(options.as<GameSetup>().goal).staged;
    std::vector<Side> sides;
    for (BoardChoice& board : boardsOf(options))
        sides.push_back({std::move(board)});
    if (!tower)
        return sides;
    for (const Setting* start : {&settingOf(&StartOptions::field), &settingOf(&StartOptions::fumen)})
        if (options.has(*start))
            throw InputError(
                tr("--{}: a tower has no well to fill; its stage says what stands there", start->name));
    const BoardChoice::Stage stage =
        stageNamed(Folders::of(options).sceneSource(options.as<TowerOptions>().stage));
    for (Side& side : sides) {
        side.board.stage = stage;
        tryJointsOfStage(side.board);
    }
    return sides;
}

RulesChoice defaultRules(const Options& options) {
    const bool room = blockModeOf(options) == BlockMode::Practice;
    RulesChoice usual{.ruleset = room || blockModeOf(options) == BlockMode::Versus ? Ruleset::Modern
                                                                                   : Ruleset::Classic,
                      .falls = !room,
                      .locksAlone = !room};
    if (options.has(settingOf(&StartOptions::fumen))) {
        usual.ruleset = Ruleset::Modern;
        usual.width = FumenPage::width;
    }
    return usual;
}

std::vector<Body> parseFieldFor(const Rules& rules, std::string_view text, const std::string& file) {
    return parseField(text, file, rules.width, rules.height + rules.hiddenRows);
}

/// A stored size or ruleset that the field does not fit gives way to it.
void fillFromFile(GameSetup& game, const std::string& file, const Options& options) {
    const std::string text = readText(file, maxFieldFileBytes);
    try {
        game.field = parseFieldFor(game.rules, text, file);
    } catch (const InputError& misfit) {
        OptionFilter typed(options);
        typed.ignoreStored(RulesChoice::settings());
        game.rules = typed.options().as(defaultRules(options)).rules();
        try {
            game.field = parseFieldFor(game.rules, text, file);
        } catch (const InputError&) {
            throw misfit;
        }
    }
}

Handling fitted(Handling handling, const GameSetup& game) {
    if (rulesOf(game.goal).staged)
        handling.repeat = std::max(handling.repeat, quickestTowerRepeat);
    return handling;
}

GameSetup gameOf(const Options& options) {
    const auto given = options.as<StartOptions>();
    GameSetup game = options.as(GameSetup{.rules = options.as(defaultRules(options)).rules(),
                                          .shapes = standardShapes(),
                                          .seed = options.as<RunOptions>().seedOrRandom()});
    if (!given.shapes.empty())
        game.shapes = parseShapes(readText(given.shapes, maxShapeFileBytes), given.shapes);
    if (!given.field.empty())
        fillFromFile(game, given.field, options);
    game.handling = handlingOf(options, game);
    if (const std::vector<FumenPage> pages = pagesOf(options); !pages.empty())
        withOptionName("fumen", [&] { startFromPage(game, pages, given.page - 1); });
    if (!given.queue.empty())
        game.queue = withOptionName("queue", [&] { return queueOf(given.queue, game.shapes); });
    return game;
}

/// Of the options, a daily game takes only those that leave it the same game.
MatchSetup dailyOf(const Options& options) {
    const auto given = options.as<GameSetup>();
    const DailyKind kind = blockModeOf(options) == BlockMode::Grid ? DailyKind::Grid
                           : rulesOf(given.goal).staged            ? DailyKind::Tower
                                                                   : DailyKind::Physics;
    MatchSetup setup = dailySetupOf(kind, parseDay(options.as<DailyOptions>().daily).value_or(today()));
    setup.game.handling = handlingOf(options, setup.game);
    setup.game.maxPieces = given.maxPieces;
    setup.game.maxTicks = given.maxTicks;
    if (BoardChoice& board = setup.sides.front().board; board.isPhysics()) {
        EngineOptions{}.engine().requireDynamics("the daily game");
        board.backend = EngineOptions{}.engine().name;
        board.control = options.as<BoardChoice>().control;
    }
    seatPlayers(setup, options);
    return setup;
}

void setUpVersus(MatchSetup& setup, const Options& options) {
    const bool tower = rulesOf(setup.game.goal).staged;
    if (!tower && setup.game.goal != Goal::Marathon)
        throw InputError(tr("--goal: versus is a fight or a tower race; for a race at {0}, try: "
                            "tumblegrid compare --goal {0} --players versus",
                            goalNames().of(setup.game.goal)));
    if (options.has(settingOf(&BlockOptions::script)))
        throw InputError(tr("--script: in versus each side has its own, as in --left-player script:FILE"));

    setup.game.versus = options.as<VersusRules>();
    setup.botLimits = options.as<BotLimits>();
    setup.sides = sidesOf(options);
    seatVersusPlayers(setup, options);
    setup.game.powers = hasPowers(setup, options);
    if (const auto& stage = setup.sides.front().board.stage) {
        const std::optional<physics::TowerRules> rules = physics::parseScene(stage->text, stage->name).tower;
        if (rules && rulesOf(rules->kind).endless())
            throw InputError(tr("--stage: {} has no end to race to", inQuotes(stage->name)));
    } else if (options.as<VersusOptions>().balance) {
        balanceBoards(setup);
    }
}

} // namespace

MatchSetup matchSetupOf(const Options& options) {
    if (options.has(settingOf(&DailyOptions::daily)))
        return dailyOf(options);
    MatchSetup setup{.game = gameOf(options)};
    if (blockModeOf(options) == BlockMode::Versus) {
        setUpVersus(setup, options);
        return setup;
    }
    if (blockModeOf(options) == BlockMode::Practice) {
        setup.game.goal = Goal::Practice;
        return setup;
    }
    setup.sides = sidesOf(options);
    seatPlayers(setup, options);
    setup.game.powers = setup.traits().isSingle() && hasPowers(setup, options);
    // With shared keys both boards steer in steps, so that the physics is compared and not the controls.
    for (Side& side : setup.sides)
        if (setup.traits().sharesKeys && side.board.isPhysics() && !side.board.control)
            side.board.control = Steering::Steps;
    return setup;
}

bool hasPowers(const MatchSetup& setup, const Options& options) {
    return options.as<PowerOptions>().powers && std::ranges::any_of(setup.sides, tumblesOn, &Side::board);
}

bool comparesWithFreeByDefault(const Options& options) {
    return blockModeOf(options) == BlockMode::Compare && !options.has(settingOf(&CompareOptions::right)) &&
           !options.has(settingOf(&BoardChoice::style)) && !rulesOf(options.as<GameSetup>().goal).staged;
}

std::vector<BoardChoice> boardsOf(const Options& options) {
    if (!hasTwoBoards(blockModeOf(options)))
        return {boardOf(options, "mode", options.mode)};
    // Neither name has an engine, so that --backend applies.
    const bool free = comparesWithFreeByDefault(options) && !options.as<EngineOptions>().lacksDynamics();
    CompareOptions usual{.right = free ? "physics:free" : "physics"};
    if (blockModeOf(options) == BlockMode::Versus)
        usual.left = usual.right = rulesOf(options.as<GameSetup>().goal).staged ? "physics" : "grid";
    const auto given = options.as(usual);
    return {boardOf(options, "left", given.left), boardOf(options, "right", given.right)};
}

Handling handlingOf(const Options& options, const GameSetup& game) {
    return fitted(options.as(Handling::of(game.rules.ruleset)), game);
}

Handling rightHandlingOf(const Options& options, const GameSetup& left) {
    return fitted(options.as(RightHandling{left.handling}), left);
}

std::vector<FumenPage> pagesOf(const Options& options) {
    const auto given = options.as<StartOptions>();
    if (given.fumen.empty() && options.has(settingOf(&StartOptions::page)))
        throw InputError(tr("--page is for --fumen"));
    if (given.fumen.empty())
        return {};
    if (!given.field.empty())
        throw InputError(tr("--fumen and --field cannot both fill the well; give one of them"));
    std::vector<FumenPage> pages = withOptionName("fumen", [&] { return parseFumen(given.fumen); });
    if (given.page > std::ssize(pages))
        throw InputError(tr("--page: the fumen ends at page {}", pages.size()));
    return pages;
}

std::vector<Body> fieldOf(const std::string& file, const Rules& rules) {
    if (file.empty())
        return {};
    return parseFieldFor(rules, readText(file, maxFieldFileBytes), file);
}

std::string queueOf(std::string_view typed, const ShapeSet& shapes) {
    std::string queue = upperCase(typed);
    std::erase_if(queue, [](char letter) { return letter == ' ' || letter == ','; });
    for (const char letter : queue)
        if (findShape(shapes, letter) == nullptr) {
            std::string letters;
            for (const Shape& shape : shapes)
                letters += shape.letter();
            throw InputError(tr("there is no piece {}; the pieces are {}", inQuotes({&letter, 1}), letters));
        }
    return queue;
}

} // namespace tumblegrid::blocks
