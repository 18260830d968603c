#include "apps/blocks/setup/applicable_options.hpp"

#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/setup/ranked_setups.hpp"
#include "apps/blocks/store/game_store.hpp"
#include "apps/options/command_line.hpp"
#include "apps/options/common_options.hpp"
#include "apps/options/help.hpp"
#include "apps/options/settings_file.hpp"
#include "apps/tumblegrid/modes.hpp"
#include "libgrid/records/ladder.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::applicable {
namespace {

using testing::HasSubstr;

const std::string guest = " --join 127.0.0.1:1/K7QD9-3MXTT-2AB8Z-P40VN";

/// A value other than the default for each stored setting that changes a block game.
constexpr std::array storedLines{"rules = classic",     "rules = modern",
                                 "width = 12",          "height = 8",
                                 "goal = sprint",       "goal = tower",
                                 "goal = practice",     "level = 5",
                                 "style = free",        "control = force",
                                 "challenge = hard",    "clear-at = 60",
                                 "backend = builtin",   "gravity = 3",
                                 "friction = 0",        "restitution = 0.4",
                                 "step-rate = 60",      "sleeping = off",
                                 "left = grid",         "right = grid",
                                 "left = physics:free", "right = physics:snap:builtin",
                                 "first-to = 1",        "attack-table = multiplier",
                                 "balance = off",       "das = 3",
                                 "left-name = Ada"};

constexpr std::array ladderBoards{"grid", "physics:snap:bullet", "physics:free:bullet"};

Options storedAs(const std::string& text) {
    const SettingsFile file = parseSettings(text, "settings.ini", optionsOf(allModes()));
    EXPECT_THAT(file.faults, testing::IsEmpty());
    return file.options;
}

OptionFilter resolved(const std::string& line, const Options& stored = {}) {
    const std::vector<std::string_view> words = wordsOf(line);
    const Command command = parseCommandLine({words.begin(), words.end()}, allModes());
    return command.mode->resolve(command.options, stored);
}

MatchSetup setupOf(const std::string& line, const Options& stored = {}) {
    return blocks::matchSetupOf(resolved(line + " --seed 1", stored).options());
}

std::string textOf(const MatchSetup& setup) {
    return formatReplay({.setup = setup, .checksums = {0, 0}});
}

/// A few of the lines, drawn at random. A later line wins over an earlier one of its name.
Options randomSettings(Random& random) {
    Options stored;
    for (int count = 1 + random.below(6); count > 0; --count)
        stored = storedAs(storedLines.at(random.below(storedLines.size()))).over(stored);
    return stored;
}

TEST(StoredSettings, NeverBlockACommandThatWorksWithoutThem) {
    Random random(1, Stream{});
    for (const char* line :
         {"grid", "physics", "physics --style free", "physics --goal tower", "physics --backend builtin",
          "physics --fumen v115@vhAAgH", "compare", "compare --left physics --right physics --goal tower",
          "versus", "versus --goal tower", "versus --left grid --right physics:free",
          "versus --right-player tbp:bot", "compare --style free --challenge hard",
          "compare --backend bullet", "physics --gravity 5", "practice", "practice --fumen v115@vhAAgH"})
        for (int trial = 0; trial < 40; ++trial) {
            const Options stored = randomSettings(random);
            EXPECT_NO_THROW(Match(setupOf(line, stored), blocks::makeBoard, {.keepsTrack = false}))
                << line << testing::PrintToString(stored.given());
        }
}

TEST(StoredSettings, ChangeOnlyTheModesThatTheyApplyTo) {
    for (const auto& [stored, line, applies] : {std::tuple("goal = sprint", "grid", true),
                                                {"goal = sprint", "versus", false},
                                                {"goal = tower", "physics", true},
                                                {"goal = tower", "grid", false},
                                                {"goal = tower", "compare", false},
                                                {"goal = tower", "physics --style free", false},
                                                {"level = 5", "physics", true},
                                                {"level = 5", "physics --goal tower", false},
                                                {"level = 5", "practice", false},
                                                {"level = 5", "versus", false},
                                                {"width = 12", "versus", false},
                                                {"width = 12", "physics --goal tower", false},
                                                {"rules = classic", "practice", false},
                                                {"width = 12", "grid", true},
                                                {"width = 12", "grid --fumen v115@vhAAgH", false},
                                                {"clear-at = 60", "physics --style free", true},
                                                {"clear-at = 60", "physics", false},
                                                {"challenge = hard", "physics --goal tower", false},
                                                {"left = grid", "versus --goal tower", false},
                                                {"backend = builtin", "physics", true},
                                                {"backend = builtin", "physics --style free", false},
                                                {"left-name = Ada", "versus --host 0 --name Bob", false}})
        EXPECT_EQ(textOf(setupOf(line, storedAs(stored))) != textOf(setupOf(line)), applies)
            << stored << " with " << line;
    EXPECT_EQ(resolved("sandbox", storedAs("backend = builtin")).options().as<EngineOptions>().backend, "");
}

TEST(Compare, IsGridAgainstTheFreeStyleUnlessToldOtherwise) {
    const std::string usual = EngineOptions{}.engine().name;
    for (const auto& [line, stored, right] :
         {std::tuple("compare", "", "physics:free:" + usual),
          {"compare --challenge hard", "", "physics:free:" + usual},
          {"compare", "backend = builtin", "physics:free:" + usual},
          {"compare --style snap", "", "physics:snap:" + usual},
          {"compare --right physics", "", "physics:snap:" + usual},
          {"compare --right physics:snap", "style = free", "physics:snap:" + usual},
          {"compare", "style = snap", "physics:snap:" + usual},
          {"compare", "right = physics", "physics:snap:" + usual},
          {"compare --backend builtin", "", "physics:snap:builtin"},
          {"versus", "", "grid"}}) {
        const MatchSetup setup = setupOf(line, storedAs(stored));
        EXPECT_EQ(nameOf(setup.sides[0].board), "grid") << line;
        EXPECT_EQ(nameOf(setup.sides[1].board), right) << line << " with " << stored;
    }
    EXPECT_EQ(Options().text(settingOf(&blocks::CompareOptions::right)), "physics:free:" + usual)
        << "in the menu";
}

TEST(StoredSettings, GiveWayToAFieldOfAnotherWidth) {
    const TempFolder folder;
    const std::string line = "grid --rules modern --field " + folder.write("field", "#########.").string();
    EXPECT_EQ(setupOf(line, storedAs("width = 6")).game.rules.width, 10);
    EXPECT_THROW(setupOf(line + " --width 6"), InputError);
}

TEST(StoredSettings, NeverKeepAGameOffALadder) {
    const auto categoryOf = [](const MatchSetup& setup) {
        return blocks::recordOf(Match(setup, blocks::makeBoard, {.keepsTrack = false})).category;
    };
    for (const char* stored : storedLines) {
        const Options settings = storedAs(stored);
        EXPECT_EQ(towerStageOf(categoryOf(blocks::towerSetupOf(towerStages().front(), settings))),
                  &towerStages().front())
            << stored;
        for (const char* board : ladderBoards)
            EXPECT_TRUE(
                ladderLevelOf(categoryOf(blocks::ladderSetupOf(parseBoardChoice(board), 3, settings))))
                << stored << " on " << board;
    }
}

TEST(StoredSettings, ThatKeepAGameRankedApplyAsOnTheCommandLine) {
    const auto seeded = [](MatchSetup setup) {
        setup.game.seed = 1;
        return textOf(setup);
    };
    for (const char* stored :
         {"", "rules = modern", "rules = classic", "style = free", "control = force", "backend = builtin",
          "backend = bullet", "das = 3", "arr = 0", "left-name = Ada", "right-name = Bob"}) {
        const Options settings = storedAs(stored);
        EXPECT_EQ(seeded(blocks::towerSetupOf(towerStages().front(), settings)),
                  textOf(setupOf("physics --goal tower", settings)))
            << stored;
        for (const char* board : ladderBoards)
            EXPECT_EQ(
                seeded(blocks::ladderSetupOf(parseBoardChoice(board), 3, settings)),
                textOf(setupOf(
                    fmt::format("versus --rules modern --left {0} --right {0} --right-player bot:3", board),
                    settings)))
                << stored << " on " << board;
    }
}

TEST(TypedOptions, ThatCannotTakeEffectAreRefusedWithTheReason) {
    const std::pair<std::string, const char*> cases[]{
        {"versus --style free", "--style: it is for a physics board"},
        {"versus --backend builtin", "--backend: it is for a physics board"},
        {"compare --right grid --gravity 3", "--gravity: it is for a physics board"},
        {"versus --stage nonesuch", "--stage: a stage is for --goal tower"},
        {"physics --challenge hard", "--challenge: it is for the free style"},
        {"physics --goal tower --style free", "--style: a tower has no style"},
        {"physics --backend builtin --friction 0", "--friction: nothing tumbles"},
        {"compare --right physics:snap --style free", "--style: each physics board already has"},
        {"compare --right physics:snap:bullet --backend builtin",
         "--backend: each physics board already has"},
        {"versus --goal tower --left-strength 50", "--left-strength: nobody attacks"},
        {"versus --right-player bot:3 --bot-level 7", "--bot-level: "},
        {"versus --right-player person --pps 2", "--pps: it is for bots"},
        {"versus --bot --left-player person", "--bot: another player"},
        {"versus --name Ada", "--name: it is for --host and --join"},
        {"versus --host 0 --right-name Bob", "--right-name: the guest chooses"},
        {"versus --rules classic" + guest, "--rules: the host sets this"},
        {"versus --field missing.txt" + guest, "--field: the host sets this"},
        {"jigsaw --pieces 50" + guest, "--pieces: the host sets this"},
        {"jigsaw --resume --cut squares", "--cut: a saved jigsaw goes on as it was made"},
        {"jigsaw --backend builtin", "--backend: an engine is for --solid"}};
    for (const auto& mistake : cases)
        EXPECT_THAT([&] { resolved(mistake.first); },
                    testing::ThrowsMessage<InputError>(HasSubstr(mistake.second)))
            << mistake.first;
}

TEST(TypedOptions, EachChangesTheGameOrIsAnswered) {
    for (const char* line :
         {"grid", "physics", "physics --style free", "physics --goal tower", "compare",
          "compare --right grid", "versus", "versus --right physics", "versus --goal tower"})
        for (const char* option : {"--width 12",
                                   "--height 8",
                                   "--level 5",
                                   "--control force",
                                   "--challenge hard",
                                   "--clear-at 60",
                                   "--backend builtin",
                                   "--gravity 3",
                                   "--step-rate 60",
                                   "--stage ice",
                                   "--first-to 1",
                                   "--attack-table multiplier",
                                   "--balance off",
                                   "--left-strength 50",
                                   "--das 3",
                                   "--arr 0",
                                   "--left-name Ada",
                                   "--name Ada",
                                   "--bot",
                                   "--bot-level 2",
                                   "--pps 2",
                                   "--think-ms 5",
                                   "--queue TT",
                                   "--fall off",
                                   "--max-pieces 3",
                                   "--players two",
                                   "--threads 2"}) {
            const std::string both = fmt::format("{} {}", line, option);
            const auto isAnswered = [&] {
                try {
                    // Force is the free style's own steering.
                    return textOf(setupOf(both)) != textOf(setupOf(line)) ||
                           !resolved(both).remarks().empty() ||
                           both == "physics --style free --control force";
                } catch (const InputError&) {
                    return true;
                }
            };
            EXPECT_TRUE(isAnswered()) << both;
        }
}

TEST(TypedOptions, TypingADefaultFromTheHelpChangesNothing) {
    int tried = 0;
    for (const char* name : {"grid", "physics", "versus", "compare", "practice", "tower", "study"}) {
        const Mode& mode = *std::ranges::find(allModes(), name, &Mode::name);
        for (const Setting* option : OptionTable(mode.options).rows(Scope::CommandLine)) {
            const std::string meaning = meaningOf(*option, mode);
            const std::vector<std::string_view> words = wordsOf(meaning, " ()");
            if (words.size() < 2 || words[words.size() - 2] != "default:" ||
                // A replay stores these whenever they are typed.
                std::ranges::count(WorldOverrides::settings().rows, option->name, &Setting::name) > 0)
                continue;
            const std::string line = fmt::format("{} --{} {}", name, option->name, words.back());
            try {
                MatchSetup typed = setupOf(line);
                typed.game.maxPieces.reset(); // A study sets its limit when it runs.
                EXPECT_EQ(textOf(typed), textOf(setupOf(name))) << line;
                ++tried;
            } catch (const InputError&) { // NOLINT(bugprone-empty-catch): it is for another kind of game
            }
        }
    }
    EXPECT_GT(tried, 70);
}

TEST(TypedOptions, TowerAndStudyAreOtherModesWithPresets) {
    const Options stored = storedAs("goal = sprint\nstyle = free\nbackend = builtin");
    EXPECT_EQ(textOf(setupOf("tower --stage wind", stored)),
              textOf(setupOf("physics --goal tower --stage wind")));
    EXPECT_EQ(textOf(setupOf("study")), textOf(setupOf("compare --bot")));
    for (const char* line :
         {"tower --goal sprint", "tower --style free", "tower --backend builtin", "study --players two"})
        EXPECT_THROW(setupOf(line), InputError) << line;
}

TEST(TypedOptions, OfEveryExampleApply) {
    for (const Mode& mode : allModes())
        for (const Mode::Example& example : mode.examples)
            EXPECT_THAT(resolved(std::string(example.arguments)).remarks(), testing::IsEmpty())
                << example.arguments;
}

} // namespace
} // namespace tumblegrid::applicable
