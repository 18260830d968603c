#include "apps/tumblegrid/modes.hpp"

#include "apps/blocks/compare/compare_page.hpp"
#include "apps/blocks/headless.hpp"
#include "apps/blocks/menus/openers.hpp"
#include "apps/blocks/practice/drills_page.hpp"
#include "apps/blocks/practice/finesse_trainer.hpp"
#include "apps/blocks/practice/room_screen.hpp"
#include "apps/blocks/setup/applicable_options.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/tbp/serve.hpp"
#include "apps/blocks/tower/tower_screen.hpp"
#include "apps/blocks/versus/ladder_screen.hpp"
#include "apps/blocks/versus/versus_set_up.hpp"
#include "apps/jigsaw/applicable_options.hpp"
#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/menus/jigsaw_mode.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/net/net_options.hpp"
#include "apps/options/common_options.hpp"
#include "apps/sandbox/engines_mode.hpp"
#include "apps/sandbox/screens/sandbox_mode.hpp"
#include "apps/tumblegrid/daily_page.hpp"
#include "apps/tumblegrid/join_page.hpp"
#include "libgrid/board/world_overrides.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <algorithm>

namespace tumblegrid {
namespace {

void withoutSeed(OptionFilter& filter) {
    filter.remark("this mode deals no pieces of its own", &RunOptions::seed);
}

bool typedAnyOf(const Options& options, const SettingGroups& groups) {
    const OptionFilter filter(options);
    return std::ranges::any_of(groups, [&](const SettingGroup* group) { return filter.anyTyped(*group); });
}

/// For a mode that opens a page of the menu.
template <auto Open>
ScreenFactory page(const Options& /*options*/) {
    return Open;
}

ScreenFactory prepareTower(const Options& options) {
    if (options.as<EngineOptions>().lacksDynamics() || typedAnyOf(options, blocks::physicsOptions()))
        return blocks::prepareBlocks(options); // This also refuses an engine on which nothing can stand.
    return [](Shell& shell) { return blocks::openTower(shell); };
}

} // namespace

const std::vector<Mode>& allModes() {
    // clang-format off
    static const std::vector<Mode> modes{
        {.name = "grid",
         .summary = "Falling blocks, by classic or modern rules",
         .examples = {{"grid --rules modern --goal sprint", "Clear 40 rows against the clock"},
                      {"grid --rules modern --das 7 --arr 0 --sdf 41", "Play with fast handling"},
                      {"grid --headless --bot --max-pieces 500 --json", "Let the bot play, and print the result"}},
         .essentials = "rules goal rows daily level width height das arr sdf fumen bot seed record",
         .options = blocks::gridOptions(), .filter = blocks::filterBlockOptions,
         .runHeadless = blocks::runBlocks, .prepare = blocks::prepareBlocks, .pages = {{"Your own game", blocks::setUpGrid}, {"Daily", [](Shell& shell) { return openDailyPage(shell, "grid"); }}}, .tryOut = blocks::tryHandling},

        {.name = "physics",
         .summary = "The same game with pieces that tip and tumble",
         .examples = {{"physics --style free --backend box2d", "Slice rows out of a living pile, on Box2D"},
                      {"physics --gravity 6", "Watch a pile topple slowly"}},
         .essentials = "style challenge powers control backend rules goal daily level gravity bot seed record",
         .options = blocks::physicsOptions(), .filter = blocks::filterBlockOptions,
         .runHeadless = blocks::runBlocks, .prepare = blocks::prepareBlocks, .pages = {{"Your own game", blocks::setUpPhysics}, {"Daily", [](Shell& shell) { return openDailyPage(shell, "physics"); }}}},

        {.name = "versus",
         .summary = "Send garbage between any two boards",
         .examples = {{"versus --right-player bot:3", "Fight a gentle bot"},
                      {"versus --right physics:free --right-player person --first-to 3", "A grid against a living pile, with a friend"},
                      {"versus --goal tower", "Race the bot to the top of a tower"},
                      {"versus --host 47711 --name Ada", "Show an invitation, which a friend on your network gives to versus --join"},
                      {"versus --headless --left-player bot:10 --right-player tbp:./my-bot --pps 2.5", "Measure a bot of your own"}},
         .essentials = "left right left-player right-player first-to rules powers host join name",
         .defaults = {{"rules", "modern"}, {"left", "grid"}, {"right", "grid"}},
         .options = blocks::versusOptions(), .filter = blocks::filterBlockOptions,
         .runHeadless = blocks::runVersus, .prepare = blocks::prepareVersus,
         .pages = {{"Match", blocks::setUpVersusPage}, {"Ladder", blocks::openLadder}, {"Host", blocks::setUpHostedVersus},
                   {"Join", [](Shell& shell) { return openJoinPage(shell, "versus"); }}}},

        {.name = "compare",
         .summary = "Two boards side by side, on the same pieces",
         .examples = {{"compare --lesson overhang", "See one thing that physics does and a grid cannot"},
                      {"compare --players two", "A grid against a physics board, with a friend"},
                      {"compare --left physics:snap:bullet --right physics:snap:box2d --bot", "Watch two engines part ways"}},
         .essentials = "lesson left right players backend rules goal seed record",
         .defaults = {{"style", "free, unless --right names the board"}},
         .options = blocks::compareOptions(), .filter = blocks::filterBlockOptions,
         .runHeadless = blocks::runCompare, .prepare = blocks::prepareBlocks,
         .pages = {{"Lessons", blocks::setUpCompare}, {"Your own game", blocks::setUpOwnComparison}, {"Study", blocks::setUpStudy}}},

        {.name = "practice",
         .summary = "Paint a field, paste a fumen, undo and redo",
         .examples = {{"practice", "Open the room as you left it"},
                      {"practice --fumen 'v115@vhHRQJKpBTtBvsBUmBWoBFqBAAA' --page 3", "Step through a fumen, and play from any page"}},
         .essentials = "fumen page field queue rules fall das arr sdf",
         .defaults = {{"rules", "modern"}, {"fall", "off"}, {"auto-lock", "off"}},
         .options = blocks::practiceOptions(), .filter = blocks::filterBlockOptions,
         .runHeadless = blocks::runPractice, .prepare = blocks::prepareRoom,
         .pages = {{"Room", blocks::openRoom}, {"Drills", blocks::openDrills}, {"Finesse", blocks::openFinesseTrainer}}},

        {.name = "jigsaw",
         .summary = "Any picture, in 4 to 10,000 pieces",
         .argument = "[PICTURE]",
         .examples = {{"jigsaw holiday.jpg --pieces 500", "Cut a photo of your own"},
                      {"jigsaw holiday.jpg --mystery --export surprise.tumblejig", "Write a puzzle to give away; jigsaw surprise.tumblejig opens it"},
                      {"jigsaw holiday.jpg --host 47711", "Solve it with up to seven guests, who give its invitation to jigsaw --join"},
                      {"jigsaw --resume", "Go on with the latest unfinished jigsaw"}},
         .essentials = "pieces cut difficulty rotate solid mystery daily list resume export host join name",
         .options = {&jigsaw::JigsawOptions::settings(), &jigsaw::TableOptions::settings(), &net::NetOptions::settings(), &EngineOptions::settings()},
         .filter = jigsaw::filterJigsawOptions,
         .runHeadless = jigsaw::runJigsawHeadless, .prepare = jigsaw::prepareJigsaw, .isHeadless = jigsaw::jigsawNeedsNoWindow,
         .opens = [](const std::filesystem::path&) { return true; },
         .pages = {{"Alone", [](Shell& shell) { return jigsaw::openPicker(shell); }},
                   {"Host", [](Shell& shell) { return jigsaw::openPicker(shell, jigsaw::HostingMode::Hosted); }},
                   {"Join", [](Shell& shell) { return openJoinPage(shell, "jigsaw"); }}}},

        {.name = "sandbox",
         .summary = "Drop, grab and throw things in a physics scene",
         .argument = "[SCENE]",
         .examples = {{"sandbox joints --backend box2d", "Play with a seesaw, a rope and a spring"},
                      {"sandbox my-scene.json --headless --max-ticks 600 --json", "Run a scene of your own, and print where its bodies end"}},
         .essentials = "backend beside gravity friction restitution",
         .options = {&sandbox::SandboxOptions::settings(), &EngineOptions::settings(), &WorldOverrides::settings()},
         .filter = [](OptionFilter& filter) { filter.needDynamics(); },
         .runHeadless = sandbox::runSandbox,
         .prepare = sandbox::prepareSandbox,
         .pages = {{"Sandbox", sandbox::openFirstScene}}},

        {.name = "tower", .runsAs = "physics",
         .summary = "Build a tower that stands, with no walls and no rows",
         .examples = {{"tower", "Choose a stage, and see your medals"},
                      {"tower --stage wind", "Build in the wind"}},
         .essentials = "stage daily powers control backend bot seed record",
         .defaults = {{"goal", "tower"}, {"control", "steps"}},
         .options = blocks::physicsOptions(), .filter = blocks::filterTowerOptions,
         .runHeadless = blocks::runBlocks, .prepare = prepareTower},
        {.name = "ladder",
         .summary = "Beat ten bots, one after another",
         .examples = {{"ladder", "Choose your next rival"}},
         .filter = withoutSeed, .prepare = page<blocks::openLadder>},
        {.name = "drills",
         .summary = "Learn moves, spins and openers",
         .examples = {{"drills", "Choose a drill"}},
         .filter = withoutSeed, .prepare = page<blocks::openDrills>},
        {.name = "study", .runsAs = "compare",
         .summary = "Let the bot measure how two boards differ",
         .examples = {{"study", "Choose a study, and read its charts in a window"},
                      {"study --games 50 --chart study.svg", "Print the conclusion of 50 pairs of games, and draw them"}},
         .essentials = "games left right max-pieces bot-level chart csv json seed",
         .defaults = {{"games", "20"}, {"max-pieces", "200"}, {"style", "free, unless --right names the board"}},
         .options = blocks::compareOptions(), .filter = blocks::filterStudyOptions,
         .runHeadless = blocks::runCompare, .prepare = page<blocks::setUpStudy>,
         .isHeadless = [](const Options& options) { return typedAnyOf(options, blocks::compareOptions()); }},
        {.name = "engines",
         .summary = "Measure the physics engines on this machine",
         .examples = {{"engines", "Print what a step costs on each, and what that buys"},
                      {"engines --chart engines.svg", "Draw the figures too"}},
         .essentials = "backend scene chart json",
         .options = {&sandbox::BenchmarkOptions::settings()}, .filter = withoutSeed,
         .runHeadless = sandbox::runEngines, .ignoresSettings = true},

        {.name = "replay",
         .summary = "Watch or verify a recorded game",
         .argument = "FILE",
         .examples = {{"replay best.tumble", "Watch it, with pause, speed and a seek bar"},
                      {"replay best.tumble --verify", "Check that it still plays the same"}},
         .essentials = "verify json",
         .options = {&blocks::ReplayOptions::settings()}, .filter = withoutSeed,
         .runHeadless = blocks::runReplay, .prepare = blocks::prepareReplay,
         .isHeadless = [](const Options& options) { return options.as<blocks::ReplayOptions>().verify; },
         .opens = blocks::isReplayFile},

        {.name = "perft",
         .summary = "Count the ways to place a queue of pieces, by modern rules",
         .examples = {{"perft --queue IOL", "Print the count for three pieces on an empty field"}},
         .essentials = "queue field spawn-row json",
         .options = {&blocks::PerftOptions::settings()}, .filter = withoutSeed,
         .runHeadless = blocks::runPerft},

        {.name = "tbp",
         .summary = "Be another game's bot, by the Tetris Bot Protocol",
         .examples = {{"tbp --bot-level 7", "Speak the protocol on standard input and output"}},
         .essentials = "bot-level",
         .defaults = {{"bot-level", "10"}},
         .options = {&BotSetup::settings()},
         .filter = [](OptionFilter& filter) { filter.remark("it prints only the protocol", &RunOptions::json); },
         .runHeadless = blocks::runTbp},
    };
    // clang-format on
    return modes;
}

} // namespace tumblegrid
