#include "tests/support/desktop/game_window.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::sandbox_play {

using nlohmann::json;
using testing::HasSubstr;

constexpr std::string_view crate = R"({"view": [[-16, -2], [16, 20]], "bodies": [
    {"half-plane": [0, 1]}, {"name": "crate", "box": [4, 2], "at": [-8, 1.015]}]})";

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
    for (const char* backend : {"bullet", "box2d"}) {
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

TEST(Sandbox, RefusesABadSceneOrABackendThatLacksDynamics) {
    const User user;
    user.home().write("bad.json", "{\"bodies\": [\n{\"circle\": \"big\"}]}");
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"sandbox", "bad.json"}, "bad.json:2: bodies[0].circle: expected a number"},
        {{"sandbox", "pile", "--backend", "builtin"}, "--backend bullet or box2d"},
        {{"jigsaw", "--solid", "--backend", "builtin"}, "--backend bullet or box2d"},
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
    game.waitFor("backend", "box2d");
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

TEST(SolidJigsawInAWindow, PoursAndIsShaken) {
    const Desktop desktop;
    GameWindow game(desktop, {"jigsaw", "--solid", "--seed", "3"});
    const json poured = User().summary({"jigsaw", "--solid", "--seed", "3"})["pieces"];
    game.waitFor("pieces", poured);
    game.tap({"k"});
    game.waitUntil("the pieces slide", [&](const json& state) { return state["pieces"] != poured; });
}

} // namespace tumblegrid::sandbox_play
