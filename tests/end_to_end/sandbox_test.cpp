#include "libphysics/backends/backends.hpp"
#include "libpuzzle/base/suggestion.hpp"
#include "tests/support/desktop/game_window.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::sandbox_play {

using nlohmann::json;
using testing::HasSubstr;

constexpr std::string_view crate = R"({"view": [[-16, -2], [16, 20]], "bodies": [
    {"half-plane": [0, 1]}, {"name": "crate", "box": [4, 2], "at": [-8, 1.015]}]})";

/// Those with dynamics, in the order in which the sandbox goes round them.
std::vector<std::string> engineNames() {
    std::vector<std::string> names;
    for (const physics::Backend& backend : physics::makeBackends().dynamic())
        names.push_back(backend.name);
    return names;
}

std::string engineName(std::size_t place) {
    return engineNames().at(place % engineNames().size());
}

Vec2 vectorOf(const json& pair) {
    return {pair.at(0), pair.at(1)};
}

Vec2 pixelOf(const json& state, Vec2 point) {
    return vectorOf(state["view"]["origin"]) + Vec2{point.x, -point.y} * state["view"]["scale"];
}

Vec2 firstBodyOf(const json& state) {
    return vectorOf(state.at("bodies").at(0).at("position"));
}

TEST(Sandbox, RunsHeadlessAndRepeats) {
    const User user;
    for (const std::string& backend : engineNames()) {
        const json summary = user.summary({"sandbox", "joints", "--backend", backend, "--max-ticks", "90"});
        EXPECT_EQ(summary["backend"], backend);
        EXPECT_EQ(summary["ticks"], 90);
        EXPECT_EQ(summary["bodies"].at(0)["name"], "seesaw");
        EXPECT_EQ(summary["bodies"].at(0)["parts"].size(), 3U);
        EXPECT_EQ(summary, user.summary({"sandbox", "joints", "--backend", backend, "--max-ticks", "90"}));
    }
    user.home().write("fall.json", R"({"bodies": [{"circle": 1}]})");
    const json fallen = user.summary({"sandbox", "fall.json", "--gravity", "2"});
    EXPECT_EQ(fallen["ticks"], 600);
    EXPECT_NEAR(firstBodyOf(fallen).y, -100, 0.2);
}

TEST(Sandbox, EachOfTwoSidesRunsAsItWouldAlone) {
    const User user;
    json both = user.summary({"sandbox", "joints", "--max-ticks", "30", "--beside", engineName(1)});
    EXPECT_EQ(both["beside"],
              user.summary({"sandbox", "joints", "--max-ticks", "30", "--backend", engineName(1)}));
    EXPECT_EQ(both["parted"].at("most") > 0, engineNames().size() > 1);
    both.erase("beside");
    both.erase("parted");
    EXPECT_EQ(both, user.summary({"sandbox", "joints", "--max-ticks", "30"}));
}

TEST(Sandbox, RefusesABadSceneOrABackendThatLacksDynamics) {
    const User user;
    user.home().write("bad.json", "{\"bodies\": [\n{\"circle\": \"big\"}]}");
    const std::vector<std::string> names = engineNames();
    const std::string engines = alternatives(std::vector<std::string_view>(names.begin(), names.end()));
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"sandbox", "bad.json"}, "bad.json:2: bodies[0].circle: expected a number"},
        {{"sandbox", "pile", "--backend", "builtin"}, "--backend " + engines},
        {{"sandbox", "pile", "--beside", "builtin"}, "--beside: "},
        {{"jigsaw", "--solid", "--backend", "builtin"}, "--backend " + engines},
        {{"jigsaw", "--solid", "--pieces", "301"}, "--solid: a solid jigsaw has at most 300 pieces"}};
    for (const auto& [arguments, cause] : cases) {
        const Exit outcome = user.run(arguments);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
}

