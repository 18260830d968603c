#include "apps/blocks/match_options.hpp"

#include "apps/blocks/boards.hpp"
#include "assets/assets.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/match/names.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>

namespace tumblegrid::blocks {
namespace {

/// Puts the option's name before the cause.
template <class Read>
auto blaming(std::string_view option, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(fmt::format("--{}: {}", option, error.what()));
    }
}

BoardChoice::World worldOf(const Options& options) {
    return {.gravity = options.number("gravity"),
            .stepRate = options.integer("step-rate"),
            .sleeping = options.has("sleeping") ? std::optional(options.on("sleeping")) : std::nullopt,
            .friction = options.number("friction"),
            .restitution = options.number("restitution")};
}

void addStage(BoardChoice& choice, const std::string& name) {
    if (const auto builtIn = assets::find("stages/" + lowerCase(name) + ".json")) {
        choice.stage = lowerCase(name);
        choice.stageText = *builtIn;
    } else if (std::error_code ignored; std::filesystem::exists(name, ignored)) {
        choice.stage = std::filesystem::path(name).filename().string();
        choice.stageText = readText(name, physics::maxSceneFileBytes);
    } else {
        throw InputError(fmt::format("--stage: {} is neither a file nor one of {}", inQuotes(name),
                                     fmt::join(assets::list("stages"), ", ")));
    }
}

/// `board` is as --left takes it. What it leaves unsaid comes from the other options.
BoardChoice boardOf(const Options& options, std::string_view option, const std::string& board) {
    BoardChoice choice = blaming(option, [&] { return parseBoardChoice(board); });
    const bool tower = goalNames.parse(options.text("goal")) == Goal::Tower;
    if (!choice.isPhysics()) {
        if (tower)
            throw InputError("--goal: tower needs a physics board; try: tumblegrid physics --goal tower");
        return choice;
    }
    if (board.find(':') == std::string::npos && !tower)
        choice.style = styleNames.parse(options.text("style"));
    choice.backend = blaming(choice.backend.empty() ? "backend" : option, [&] {
        return physics::makeBackends()
            .named(choice.backend.empty() ? options.text("backend") : choice.backend)
            .name;
    });
    if (options.has("control"))
        choice.control = controlNames.parse(options.text("control"));
    if (options.text("clear-at") != Options().text("clear-at"))
        choice.clearAt = *options.number("clear-at") / 100;
    choice.world = worldOf(options);
    if (tower && options.has("field"))
        throw InputError("--field: a tower has no well to fill; its stage says what stands there");
    if (tower)
        addStage(choice, options.text("stage"));
    else if (options.has("stage"))
        throw InputError("--stage is for --goal tower");
    return choice;
}

GameSetup gameOf(const Options& options) {
    GameSetup game{.rules = Rules::of(rulesetNames.parse(options.text("rules"))),
                   .shapes = standardShapes(),
                   .goal = goalNames.parse(options.text("goal")),
                   .seed = options.seed()};
    game.rules.width = options.integer("width").value_or(game.rules.width);
    game.rules.height = options.integer("height").value_or(game.rules.height);
    if (const std::string file = options.text("shapes"); !file.empty())
        game.shapes = parseShapes(readText(file, maxShapeFileBytes), file);
    game.handling = handlingOf(options, game.rules.ruleset);
    game.field = fieldOf(options, game.rules);
    game.queue = queueOf(options, game.shapes);
    game.maxPieces = options.integer("max-pieces");
    game.maxTicks = options.integer("max-ticks");
    return game;
}

void seatPlayers(MatchSetup& setup, const Options& options) {
    const std::string players = options.text("players");
    const std::string script = options.text("script");
    const bool allBots = options.on("bot") || players == "bots";
    if (allBots && !script.empty())
        throw InputError("--bot and --script cannot both play; give one of them");
    for (Side& side : setup.sides)
        side.player = allBots ? Player::Bot : script.empty() ? Player::Person : Player::Script;
    if (players == "versus")
        setup.sides.back().player = Player::Bot;
    setup.sharedKeys = setup.sides.size() > 1 && players == "shared";
    if (!script.empty())
        setup.script = parseScript(readText(script, maxScriptFileBytes), script);
}

} // namespace

MatchSetup matchSetupOf(const Options& options) {
    MatchSetup setup{.game = gameOf(options)};
    if (const std::string mode = options.text("mode"); mode == "compare")
        setup.sides = {{boardOf(options, "left", options.text("left"))},
                       {boardOf(options, "right", options.text("right"))}};
    else
        setup.sides = {{boardOf(options, "mode", mode)}};
    seatPlayers(setup, options);
    return setup;
}

Handling handlingOf(const Options& options, Ruleset ruleset) {
    const Handling usual = Handling::of(ruleset);
    return {.delay = options.integer("das").value_or(usual.delay),
            .repeat = options.integer("arr").value_or(usual.repeat),
            .delayCut = options.integer("dcd").value_or(usual.delayCut),
            .softDropFactor = options.integer("sdf").value_or(usual.softDropFactor),
            .keepCharge = options.on("keep-charge")};
}

physics::WorldOverrides worldOverridesOf(const Options& options) {
    return overridesOf(worldOf(options));
}

std::vector<Body> fieldOf(const Options& options, const Rules& rules) {
    const std::string file = options.text("field");
    if (file.empty())
        return {};
    return parseField(readText(file, maxFieldFileBytes), file, rules.width, rules.height + rules.hiddenRows);
}

std::string queueOf(const Options& options, const ShapeSet& shapes) {
    std::string queue = upperCase(options.text("queue"));
    std::erase_if(queue, [](char letter) { return letter == ' ' || letter == ','; });
    for (const char letter : queue)
        if (findShape(shapes, letter) == nullptr) {
            std::string letters;
            for (const Shape& shape : shapes)
                letters += shape.letter();
            throw InputError(fmt::format("--queue: there is no piece {}; the pieces are {}",
                                         inQuotes({&letter, 1}), letters));
        }
    return queue;
}

} // namespace tumblegrid::blocks
