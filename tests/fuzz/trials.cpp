#include "tests/fuzz/trials.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/tbp/serve.hpp"
#include "apps/jigsaw/opening.hpp"
#include "apps/jigsaw/shelf/packing.hpp"
#include "apps/jigsaw/shelf/puzzle_file.hpp"
#include "apps/jigsaw/view/table_painter.hpp"
#include "apps/options/settings_file.hpp"
#include "apps/tumblegrid/modes.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/fumen/diagrams.hpp"
#include "libgrid/game/game.hpp"
#include "libgrid/match/replay_player.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libphysics/scene/live_scene.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/fuzz/network_trials.hpp"

#include <map>
#include <sstream>

namespace tumblegrid {
namespace {

constexpr std::string_view blamed = "file";

void require(bool holds, const char* promise) {
    if (!holds)
        throw std::logic_error(promise);
}

/// Parses what the program itself wrote, which it may not refuse.
template <class Parse>
auto readBack(Parse parse, const std::string& written) try {
    return parse(decodeText(written), blamed);
} catch (const InputError& error) {
    throw std::logic_error(std::string("what was written is refused: ") + error.what());
}

GameSetup modernSetup() {
    return {.rules = Rules::of(Ruleset::Modern),
            .shapes = standardShapes(),
            .goal = Goal::Practice,
            .handling = Handling::of(Ruleset::Modern)};
}

void playBriefly(const GameSetup& setup, std::span<const TimedInput> script, const BoardChoice& board = {}) {
    constexpr int ticks = 60;
    Game game(setup, blocks::makeBoard(board, setup.rules));
    for (int tick = 0; tick < ticks && !game.ending(); ++tick) {
        for (const TimedInput& timed : script)
            if (timed.tick == tick)
                game.apply(timed.input);
        game.tick();
    }
    Snapshot snapshot;
    game.describe(snapshot);
}

std::vector<TimedInput> busyScript() {
    return parseScript(
        "0 tap cw\n1 tap hard\n14 tap hold\n15 press left\n30 tap flip\n31 tap hard\n50 tap hard\n", blamed);
}

void tryShapes(const std::string& text) {
    GameSetup setup = modernSetup();
    setup.shapes = parseShapes(text, blamed);
    const std::string written = formatShapes(setup.shapes);
    require(formatShapes(readBack(parseShapes, written)) == written, "shapes read back as written");
    playBriefly(setup, busyScript());
}

void tryField(const std::string& text) {
    GameSetup setup = modernSetup();
    setup.field = parseField(text, blamed, setup.rules.width, setup.rules.height);
    playBriefly(setup, busyScript());
}

void tryScript(const std::string& text) {
    const std::vector<TimedInput> script = parseScript(text, blamed);
    require(std::ranges::is_sorted(script, {}, &TimedInput::tick), "a script is in order of time");
    playBriefly(modernSetup(), script);
}

void tryFumen(const std::string& text) {
    std::vector<FumenPage> pages = parseFumen(text);
    GameSetup setup = modernSetup();
    startFromPage(setup, pages, pages.size() / 2);
    playBriefly(setup, busyScript());
    for (FumenPage& page : pages) { // The writer takes only ASCII, and a comment holds only so many escapes.
        std::erase_if(page.comment, [](char each) { return (each & 0x80) != 0; });
        page.comment.resize(std::min<std::size_t>(page.comment.size(), 1000));
    }
    if (const std::string written = formatFumen(pages); written.size() <= maxFumenBytes)
        require(readBack([](const std::string& own, std::string_view) { return parseFumen(own); }, written) ==
                    pages,
                "a fumen reads back as written");
}

void trySettings(const std::string& text) {
    static const OptionTable table = optionsOf(allModes());
    const auto parse = [](std::string_view lines, std::string_view source) {
        return parseSettings(lines, source, table);
    };
    const SettingsFile file = parse(text, blamed);
    const std::string written = formatSettings(file);
    const SettingsFile again = readBack(parse, written);
    require(again.faults.empty() && formatSettings(again) == written, "settings read back as written");
    if (!file.faults.empty())
        throw InputError(file.faults.front());
}

void tryScene(const std::string& text) {
    const physics::Scene scene = physics::parseScene(text, blamed);
    for (const physics::Backend& backend : physics::makeBackends().dynamic()) {
        try {
            physics::World world(backend, scene.settings);
            physics::LiveScene live(scene, world);
            for (int step = 0; step < 4; ++step)
                live.step(world);
            for (const physics::BodyId body : world.bodies()) {
                const Pose& pose = world.state(body).pose;
                require(std::isfinite(pose.position.x + pose.position.y + pose.angle), "poses stay finite");
            }
        } catch (const InputError& error) {
            throw std::logic_error(std::string("a parsed scene is refused: ") + error.what());
        }
    }
    if (scene.tower) {
        GameSetup setup = modernSetup();
        setup.goal = Goal::Tower;
        playBriefly(setup, busyScript(), {.kind = BoardChoice::Kind::Physics, .stage = {{"stage", text}}});
    }
}

void tryReplay(const std::string& text) {
    Replay replay = parseReplay(text, blamed);
    const std::string written = formatReplay(replay);
    require(formatReplay(readBack(parseReplay, written)) == written, "a replay reads back as written");
    ReplayPlayer player(std::move(replay), blocks::makeBoard);
    Snapshot snapshot;
    for (int tick = 0; tick < 60 && !player.atEnd(); ++tick) {
        player.step();
        for (int side = 0; side < player.sides(); ++side)
            player.describe(side, snapshot);
    }
    player.seek(0);
    player.outcome();
    tryAsTerms(text);
}

void playPuzzleFile(const std::string& bytes) {
    const jigsaw::OpenRequest order{.keep = false, .picture = jigsaw::PictureFile{"file.tumblejig", bytes}};
    const auto session =
        jigsaw::openJigsaw(order, jigsaw::Shelf("unused"), [](double) { return true; }).session;
    Table& table = session->table();
    table.lift(0, {});
    table.carry(-table.layout().state(0).at.shift);
    table.drop(1);
    const Rect& area = table.layout().table();
    const double scale = 200 / std::max(area.width(), area.height());
    jigsaw::TablePainter(table, session->picture(), {}, scale)
        .paintTable(jigsaw::PixelBox::covering(area, scale));
}

/// Whoever makes a harmful file can seal it too.
void tryPuzzleFile(const std::string& bytes) {
    constexpr std::size_t sealBytes = 8;
    playPuzzleFile(jigsaw::withChecksum(bytes.substr(0, bytes.size() - std::min(bytes.size(), sealBytes))));
    jigsaw::parsePuzzleFile(bytes, "file");
}

/// The messages of both directions go through one parser, so this tries an outside bot's too.
void tryProtocol(const std::string& text) {
    std::istringstream in(text);
    std::ostringstream out;
    blocks::serveProtocol(in, out, botLevel(1), 1);
}

const std::map<std::string_view, void (*)(const std::string&)> trials{
    {"shapes", tryShapes},     {"field", tryField}, {"script", tryScript},
    {"settings", trySettings}, {"scene", tryScene}, {"replay", tryReplay},
    {"tbp", tryProtocol},      {"fumen", tryFumen}, {"invitation", tryInvitation}};

/// These are not text.
const std::map<std::string_view, void (*)(const std::string&)> binaryTrials{{"tumblejig", tryPuzzleFile},
                                                                            {"link", tryLinkMessages},
                                                                            {"versus", tryVersusMessages},
                                                                            {"notes", tryJigsawNotes},
                                                                            {"parcel", tryPuzzleData}};

} // namespace

std::vector<std::string_view> fuzzedFormats() {
    std::vector<std::string_view> formats;
    for (const auto* table : {&trials, &binaryTrials})
        for (const auto& [format, trial] : *table)
            formats.push_back(format);
    return formats;
}

bool tryAs(std::string_view format, std::string_view bytes) try {
    if (binaryTrials.contains(format))
        binaryTrials.at(format)(std::string(bytes));
    else
        trials.at(format)(decodeText(bytes));
    return true;
} catch (const InputError&) {
    return false;
}

} // namespace tumblegrid
