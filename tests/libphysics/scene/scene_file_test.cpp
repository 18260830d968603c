#include "assets/assets.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::physics {
namespace {

using testing::HasSubstr;

std::string complaintAbout(const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError& error) {
        return error.what();
    }
    return "it was accepted";
}

std::string complaint(const std::string& text) {
    return complaintAbout([&] { parseScene(text, "my.json"); });
}

std::string withBodies(const std::string& bodies, const std::string& rest = {}) {
    return R"({"bodies": [)" + bodies + "]" + rest + "}";
}

TEST(SceneFile, ReadsEveryKeyOfVersionOne) {
    const Scene scene = loadScene(dataFile("scene-v1.json").string(), "scenes");
    EXPECT_EQ(scene.title, "Every key");
    EXPECT_EQ(scene.view, (Rect{{-5, -1}, {5, 9}}));
    EXPECT_EQ(scene.settings, (WorldSettings{{1, -9}, 240, false, {0.3, 0.1}}));
    EXPECT_EQ(scene.wind->at(1), (Vec2{3, 0}));
    EXPECT_EQ(scene.tower->finishLine, 12);
    EXPECT_EQ(scene.labels.at(0).text, "Hello");
    ASSERT_EQ(scene.bodies.size(), 10U);

    const BodyDef& toy = scene.bodies[0].def;
    EXPECT_EQ(toy.pose, (Pose{{1, 2}, quarterTurn}));
    EXPECT_EQ(toy.velocity, (Velocity{{3, 4}, -quarterTurn}));
    EXPECT_EQ(toy.constantLoad, (Load{{0, 5}, 6}));
    EXPECT_EQ(toy.mass, 7);
    EXPECT_EQ(toy.damping.angular, 0.2);
    EXPECT_TRUE(toy.locks.x && !toy.locks.y && toy.locks.rotation);
    EXPECT_TRUE(!toy.gravity && !toy.sweeps && toy.reportsCollisions);
    EXPECT_FALSE(toy.filter.collidesWith(toy.filter));
    EXPECT_EQ(toy.colliders.at(0).material, (Material{0.01, 0}));
    EXPECT_EQ(toy.colliders.at(1).material, (Material{0.5, 1}));
    EXPECT_EQ(std::get<Capsule>(toy.colliders.at(2).geometry).to, (Vec2{0, 1}));

    EXPECT_EQ(scene.bodies[1].def.kind, BodyKind::Static);
    EXPECT_EQ(scene.bodies[3].def.kind, BodyKind::Kinematic);
    EXPECT_EQ(scene.bodies[3].path->at({}, 0.5), (Pose{{2, 0}, quarterTurn}));
    EXPECT_TRUE(scene.bodies[4].def.trigger && scene.bodies[4].effect.returns);

    const SceneBody& last = scene.bodies.back();
    EXPECT_EQ(last.name, "link.5");
    EXPECT_EQ(last.piece, 'T');
    EXPECT_EQ(last.def.pose.position, (Vec2{17, 3}));
    ASSERT_EQ(scene.joints.size(), 4U + 4U);
    EXPECT_EQ(std::get<Hinge>(scene.joints[4].kind).limits->upper, quarterTurn);
    EXPECT_EQ(scene.joints[5].secondAnchor, (Vec2{17, 3}));
    EXPECT_EQ(scene.joints[7].breaksAfter, 2);
}

TEST(SceneFile, IsTheSameHoweverItWasSaved) {
    const std::string plain(*assets::find("scenes/groups.json"));
    std::string windows = "\xEF\xBB\xBF";
    std::string notepad = "\xFF\xFE";
    for (const char letter : plain) {
        windows += letter == '\n' ? "  \r\n\r\n" : std::string(1, letter);
        notepad += {letter, '\0'};
    }
    const auto gist = [](const Scene& scene) {
        std::vector<std::tuple<std::string, double, GroupMask, std::optional<int>, bool>> bodies;
        bodies.reserve(scene.bodies.size());
        for (const SceneBody& body : scene.bodies)
            bodies.emplace_back(body.name, body.def.pose.position.y, body.def.filter.mask, body.colour,
                                body.effect.returns);
        return bodies;
    };
    const TempFolder folder;
    for (const std::string& text : {windows, notepad, upperCase(plain), "// Mine\n" + plain})
        EXPECT_EQ(gist(loadScene(folder.write("a.json", text).string(), "scenes")),
                  gist(loadScene(" Groups", "scenes")));
}

