#include "apps/blocks/setup/players.hpp"

#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/tbp/outside_bot.hpp"
#include "apps/net/net_options.hpp"
#include "libgrid/board/block_files.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <chrono>
#include <filesystem>
#include <string_view>
#include <vector>

namespace tumblegrid::blocks {
namespace {

/// A player as the options name one.
struct PlayerChoice {
    PlayerKind kind = PlayerKind::Person;
    BotSetup bot;
    std::vector<TimedInput> script;
    std::string program;
};

PlayerChoice scriptPlayer(const std::string& file) {
    return {.kind = PlayerKind::Script, .script = scriptOf(file)};
}

/// `who` is in the form that --left-player takes.
PlayerChoice parsePlayer(std::string_view who, const Options& options) {
    constexpr int defaultLevel = 5;
    const std::size_t colon = who.find(':');
    const std::string detail(colon == std::string_view::npos ? "" : who.substr(colon + 1));
    const PlayerKind kind = playerNames.parse(who.substr(0, colon));
    if (kind == PlayerKind::Bot)
        return {kind,
                {colon == std::string_view::npos
                     ? options.as<BotSetup>().level.value_or(defaultLevel)
                     : toNumber<int>(settingOf(&BotSetup::level).value.canonical(detail))}};
    if (detail.empty() != (kind == PlayerKind::Person) || kind == PlayerKind::Remote)
        throw InputError(
            tr("expected person, bot[:LEVEL], script:FILE or tbp:PROGRAM, not {}", inQuotes(who)));
    return kind == PlayerKind::Script ? scriptPlayer(detail) : PlayerChoice{.kind = kind, .program = detail};
}

void seat(Side& side, const PlayerChoice& player, const GameSetup& game) {
    side.player = player.kind;
    side.bot = player.bot;
    side.script = player.script;
    side.program = player.program;
    if (player.kind != PlayerKind::Outside)
        return;
    if (side.board.isPhysics())
        throw InputError(
            tr("the bot protocol cannot express a physics board; an outside bot needs the grid"));
    checkFitsProtocol(game.rules, game.shapes);
    side.name = nameOfProgram(player.program);
}

void seatNamed(MatchSetup& setup, int side, int ownSide, const Options& options) {
    withOptionName(side == 0 ? "left-player" : "right-player", [&] {
        seat(setup.sides[side], parsePlayer(namedPlayer(options, side, ownSide), options), setup.game);
    });
}

} // namespace

void seatPlayers(MatchSetup& setup, const Options& options) {
    using enum CompareOptions::Seating;
    const auto given = options.as<BlockOptions>();
    const CompareOptions::Seating seating = options.as<CompareOptions>().players;
    const PlayerChoice bot{PlayerKind::Bot, options.as<BotSetup>()};
    const bool allBots = given.bot || seating == Bots || (bot.bot.level && seating != AgainstBot);
    if (allBots && !given.script.empty())
        throw InputError(tr("--{} and --script cannot both play; give one of them",
                            bot.bot.level && !given.bot ? "bot-level" : "bot"));
    const PlayerChoice usual = allBots                ? bot
                               : given.script.empty() ? PlayerChoice{}
                                                      : scriptPlayer(given.script);
    for (Side& side : setup.sides)
        seat(side, seating == AgainstBot && &side == &setup.sides.back() ? bot : usual, setup.game);
    setup.sharedKeys = setup.sides.size() > 1 && seating == Shared;
}

void seatVersusPlayers(MatchSetup& setup, const Options& options) {
    const auto given = options.as<VersusOptions>();
    const bool hosts = !net::NetOptions::of(options).host.empty();
    if (hosts && options.has(settingOf(&VersusOptions::rightPlayer)))
        throw InputError(tr("--right-player: the guest plays the right side, and chooses its player"));
    for (const int side : {0, 1}) {
        if (side == 0 || !hosts)
            seatNamed(setup, side, 0, options);
        setup.sides[side].strength = side == 0 ? given.leftStrength : given.rightStrength;
        if (const std::string& name = side == 0 ? given.leftName : given.rightName; !name.empty())
            setup.sides[side].name = shortName(name);
    }
    if (hosts) {
        setup.sides[0].name = nameOnline(options, 0);
        setup.sides[1].player = PlayerKind::Remote;
        setup.sides[1].name = "Guest";
    }
}

void seatGuest(MatchSetup& setup, const Options& options) {
    if (options.has(settingOf(&VersusOptions::leftPlayer)))
        throw InputError(tr("--left-player: a guest plays the right side, by --right-player"));
    seatNamed(setup, 1, 1, options);
    setup.sides[1].name = nameOnline(options, 1);
    setup.botLimits = options.as(setup.botLimits);
}

void checkGuestOptions(const Options& options) {
    MatchSetup usual{.game = {.rules = Rules::of(Ruleset::Modern), .shapes = standardShapes()},
                     .sides = {{}, {}}};
    seatGuest(usual, options);
}

std::string namedPlayer(const Options& options, int side, int ownSide) {
    const auto member = side == 0 ? &VersusOptions::leftPlayer : &VersusOptions::rightPlayer;
    if (side != ownSide || options.has(settingOf(member)))
        return options.as<VersusOptions>().*member;
    return options.as<BlockOptions>().bot ? "bot" : "person";
}

std::string nameOfProgram(const std::filesystem::path& program) {
    return shortName(program.filename().string());
}

std::string nameOnline(const Options& options, int side) {
    const auto given = options.as<VersusOptions>();
    for (const std::string& name :
         {side == 0 ? given.leftName : given.rightName, options.as<net::NetOptions>().name})
        if (!shortName(name).empty())
            return shortName(name);
    return side == 0 ? "Host" : "Guest";
}

std::vector<TimedInput> scriptOf(const std::string& file) {
    return parseScript(readText(file, maxScriptFileBytes), file);
}

Players playersFor(const MatchSetup& setup, ClockMode clock) {
    constexpr int defaultThinking = 100;
    const std::chrono::milliseconds think(setup.botLimits.thinkMilliseconds.value_or(defaultThinking));
    return playersOf(setup, clock, [&](const std::string& program) {
        return makeOutsideBot(program, think, setup.game.queue.empty());
    });
}

} // namespace tumblegrid::blocks
