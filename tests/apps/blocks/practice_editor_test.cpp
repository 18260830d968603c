#include "apps/blocks/practice/practice_editor.hpp"

#include "libpuzzle/base/input_error.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <utility>

namespace tumblegrid::blocks {
namespace {

class PracticeEditing : public testing::Test, public PracticeEditor::Runner {
protected:
    void run(Match built) override { match.emplace(std::move(built)); }
    void goTo(const Checkpoint& checkpoint) override { match->goTo(checkpoint); }
    const Game& game() const override { return match->game(); }

    std::size_t cells() const { return editor.present().pile.size(); }

    void stroke(Vec2 from, Vec2 to, std::optional<Colour> colour) {
        editor.beginStroke(from, colour);
        editor.continueStroke(to);
        editor.endStroke();
    }

    void dropAPiece() {
        match->apply(0, Input::press(Action::HardDrop));
        match->apply(0, Input::release(Action::HardDrop));
        for (int tick = 0; tick < ticksPerSecond / 2; ++tick) {
            match->tick();
            editor.follow();
        }
    }

    std::optional<Match> match;
    MatchSetup setup{.game = {.rules = Rules::of(Ruleset::Modern), .shapes = standardShapes()}};
    PracticeEditor editor{*this, setup, Timeline::Step::startOf(setup.game), {}};
};

TEST_F(PracticeEditing, AStrokeIsOneStepAndErasesIfItStartsOnItsOwnColour) {
    stroke({0.5, 0.5}, {5.5, 0.5}, garbageColour);
    EXPECT_EQ(cells(), 6U);
    stroke({4.5, 0.5}, {7.5, 0.5}, garbageColour);
    EXPECT_EQ(cells(), 4U);
    editor.undo();
    EXPECT_EQ(cells(), 6U);
    editor.undo();
    EXPECT_EQ(cells(), 0U);
    EXPECT_FALSE(editor.canUndo());
    editor.redo();
    EXPECT_EQ(cells(), 6U);
}

TEST_F(PracticeEditing, OnlyAnEditNeedsSavingAndPlayedPiecesAreNotSaved) {
    dropAPiece();
    editor.toggleGravity();
    EXPECT_FALSE(editor.unsaved());
    editor.restart();
    stroke({0.5, 0.5}, {1.5, 0.5}, garbageColour);
    EXPECT_TRUE(editor.unsaved());
    dropAPiece();
    EXPECT_EQ(cells(), 6U);
    EXPECT_EQ(editor.latestSetUp().game.field.size(), 2U);
}

TEST_F(PracticeEditing, WhatIsRefusedChangesNothing) {
    EXPECT_THROW(editor.setQueue("T?"), InputError);
    EXPECT_THROW(editor.setHeld("?"), InputError);
    EXPECT_THROW(editor.openFumen("v115@vhAAg"), InputError);
    EXPECT_FALSE(editor.canUndo());
    EXPECT_FALSE(editor.unsaved());
}

TEST_F(PracticeEditing, ASetUpForAMissingEngineOpensOnTheGrid) {
    MatchSetup kept = setup;
    kept.game.field = {Body::ofCell({0, 0}, garbageColour)};
    kept.sides.front().board = {.kind = BoardChoice::Kind::Physics, .backend = "missing"};
    EXPECT_THROW(editor.open(kept), InputError);
    EXPECT_FALSE(editor.board().isPhysics());
    EXPECT_EQ(cells(), 1U);
}

TEST_F(PracticeEditing, AFumensPagesStopAtItsEnds) {
    editor.openFumen("v115@vhHRQJKpBTtBvsBUmBWoBFqBAAA");
    editor.turnPage(-1);
    EXPECT_EQ(editor.step().page, 0U);
    for (int turn = 0; turn < 10; ++turn)
        editor.turnPage(1);
    EXPECT_EQ(editor.step().page, 7U);
}

} // namespace
} // namespace tumblegrid::blocks
