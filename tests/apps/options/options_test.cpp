#include "apps/blocks/setup/match_options.hpp"
#include "apps/options/command_line.hpp"
#include "apps/options/help.hpp"
#include "apps/options/key_settings.hpp"
#include "apps/options/settings_file.hpp"
#include "apps/tumblegrid/modes.hpp"
#include "libphysics/backends/backends.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

using testing::HasSubstr;

Command parsed(std::string_view line) {
    const std::vector<std::string_view> words = wordsOf(line);
    return parseCommandLine({words.begin(), words.end()}, allModes());
}

MatchSetup setupFrom(std::string_view line) {
    return blocks::matchSetupOf(parsed(line).options);
}

std::string refusalOf(std::string_view line) {
    try {
        setupFrom(line);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(CommandLine, TheModeIsTheFirstWordOrTheOption) {
    EXPECT_EQ(parsed("").mode, nullptr);
    for (const char* line : {"jigsaw a.png", "--mode jigsaw a.png", "a.png --mode=JIGSAW",
                             "--seed 1 jigsaw a.png", "jigsaw --mode jigsaw a.png"}) {
        EXPECT_EQ(parsed(line).mode->name, "jigsaw") << line;
        EXPECT_EQ(parsed(line).options.argument, "a.png") << line;
    }
    EXPECT_EQ(parsed("jigsaw -- --odd.png").options.argument, "--odd.png");
}

TEST(CommandLine, EachMistakeNamesTheOptionAndTheCause) {
    const std::pair<const char*, const char*> mistakes[]{
        {"gird", "did you mean 'grid'?"},
        {"phisics", "did you mean 'physics'?"},
        {"zzzzzz", "choose grid, physics"},
        {"grid --sead 1", "did you mean '--seed'?"},
        {"grid --head", "did you mean '--headless'?"},
        {"grid --width 3", "--width: '3' is not a whole number from 4 to 32"},
        {"grid --height 61", "--height: '61' is not a whole number from 4 to 60"},
        {"grid --width 10x", "--width: '10x'"},
        {"grid --seed -1", "--seed: '-1'"},
        {"grid --seed 18446744073709551616", "--seed"},
        {"grid --seed", "--seed"},
        {"grid --queue --bot", "--queue"},
        {"grid --rules modren", "did you mean 'modern'?"},
        {"grid --style free", "--style is an option of physics, versus or compare, not of grid"},
        {"grid --goal tower", "--goal: tower needs a physics board"},
        {"grid --queue IQ", "--queue: there is no piece 'Q'"},
        {"grid --bot --script s", "--bot and --script"},
        {"grid extra", "no use for the word 'extra'"},
        {"grid --mode physics", "--mode says physics"},
        {"physics --gravity nan", "--gravity"},
        {"physics --clear-at 101", "--clear-at"},
        {"physics --goal tower --stage moon", "--stage: 'moon' is neither a file nor one of"},
        {"compare --left physics:wobbly", "--left"},
        {"compare --right physics:snap:havok", "--right"},
        {"replay", "replay needs a FILE"}};
    for (const auto& [line, cause] : mistakes)
        EXPECT_THAT(refusalOf(line), HasSubstr(cause)) << line;
}

TEST(CommandLine, AFractionIsReadHoweverItIsWritten) {
    for (const std::string value : {"75", "75%", "0.75", "0,75"})
        EXPECT_EQ(setupFrom("physics --style free --clear-at " + value).sides[0].board.clearAt, 0.75)
            << value;
}

TEST(CommandLine, SharedKeysSteerBothBoardsByStepsUnlessToldOtherwise) {
    const auto steering = [](const std::string& more) {
        return setupFrom("compare --right physics:free " + more).sides[1].board.resolvedControl();
    };
    EXPECT_EQ(steering("--players shared"), Steering::Steps);
    EXPECT_EQ(steering("--players shared --control force"), Steering::Force);
    EXPECT_EQ(steering("--players two"), Steering::Force);
}

TEST(CommandLine, HandlingFollowsTheRulesUnlessGiven) {
    EXPECT_EQ(setupFrom("grid").game.handling.delay, 6);
    const Handling handling = setupFrom("grid --rules Modern --arr 0 --sdf 41").game.handling;
    EXPECT_EQ(handling.delay, 10);
    EXPECT_EQ(handling.repeat, 0);
    EXPECT_EQ(handling.softDropFactor, Handling::instantDrop);
}

TEST(CommandLine, ABoardsOwnWordsWinOverTheSharedOptions) {
    const MatchSetup setup =
        setupFrom("compare --style free --backend builtin --left physics:snap --players versus");
    EXPECT_EQ(nameOf(setup.sides[0].board), "physics:snap:builtin");
    EXPECT_EQ(nameOf(setup.sides[1].board), "physics:free:builtin");
    EXPECT_EQ(setup.sides[0].player, PlayerKind::Person);
    EXPECT_EQ(setup.sides[1].player, PlayerKind::Bot);
}

TEST(CommandLine, EveryExampleParsesAndEveryDefaultIsValid) {
    for (const Mode& mode : allModes())
        for (const Mode::Example& example : mode.examples) {
            EXPECT_EQ(parsed(example.arguments).mode, &mode);
            EXPECT_THAT(modeHelp(mode, Detail::Essentials), HasSubstr(std::string(example.arguments)));
        }
    const OptionTable table = optionsOf(allModes());
    for (const SettingGroup* group : table.groups())
        for (const Setting& option : group->rows)
            if (!option.fallback.empty()) {
                EXPECT_EQ(option.value.canonical(option.fallback), option.fallback);
            }
}

struct Kettle {
    enum class Water { Soft, Hard };
    int cups = 2;
    std::optional<Water> water;
    bool whistles = true;

    static const SettingGroup& settings() {
        static const auto group = SettingGroup::of<Kettle>(
            "Kettle",
            {{&Kettle::cups,
              {.name = "cups", .value = ValueSpec::integer(1, 8), .help = "How much", .scope = Scope::Both}},
             {&Kettle::water, {.name = "water", .value = ValueSpec::oneOf({{"soft"}, {"hard"}})}},
             {&Kettle::whistles, {.name = "whistle", .value = ValueSpec::onOff()}}});
        return group;
    }
};

TEST(SettingRows, OneRowGivesTheOptionItsRangeHelpAndPlaceInTheSettingsFile) {
    const std::array modes{Mode{.name = "tea", .options = {&Kettle::settings()}}};
    const auto typed = [&](const std::vector<std::string>& words) {
        return parseCommandLine(words, modes).options.as<Kettle>();
    };
    EXPECT_EQ(typed({"tea"}).cups, 2);
    EXPECT_EQ(typed({"tea"}).water, std::nullopt);
    EXPECT_EQ(typed({"tea", "--cups", "5"}).cups, 5);
    EXPECT_EQ(typed({"tea", "--water", "HARD"}).water, Kettle::Water::Hard);
    EXPECT_FALSE(typed({"tea", "--whistle", "off"}).whistles);
    EXPECT_THAT([&] { typed({"tea", "--cups", "9"}); },
                testing::ThrowsMessage<InputError>(HasSubstr("from 1 to 8")));
    EXPECT_THAT(modeHelp(modes[0], Detail::All), testing::ContainsRegex("--cups N +How much.*2"));
    EXPECT_EQ(parseSettings("cups = 7", "file", optionsOf(modes)).options.as<Kettle>().cups, 7);
}

TEST(CommandLine, AModesHelpHasItsOwnOptionsOnly) {
    const std::string help = modeHelp(*parsed("physics").mode, Detail::All);
    const physics::BackendRegistry backends = physics::makeBackends();
    for (const physics::Backend& backend : backends.all())
        EXPECT_THAT(help, testing::ContainsRegex("--backend \\S*" + backend.name));
    for (const physics::AbsentBackend& backend : backends.absent())
        EXPECT_THAT(help, Not(HasSubstr(backend.name)));
    EXPECT_THAT(help, Not(HasSubstr("--cut")));
}

TEST(CommandLine, EachHelpFitsATerminalAndStartsWithExamples) {
    std::vector<std::string> helps{generalHelp(allModes(), Detail::Essentials)};
    for (const Mode& mode : allModes()) {
        for (const auto& [name, usual] : mode.defaults)
            EXPECT_NE(OptionTable(mode.options).find(name), nullptr) << name;
        helps.push_back(modeHelp(mode, Detail::Essentials));
    }
    for (const std::string& help : helps) {
        EXPECT_LE(std::ranges::count(help, '\n'), 45) << help;
        EXPECT_EQ(wordsOf(help, "\n").at(2), "Examples:") << help;
        EXPECT_THAT(help, HasSubstr("--help-all"));
    }
}

TEST(CommandLine, AModeWithNoWindowListsNoOptionsForOne) {
    for (const char* mode : {"engines", "perft", "tbp"})
        EXPECT_THAT(
            modeHelp(*parsed(mode).mode, Detail::All),
            Not(testing::AnyOf(HasSubstr("--theme"), HasSubstr("--music"), HasSubstr("--screenshot"))));
}

TEST(Keys, AnUnknownCodeIsNoKey) {
    EXPECT_EQ(Key::at(-1), std::nullopt);
    EXPECT_EQ(Key::at(static_cast<int>(Key::names.size())), std::nullopt);
}

TEST(Keys, EveryActionHasADefaultThatNoLayoutMoves) {
    for (const std::string_view action : actionNames) {
        const std::vector<Key> keys = placesOf({}, *keySetting(KeySection::Keys, action), {});
        EXPECT_TRUE(std::ranges::any_of(keys, [](Key key) { return key.name().size() > 1 && !key.onPad(); }))
            << action;
        EXPECT_TRUE(std::ranges::any_of(keys, &Key::onPad)) << action;
    }
}

} // namespace
} // namespace tumblegrid
