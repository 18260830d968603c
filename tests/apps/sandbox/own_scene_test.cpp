#include "apps/sandbox/own_scene.hpp"
#include "libphysics/editor/tools.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::sandbox {
namespace {

class OwnScenes : public testing::Test {
protected:
    OwnScene opened(const std::string& source) const {
        return {folders, source, physics::loadScene(source, "scenes")};
    }
    static void addBall(OwnScene& own) {
        own.editor().edit(
            [](physics::Scene& scene) { applyTool(scene, physics::Tool::Ball, {{0, 5}}, false); });
        own.save();
    }
    std::size_t bodiesIn(const std::string& name) const {
        return physics::loadScene(folders.sceneSource(name), "scenes").bodies.size();
    }

    TempFolder home;
    Folders folders{home / "data", home / "data"};
};

TEST_F(OwnScenes, AreKeptAsTheyAreMadeAndOpenByName) {
    OwnScene own = opened("empty");
    addBall(own);
    EXPECT_EQ(bodiesIn("MY SCENE"), 2U);
    own.rename("Crane é");
    own.rename("CRANE é");
    OwnScene again = opened(folders.sceneSource("crane é"));
    addBall(again);
    EXPECT_EQ(bodiesIn("Crane é"), 3U);
    EXPECT_EQ(ownScenes(folders).size(), 1U);
    EXPECT_TRUE(folders.holds(again.source()));
    again.removeFile();
    EXPECT_TRUE(ownScenes(folders).empty());
}

TEST_F(OwnScenes, NeverReplaceAnotherScene) {
    OwnScene first = opened("empty");
    addBall(first);
    OwnScene inAnotherWindow = opened(first.source());
    addBall(first);
    addBall(inAnotherWindow);
    addBall(inAnotherWindow);
    EXPECT_EQ(bodiesIn("my scene"), 3U);
    EXPECT_EQ(bodiesIn("my scene 2"), 4U);
    for (const char* name : {"My Scene 2", "pile", "Plain", "../settings", "", "-x"})
        EXPECT_THROW(first.rename(name), InputError) << name;

    const std::string byHand = R"({"title": "Mine", "bodies": []} // A comment)";
    home.write("data/scenes/mine.json", byHand);
    OwnScene copy = opened(folders.sceneSource("mine"));
    addBall(copy);
    EXPECT_EQ(readText(folders.sceneFile("mine"), 1000), byHand);
    EXPECT_EQ(bodiesIn("my scene 3"), 1U);
}

} // namespace
} // namespace tumblegrid::sandbox
