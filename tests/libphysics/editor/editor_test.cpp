#include "assets/assets.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/editor/properties.hpp"
#include "libphysics/editor/scene_editor.hpp"
#include "libphysics/sandbox/sandbox.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::physics {
namespace {

using testing::StrEq;
using testing::ThrowsMessage;

void stroke(SceneEditor& editor, Tool tool, const Polygon& points, bool fixed = false) {
    editor.edit([&](Scene& scene) { applyTool(scene, tool, points, fixed); });
}

std::vector<Pose> posesAfter(const Scene& scene, const Backend& backend, int ticks) {
    Sandbox sandbox(scene, backend, scene.settings, 0);
    for (; ticks > 0; --ticks)
        sandbox.tick();
    std::vector<Pose> poses;
    for (const BodyId body : sandbox.world().bodies())
        poses.push_back(sandbox.world().state(body).pose);
    return poses;
}

/// One stroke, move, removal or change of a property, at a random place.
void editAtRandom(Scene& scene, Random& random) {
    Polygon points(1 + random.below(6));
    for (Vec2& point : points)
        point = Vec2{1.0 * random.below(25) - 12, 1.0 * random.below(24)} / 2;
    const std::optional<Selection> part = partAt(scene, points.front(), 0.3);
    const int roll = random.below(20);
    if (!part || roll < 11) {
        applyTool(scene, static_cast<Tool>(1 + random.below(10)), points, random.below(3) == 0);
    } else if (roll < 12) {
        removePart(scene, *part);
    } else if (roll < 14 && part->kind == Selection::Kind::Body) {
        placeBody(scene, part->index, {points.back(), random.below(24) * quarterTurn / 6});
    } else if (const std::vector<Property> all = propertiesOf(scene, *part); !all.empty()) {
        all[random.below(static_cast<int>(all.size()))].step(scene, 2 * random.below(2) - 1);
    }
}

TEST(SceneWriter, EveryBuiltInSceneAndStageIsWrittenAsItRuns) {
    for (const char* folder : {"scenes", "stages"})
        for (const std::string& name : assets::list(folder)) {
            SCOPED_TRACE(name);
            const Scene scene = loadScene(name, folder);
            const Scene again = parseScene(formatScene(scene), name);
            EXPECT_EQ(formatScene(again), formatScene(scene));
            EXPECT_EQ(again.settings, scene.settings);
            EXPECT_EQ(again.tower.has_value(), scene.tower.has_value());
            for (const Backend& backend : makeBackends().dynamic()) {
                const std::vector<Pose> written = posesAfter(again, backend, 20);
                const std::vector<Pose> original = posesAfter(scene, backend, 20);
                ASSERT_EQ(written.size(), original.size());
                for (std::size_t body = 0; body < written.size(); ++body)
                    ASSERT_LT(distance(written[body].position, original[body].position), 1e-3) << body;
            }
        }
}

TEST(SceneEditor, AnySceneThatItMakesSavesLoadsAndRunsOnEveryEngineAndUndoesToItsStart) {
    std::size_t joints = 0;
    int stages = 0;
    for (int seed = 1; seed <= 40; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed, Stream::Player);
        SceneEditor editor(loadScene(seed % 8 == 0 ? "groups" : "empty", "scenes"));
        std::vector<std::string> states{editor.text()};
        for (int step = 0; step < 40; ++step) {
            try {
                if (editor.edit([&](Scene& scene) { editAtRandom(scene, random); }))
                    states.push_back(editor.text());
            } catch (const InputError&) {
                ASSERT_EQ(editor.text(), states.back());
            }
        }
        const Scene loaded = parseScene(editor.text(), "saved");
        ASSERT_EQ(formatScene(loaded), editor.text());
        joints += loaded.joints.size();
        stages += loaded.tower ? 1 : 0;
        for (const Backend& backend : makeBackends().dynamic())
            for (const Pose& pose : posesAfter(loaded, backend, 30))
                ASSERT_TRUE(std::isfinite(pose.position.x + pose.position.y + pose.angle)) << backend.name;

        for (auto state = states.rbegin(); state != states.rend(); ++state, editor.undo())
            ASSERT_EQ(editor.text(), *state);
        for (auto state = states.begin(); state != states.end(); ++state, editor.redo())
            ASSERT_EQ(editor.text(), *state);
    }
    EXPECT_GT(joints, 100U);
    EXPECT_GT(stages, 5);
}

TEST(SceneEditor, AJointFollowsItsBodiesThroughAMoveANewBaseAndARemoval) {
    SceneEditor editor(loadScene("empty", "scenes"));
    stroke(editor, Tool::Ball, {{10, 5}});
    stroke(editor, Tool::Box, {{-2, 0}, {2, 2}}, true);
    stroke(editor, Tool::Rope, {{0, 1}, {10, 5}});
    editor.edit([](Scene& scene) { placeBody(scene, 1, {{11, 6}}); });
    stroke(editor, Tool::Finish, {{0, 12}});

    const Scene& scene = editor.scene();
    EXPECT_EQ(scene.tower->baseLeft, -2);
    EXPECT_EQ(scene.tower->finishLine, 11.8);
    EXPECT_EQ(scene.joints.at(0).first, 2);
    EXPECT_EQ(scene.joints[0].second, 0);
    EXPECT_EQ(scene.joints[0].anchor, (Vec2{11, 6}));
    editor.edit([](Scene& edited) { removePart(edited, {Selection::Kind::Body, 1}); });
    EXPECT_EQ(scene.joints.at(0).first, 1);
    editor.edit([](Scene& edited) { removePart(edited, {Selection::Kind::Body, 0}); });
    EXPECT_TRUE(scene.joints.empty());
    EXPECT_FALSE(scene.tower);
}

TEST(SceneEditor, WhatCannotBeDoneIsExplainedWithoutAWordOfTheFile) {
    SceneEditor editor(loadScene("empty", "scenes"));
    EXPECT_THAT([&] { stroke(editor, Tool::Hinge, {{0, 5}}); },
                ThrowsMessage<InputError>(StrEq("A joint needs a loose body at one end")));
    EXPECT_THAT([&] { stroke(editor, Tool::Finish, {{0, 5}}); },
                ThrowsMessage<InputError>(StrEq("Draw a base first, and then click above it")));
    EXPECT_THAT([&] { editor.edit([](Scene& scene) { propertiesOf(scene, {}).front().step(scene, 1); }); },
                ThrowsMessage<InputError>(testing::AllOf(testing::HasSubstr("half-plane"),
                                                         testing::Not(testing::HasSubstr("bodies[")))));
    EXPECT_FALSE(editor.canUndo());
}

} // namespace
TEST(EditorStage, ALooseBaseBecomesFixedAndTakesItsLineAlong) {
    Scene scene = loadScene("empty", "scenes");
    applyTool(scene, Tool::Box, {{-2, 8}, {2, 9}}, false);
    applyTool(scene, Tool::Finish, {{0, 15}}, false);
    EXPECT_EQ(scene.bodies.front().def.kind, BodyKind::Static);

    placeBody(scene, 0, {{0, 18.5}});
    EXPECT_DOUBLE_EQ(scene.tower->finishLine, 24.8);
}

} // namespace tumblegrid::physics