TEST(SceneFile, AFaultHasItsFileLinePlaceAndCause) {
    EXPECT_EQ(complaint("{\"bodies\": [\n{\"circle\": 1},\n{\"box\": [1, 1],\n \"mass\": -2\n}]}"),
              "my.json:4: bodies[1].mass: expected a number from 0.001 to 100000, not -2");
    EXPECT_THAT(complaint("{\n\"bodies\": [\n}"),
                HasSubstr("my.json:3: this is not valid JSON: unexpected '}'"));

    const std::string ball = R"({"name": "a", "circle": 1})";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not valid JSON"},
        {"[]", "expected an object"},
        {"{}", "'bodies' is missing"},
        {std::string(100, '['), "nested more than 16"},
        {R"({"version": 2, "gadgets": []})", "newer version"},
        {withBodies(R"({"circle": 1e999})"), "too large"},
        {withBodies(R"({"cirle": 1})"), "bodies[0]: unknown key 'cirle'; did you mean 'circle'?"},
        {withBodies(R"({"circle": 1, "Circle": 2})"), "given twice"},
        {withBodies(R"({"circle": "1"})"), "expected a number"},
        {withBodies(R"({"at": [1, 2]})"), "has no shape"},
        {withBodies(R"({"circle": 1, "box": [1, 1]})"), "more than one shape"},
        {withBodies(R"({"box": [1, 0]})"), "too thin"},
        {withBodies(R"({"outline": [[0, 0], [2, 2], [2, 0], [0, 3]]})"), "cross"},
        {withBodies(R"({"kind": "dynamic", "half-plane": [0, 1]})"), "static or kinematic"},
        {withBodies(R"({"kind": "soft", "circle": 1})"), "static, kinematic or dynamic"},
        {withBodies(R"({"piece": "Q"})"), "letters among"},
        {withBodies(R"({"circle": 1, "material": "jelly"})"), "'jelly' is not among"},
        {withBodies(R"({"circle": 1, "group": "ghosts"})"), "'ghosts' is not among"},
        {withBodies(ball + "," + ball), "another body is named 'a'"},
        {withBodies(ball, R"(, "joints": [{"kind": "hinge", "body": "b"}])"),
         "joints[0].body: no body is named 'b'"},
        {withBodies(ball, R"(, "joints": [{"kind": "fixed", "body": "a", "to": "A"}])"),
         "two different bodies"},
        {withBodies(ball, R"(, "joints": [{"kind": "rope", "body": "a"}])"), "'to-at' is missing"},
        {withBodies(ball, R"(, "tower": {"base": [0, 4], "kind": "sprint"})"), "race, survive, fit or climb"},
        {withBodies(ball, R"(, "tower": {"base": [0, 4], "kind": "fit", "finish": 9})"),
         "'pieces' is missing"},
        {withBodies(ball, R"(, "tower": {"base": [0, 4], "kind": "climb", "finish": 9})"),
         "tower.finish: the kind 'climb' has none"},
        {withBodies(ball, R"(, "tower": {"base": [0, 4], "finish": 9, "medals": [30, 60]})"),
         "gold the harder"},
        {withBodies(ball, R"(, "settings": {"step-rate": 100})"), "multiple of 60"}};
    for (const auto& [text, cause] : cases)
        EXPECT_THAT(complaint(text), testing::AllOf(testing::StartsWith("my.json:1: "), HasSubstr(cause)));
}

TEST(SceneFile, HoldsFiveThousandBodiesAndNoMore) {
    const std::string most =
        R"({"circle": 0.4, "repeat": {"count": 100, "step": [1, 0], "rows": 50, "row-step": [0, 1]}})";
    EXPECT_EQ(parseScene(withBodies(most), "my.json").bodies.size(), 5000U);
    EXPECT_THAT(complaint(withBodies(most + R"(, {"circle": 1})")), HasSubstr("the limit is 5000"));
    EXPECT_THAT(complaint(withBodies(R"({"circle": 1, "repeat": {"count": 999999999, "step": [0, 0]}})")),
                HasSubstr("the limit is 5000"));
    EXPECT_THAT(complaint(withBodies(R"({"circle": 1, "repeat": {"count": 5000, "step": [0, 0]}})")),
                HasSubstr("inside each other"));
}

TEST(SceneFile, RefusesAHugeFileAndNamesTheScenesForAnUnknownOne) {
    const TempFolder folder;
    const std::string huge =
        folder.write("huge.json", withBodies("") + std::string(maxSceneFileBytes, ' ')).string();
    EXPECT_THAT(complaintAbout([&] { loadScene(huge, "scenes"); }), HasSubstr(huge));
    EXPECT_THAT(complaintAbout([] { loadScene("piles", "scenes"); }), HasSubstr("materials, pile, terrain"));
}

} // namespace
} // namespace tumblegrid::physics
