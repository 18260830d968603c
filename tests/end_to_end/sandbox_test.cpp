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

} // namespace tumblegrid::sandbox_play