TEST(SandboxInAWindow, ABodyIsCarriedAcrossASwitchOfEngines) {
    const TempFolder folder;
    const Desktop desktop;
    GameWindow game(desktop, {"sandbox", folder.write("crate.json", crate).string()});
    const json start = game.state();

    game.moveMouse(pixelOf(start, {-6.5, 1}));
    game.press(MouseButton::Left);
    game.waitFor("holding", true);
    game.moveMouse(pixelOf(start, {4, 12}));
    game.tap({"b"});
    game.waitFor("backend", engineName(1));
    game.waitUntil("it hangs by its end",
                   [](const json& state) { return distance(firstBodyOf(state), {4, 10.5}) < 0.2; });

    game.tap({"space"});
    const json paused = game.waitFor("paused", true);
    game.release(MouseButton::Left);
    game.tap({"n", "g"});
    game.waitFor("settings/gravity/1", -22.5);
    EXPECT_EQ(game.state()["ticks"], paused["ticks"].get<int>() + 1);

    game.click(pixelOf(start, {-10, 15}));
    game.waitUntil("a piece is dropped", [](const json& state) { return state["bodies"].size() == 2; });
    game.tap({"r"});
    EXPECT_EQ(game.waitFor("ticks", 0)["bodies"].size(), 1U);
}

TEST(SandboxInAWindow, ADragInTheSecondHalfCarriesBothCrates) {
    const TempFolder folder;
    const Desktop desktop;
    GameWindow game(desktop, {"sandbox", folder.write("crate.json", crate).string()});
    game.tap({"v", "space"});
    const json second = game.waitUntil("it is split and paused", [](const json& state) {
        return state.at("paused") == true && state.at("beside").at("backend") == engineName(1);
    })["beside"];

    game.drag(pixelOf(second, {-8, 1}), pixelOf(second, {6, 12}));
    game.waitUntil("both have moved", [](const json& state) {
        return distance(firstBodyOf(state), {6, 12}) < 0.3 &&
               distance(firstBodyOf(state.at("beside")), {6, 12}) < 0.3;
    });
    game.tap({"m"});
    EXPECT_EQ(game.waitFor("beside/backend", engineName(2))["backend"], engineName(0));
    game.tap({"v"});
    game.waitUntil("one is left", [](const json& state) { return !state.contains("beside"); });
}

TEST(SolidJigsawInAWindow, PoursAndIsShaken) {
    const Desktop desktop;
    GameWindow game(desktop, {"jigsaw", "--solid", "--seed", "3"});
    const json poured = User().summary({"jigsaw", "--solid", "--seed", "3"})["pieces"];
    game.waitFor("pieces", poured);
    game.tap({"k"});
    game.waitUntil("the pieces slide", [&](const json& state) { return state["pieces"] != poured; });
}

TEST(Sandbox, ACraneIsBuiltByMouseKeptByNameAndPlayedAsAStage) {
    Desktop desktop;
    GameWindow game(desktop, {"sandbox", "empty"});
    game.clickButton("Edit");
    const json view = game.waitUntil("the editor is drawn",
                                     [](const json& state) { return state.at("buttons").contains("Hinge"); });
    const auto use = [&](const std::string& key, Vec2 from, Vec2 to) {
        game.tap({key});
        game.drag(pixelOf(view, from), pixelOf(view, to));
    };
    game.tap({"k"});
    use("1", {-12, 0}, {-11, 10});
    use("1", {6, 0}, {12, 2});
    game.tap({"k"});
    use("3", {-11.5, 9.5}, {-3, 9.5});
    use("5", {-5, 9.5}, {-11.5, 9.5});
    game.clickButton("Motor");
    use("2", {-3, 4}, {-2, 4});
    use("7", {-3, 9.5}, {-3, 4});
    game.waitFor("joints", 2);
    game.tap({"ctrl+z"});
    game.waitFor("joints", 1);
    game.tap({"ctrl+y"});
    use("0", {9, 12}, {9, 12});
    game.waitFor("stage", true);
    game.clickButton("Name");
    game.waitUntil("the name is asked for",
                   [](const json& state) { return !state.at("buttons").contains("Hinge"); });
    game.tap({"c", "r", "a", "n", "e", "Return"});
    game.waitFor("scene", "crane");

    game.clickButton("Measure");
    game.clickButton("Close");
    game.clickButton("Run");
    game.waitUntil("the crane lifts the ball",
                   [](const json& state) { return state.at("bodies").at(1).at("position").at(1) > 5; });
    game.tap({"d"});
    game.clickButton("Play as stage");
    game.waitFor("tower/finish_line", 11.8);
    game.kill();

    EXPECT_EQ(desktop.summary({"sandbox", "Crane", "--max-ticks", "1"})["joints"], 2);
    EXPECT_EQ(desktop.summary({"tower", "--stage", "crane", "--max-ticks", "1"})["tower"]["finish_line"],
              11.8);
}

} // namespace tumblegrid::sandbox_play
