#include "apps/blocks/play/tutorial.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::blocks {
namespace {

using testing::HasSubstr;

struct Pupil {
    Pupil(std::string_view learned, Tutorial::Course course) : tutorial(learned, course) {
        tutorial.update(0, tally);
    }

    /// Two seconds for each piece.
    void plays(int pieces, std::initializer_list<Action> actions, double heldSeconds = 0.08) {
        for (int piece = 0; piece < pieces; ++piece) {
            for (const Action action : actions) {
                tutorial.see(Input::press(action), device);
                tutorial.update(heldSeconds, tally);
                tutorial.see(Input::release(action), device);
            }
            ++tally.pieces;
            tutorial.update(2, tally);
        }
    }

    void playsWell(int pieces) { plays(pieces, {Action::Left, Action::Clockwise, Action::HardDrop}); }

    Tutorial tutorial;
    Tally tally;
    Device device = Device::Keyboard;
};

TEST(Tutorial, TheCardStaysUntilItsKeysHaveBeenUsed) {
    Pupil pupil("", {});
    pupil.plays(30, {Action::Left, Action::HardDrop});
    EXPECT_EQ(pupil.tutorial.cardOpacity(), 1);
    pupil.playsWell(1);
    EXPECT_EQ(pupil.tutorial.cardOpacity(), 0);
    EXPECT_EQ(Tutorial(pupil.tutorial.learned(), {}).cardOpacity(), 0);
}

TEST(Tutorial, TheCardReturnsForAnotherDeviceOrANewKindOfKey) {
    for (const Tutorial::Course course :
         {Tutorial::Course{.force = true}, {.hold = true}, {.undo = true}, {.alone = false}})
        EXPECT_EQ(Tutorial("keyboard", course).cardOpacity(), 1);
    Pupil pupil("keyboard", {});
    pupil.device = Device::Pad;
    pupil.playsWell(9);
    EXPECT_EQ(pupil.tutorial.cardOpacity(), 1);
    pupil.playsWell(1);
    EXPECT_EQ(pupil.tutorial.learned(), "keyboard pad");
}

TEST(Tutorial, WatchingTheBotTeachesNothing) {
    Pupil pupil("", {.alone = false, .force = true, .free = true});
    EXPECT_EQ(pupil.tutorial.tip(), "");
    pupil.playsWell(12);
    EXPECT_EQ(pupil.tutorial.cardOpacity(), 0);
    EXPECT_EQ(pupil.tutorial.learned(), "");
}

TEST(Tutorial, AFirstFreeGameGivesEachTipOnce) {
    const Tutorial::Course course{.force = true, .free = true};
    Pupil pupil("", course);
    EXPECT_THAT(pupil.tutorial.tip(), HasSubstr("one column"));
    pupil.playsWell(4);
    EXPECT_THAT(pupil.tutorial.tip(), HasSubstr("push or twist")) << "taps do not count as holding";
    EXPECT_EQ(Tutorial(pupil.tutorial.learned(), course).tip(), pupil.tutorial.tip());
    pupil.plays(1, {Action::Right}, 0.5);
    EXPECT_THAT(pupil.tutorial.tip(), HasSubstr("flat"));
    pupil.playsWell(5);
    EXPECT_THAT(pupil.tutorial.tip(), HasSubstr("gauge"));
    pupil.tally.lines = 1;
    pupil.playsWell(1);
    EXPECT_EQ(pupil.tutorial.tip(), "");
    EXPECT_EQ(Tutorial(pupil.tutorial.learned(), course).tip(), "");
}

TEST(Tutorial, TipsThatAreIgnoredGoAndOnlyThoseThatApplyCome) {
    Pupil pupil("", {.force = true, .free = true});
    pupil.plays(20, {});
    EXPECT_EQ(pupil.tutorial.tip(), "");
    EXPECT_THAT(Tutorial("", {.free = true}).tip(), HasSubstr("flat"));
    EXPECT_EQ(Tutorial("", {.force = true}).tip(), "");
}

} // namespace
} // namespace tumblegrid::blocks
