#include "apps/blocks/setup/block_options.hpp"

#include "apps/net/net_options.hpp"
#include "apps/options/common_options.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/fumen/fumen.hpp"
#include "libgrid/practice/lesson.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libgrid/setup/match_setup.hpp"
#include "libphysics/backends/backends.hpp"
#include "libpuzzle/base/calendar.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <tuple>
#include <utility>

namespace tumblegrid::blocks {
namespace {

constexpr std::string_view fieldHelp = "Starting cells: the bottom rows, top first, as . and #";

ValueSpec boardValues() {
    ValueSpec spec = ValueSpec::text("BOARD");
    spec.choices = {{"grid", "Grid", "Whole cells, and nothing ever tips."}};
    const physics::BackendRegistry backends = physics::makeBackends();
    for (const physics::Backend& backend : backends.all()) {
        const bool usual = &backend == &backends.all().front();
        spec.choices.push_back({usual ? "physics" : "physics:snap:" + backend.name,
                                usual ? "Snap physics" : "Snap · " + backend.title,
                                "Pieces tip and tumble, then snap to the cells."});
        if (backend.dynamics)
            spec.choices.push_back({"physics:free:" + backend.name,
                                    usual ? "Free physics" : "Free · " + backend.title,
                                    "Nothing snaps. Rows are sliced out of a living pile."});
    }
    return spec;
}

ValueSpec playerValues() {
    ValueSpec spec = ValueSpec::text("WHO");
    spec.choices = {{"person", "A person", "Keyboard, gamepad, mouse or one finger."}};
    for (int level = 1; level <= botLevels; ++level)
        spec.choices.push_back(
            {fmt::format("bot:{}", level), fmt::format("Level {} bot", level),
             fmt::format("About {} pieces a second on the grid.", botLevel(level).piecesPerSecond)});
    return spec;
}

ValueSpec lessonValues() {
    ValueSpec spec = ValueSpec::text("NAME");
    for (const std::string& name : lessonNames())
        spec.choices.push_back({name});
    spec.spelling = [](std::string_view typed) {
        const std::vector<Choice> names = lessonValues().choices;
        return names[indexOfName(typed, names, "lesson")].value;
    };
    return spec;
}

ValueSpec stageValues() {
    ValueSpec spec = ValueSpec::file("STAGE");
    for (const std::string_view name : stageNames)
        spec.choices.push_back({std::string(name), upperCase(name.substr(0, 1)).append(name.substr(1))});
    return spec;
}

} // namespace

const std::string& CompareOptions::usualRight() {
    static const std::string board =
        EngineOptions{}.lacksDynamics() ? "physics" : "physics:free:" + EngineOptions{}.engine().name;
    return board;
}

// clang-format off
const SettingGroup& StartOptions::settings() {
    using S = StartOptions;
    static const auto group = SettingGroup::of<S>("Falling blocks", {
        {&S::shapes, {.name = "shapes", .value = ValueSpec::file(), .help = "Your own set of pieces"}},
        {&S::field, {.name = "field", .value = ValueSpec::file(), .help = fieldHelp}},
        {&S::queue, {.name = "queue", .value = ValueSpec::text("LETTERS"), .help = "The first pieces, after which the randomiser goes on"}},
        {&S::fumen, {.name = "fumen", .value = ValueSpec::text("TEXT"), .help = "Start from a fumen or its URL, by modern rules unless others are named"}},
        {&S::page, {.name = "page", .value = ValueSpec::integer(1, maxFumenPages), .help = "Of the fumen, as it is before its piece locks"}}});
    return group;
}

const SettingGroup& BlockOptions::settings() {
    using S = BlockOptions;
    static const auto group = SettingGroup::of<S>("Falling blocks", {
        {&S::bot, {.name = "bot", .value = {ValueSpec::Kind::Flag, {}, {{"off", "You", "Keyboard, gamepad, mouse or one finger."}, {"on", "The bot", "Sit back and watch."}}},
            .help = "The bot plays", .menu = {"Player"}}},
        {&S::script, {.name = "script", .value = ValueSpec::file(), .help = "A script of timed key presses plays"}},
        {&S::record, {.name = "record", .value = ValueSpec::output(".tumble"), .help = "Write the replay"}},
        {&S::ghost, {.name = "ghost", .value = ValueSpec::onOff(), .help = "Show where the piece would land", .scope = Scope::Both,
            .menu = {"Ghost piece", "Shows where the piece would land.", "Display"}}},
        {&S::learned, {.name = "learned", .value = ValueSpec::text("WORDS"), .help = "The key cards and tips that are no longer shown", .scope = Scope::SettingsFile}}});
    return group;
}

const SettingGroup& DailyOptions::settings() {
    static const auto group = SettingGroup::of<DailyOptions>("Falling blocks", {
        {&DailyOptions::daily, {.name = "daily", .value = dailyValues(), .help = "The game of the day, the same for everyone; DATE is YYYY-MM-DD"}}});
    return group;
}

const SettingGroup& PowerOptions::settings() {
    static const auto group = SettingGroup::of<PowerOptions>("Physics board", {
        {&PowerOptions::powers, {.name = "powers", .value = ValueSpec::onOff(), .help = "The tower's powers, the shake and the nudge", .scope = Scope::Both,
            .menu = {"Powers", "Height earns a tower powers, and rows earn a shake. Each way has its own records."}}}});
    return group;
}

const SettingGroup& TowerOptions::settings() {
    static const std::string help = fmt::format("For a tower: a scene file, or one of {}", fmt::join(stageNames, ", "));
    static const auto group = SettingGroup::of<TowerOptions>("Physics board", {
        {&TowerOptions::stage, {.name = "stage", .value = stageValues(), .help = help,
            .menu = {"Stage", "Each stage has a record of its own."}}}});
    return group;
}

const SettingGroup& CompareOptions::settings() {
    using S = CompareOptions;
    static const std::string lessonHelp = fmt::format("A few pieces that show one difference: {}", fmt::join(lessonNames(), ", "));
    static const auto group = SettingGroup::of<S>("Comparison", {
        {&S::left, {.name = "left", .value = boardValues(), .help = "The left board: grid or physics[:STYLE[:BACKEND]]", .scope = Scope::Both, .menu = {"Left board"}}},
        {&S::right, {.name = "right", .value = boardValues(), .help = "The right board", .scope = Scope::Both, .menu = {"Right board"}}},
        {&S::players, {.name = "players", .value = ValueSpec::oneOf({
                {"shared", "You, on both", "One set of keys steers both boards. See at which piece they part."},
                {"two", "Two players", "On one keyboard or with gamepads, each at their own pace."},
                {"versus", "You and the bot", "You play the left board and the bot the right."},
                {"bots", "Two bots", "The same bot on both boards."}}),
            .help = "One set of keys for both boards, two players, you against the bot, or two bots", .menu = {"Players"}}},
        {&S::lesson, {.name = "lesson", .value = lessonValues(), .help = lessonHelp}}});
    return group;
}

const SettingGroup& VersusOptions::settings() {
    using S = VersusOptions;
    const ValueSpec strength = ValueSpec::integer(Side::minPercent, Side::maxPercent).offering({"25", "50", "75", "100", "150", "200", "300"}, "%");
    static const auto group = SettingGroup::of<S>("Versus", {
        {&S::left, {.name = "left", .value = boardValues(), .help = "The left board: grid or physics[:STYLE[:BACKEND]]", .scope = Scope::Both, .menu = {"Left board"}}},
        {&S::right, {.name = "right", .value = boardValues(), .help = "The right board", .scope = Scope::Both, .menu = {"Right board"}}},
        {&S::leftPlayer, {.name = "left-player", .value = playerValues(), .help = "person, bot[:LEVEL], script:FILE or tbp:PROGRAM", .menu = {"Left player"}}},
        {&S::rightPlayer, {.name = "right-player", .value = playerValues(), .help = "Likewise. A bot is of level 5 unless one is named", .menu = {"Right player"}}},
        {&S::leftName, {.name = "left-name", .value = ValueSpec::text("NAME"), .help = "What results call the left player", .scope = Scope::Both}},
        {&S::rightName, {.name = "right-name", .value = ValueSpec::text("NAME"), .help = "What they call the right player", .scope = Scope::Both}},
        {&S::leftStrength, {.name = "left-strength", .value = strength, .help = "A handicap: the percentage of the left side's attack that arrives"}},
        {&S::rightStrength, {.name = "right-strength", .value = strength, .help = "Likewise for the right side"}},
        {&S::balance, {.name = "balance", .value = ValueSpec::onOff(), .help = "Scale attacks between unlike boards, so that a level is as strong on each", .scope = Scope::Both}}});
    return group;
}

const SettingGroup& StudyRunOptions::settings() {
    using S = StudyRunOptions;
    static const auto group = SettingGroup::of<S>("A study, which needs --headless in compare", {
        {&S::games, {.name = "games", .value = ValueSpec::integer(1, 10'000), .help = "Play N pairs of games, without a window; game k uses seed + k"}},
        {&S::threads, {.name = "threads", .value = ValueSpec::integer(1, 1024), .help = "Threads for --games", .usual = "one a core"}},
        {&S::csv, {.name = "csv", .value = ValueSpec::output(".csv"), .help = "Write a row for each pair of games"}},
        {&S::chart, {.name = "chart", .value = ValueSpec::output(".svg", "FILE.svg"), .help = "Draw the study"}}});
    return group;
}

const SettingGroup& ReplayOptions::settings() {
    static const auto group = SettingGroup::of<ReplayOptions>("Replay", {
        {&ReplayOptions::verify, {.name = "verify", .value = ValueSpec::flag(), .help = "Simulate it again, without a window, and name the first tick that differs"}}});
    return group;
}

const SettingGroup& PerftOptions::settings() {
    using S = PerftOptions;
    static const auto group = SettingGroup::of<S>("Placement count", {
        {&S::queue, {.name = "queue", .value = ValueSpec::text("LETTERS"), .help = "The pieces to place, in order"}},
        {&S::field, {.name = "field", .value = ValueSpec::file(), .help = fieldHelp}},
        {&S::spawnRow, {.name = "spawn-row", .value = ValueSpec::integer(0, 36), .help = "The row in which a piece's lowest cells appear"}}});
    return group;
}
// clang-format on

BlockMode blockModeOf(const Options& options) {
    constexpr auto names =
        std::to_array<std::string_view>({"grid", "physics", "compare", "versus", "practice"});
    const auto found = std::ranges::find(names, options.mode);
    return found == names.end() ? BlockMode::Physics : static_cast<BlockMode>(found - names.begin());
}

const SettingGroup& RightHandling::settings() {
    static const SettingGroup group = [] {
        constexpr std::array<std::pair<std::string_view, std::string_view>, 5> names{
            {{"right-das", "Right player's DAS"},
             {"right-arr", "Right player's ARR"},
             {"right-dcd", "Right player's DCD"},
             {"right-sdf", "Right player's soft drop"},
             {"right-keep-charge", "Right player's charge"}}};
        SettingGroup right{"Handling of the right one of two players", Handling::settings().rows};
        for (std::size_t index = 0; Setting & row : right.rows) {
            std::tie(row.name, row.menu.label) = names.at(index++);
            if (row.value.choices.empty())
                row.value.choices.push_back({row.fallback, row.fallback});
            row.fallback.clear();
            row.usual = "as the left player's";
            row.menu.unset = "As above";
            row.menu.meaning =
                "For the right one of two players at this machine. The rows above are for everyone else.";
        }
        return right;
    }();
    return group;
}

namespace {

SettingGroups anyGameOptions() {
    return {&RulesChoice::settings(),  &GameSetup::settings(), &StartOptions::settings(),
            &BlockOptions::settings(), &BotSetup::settings(),  &Handling::settings()};
}

SettingGroups physicsBoardOptions(bool powers) {
    SettingGroups groups = anyGameOptions();
    if (powers)
        groups.insert(groups.begin(), &PowerOptions::settings());
    groups.insert(groups.begin(), {&BoardChoice::settings(), &TowerOptions::settings()});
    groups.insert(groups.end(), {&EngineOptions::settings(), &WorldOverrides::settings()});
    return groups;
}

SettingGroups withDaily(SettingGroups groups) {
    groups.insert(std::ranges::find(groups, &StartOptions::settings()), &DailyOptions::settings());
    return groups;
}

SettingGroups forTwo(SettingGroups groups) {
    groups.insert(std::ranges::find(groups, &Handling::settings()) + 1, &RightHandling::settings());
    return groups;
}

} // namespace

SettingGroups gridOptions() {
    return withDaily(anyGameOptions());
}

SettingGroups practiceOptions() {
    return {&RulesChoice::settings(), &StartOptions::settings(), &Handling::settings(),
            &EngineOptions::settings()};
}

SettingGroups physicsOptions() {
    return withDaily(physicsBoardOptions(true));
}

/// A comparison has no powers, since they would part its boards.
SettingGroups compareOptions() {
    SettingGroups groups = forTwo(physicsBoardOptions(false));
    groups.insert(groups.begin(), {&CompareOptions::settings(), &StudyRunOptions::settings()});
    return groups;
}

SettingGroups versusOptions() {
    SettingGroups groups = forTwo(physicsBoardOptions(true));
    groups.insert(groups.begin(), {&VersusOptions::settings(), &VersusRules::settings(),
                                   &BotLimits::settings(), &net::NetOptions::settings()});
    return groups;
}

} // namespace tumblegrid::blocks
