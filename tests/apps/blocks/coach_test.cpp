#include "apps/blocks/screens/coach.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::blocks {
namespace {

using testing::HasSubstr;

struct Pupil {
    Pupil(std::string_view learned, Coach::Course course) : coach(learned, course) { coach.update(0, tally); }

    /// Two seconds for each piece.
    void plays(int pieces, std::initializer_list<Action> actions, double heldSeconds = 0.08) {
        for (int piece = 0; piece < pieces; ++piece) {
            for (const Action action : actions) {
                coach.see(Input::press(action), device);
                coach.update(heldSeconds, tally);
                coach.see(Input::release(action), device);
            }
            ++tally.pieces;
            coach.update(2, tally);
        }
    }

    void playsWell(int pieces) { plays(pieces, {Action::Left, Action::Clockwise, Action::HardDrop}); }

    Coach coach;
    Tally tally;
    Device device = Device::Keyboard;
};

TEST(Coach, TheCardStaysUntilItsKeysHaveBeenUsed) {
    Pupil pupil("", {});
    pupil.plays(30, {Action::Left, Action::HardDrop});
    EXPECT_EQ(pupil.coach.cardOpacity(), 1);
    pupil.playsWell(1);
    EXPECT_EQ(pupil.coach.cardOpacity(), 0);
    EXPECT_EQ(Coach(pupil.coach.learned(), {}).cardOpacity(), 0);
}

TEST(Coach, TheCardReturnsForAnotherDeviceOrANewKindOfKey) {
    for (const Coach::Course course :
         {Coach::Course{.force = true}, {.hold = true}, {.undo = true}, {.alone = false}})
        EXPECT_EQ(Coach("keyboard", course).cardOpacity(), 1);
    Pupil pupil("keyboard", {});
    pupil.device = Device::Pad;
    pupil.playsWell(9);
    EXPECT_EQ(pupil.coach.cardOpacity(), 1);
    pupil.playsWell(1);
    EXPECT_EQ(pupil.coach.learned(), "keyboard pad");
}

TEST(Coach, WatchingTheBotTeachesNothing) {
    Pupil pupil("", {.alone = false, .force = true, .free = true});
    EXPECT_EQ(pupil.coach.tip(), "");
    pupil.playsWell(12);
    EXPECT_EQ(pupil.coach.cardOpacity(), 0);
    EXPECT_EQ(pupil.coach.learned(), "");
}

TEST(Coach, AFirstFreeGameGivesEachTipOnce) {
    const Coach::Course course{.force = true, .free = true};
    Pupil pupil("", course);
    EXPECT_THAT(pupil.coach.tip(), HasSubstr("one column"));
    pupil.playsWell(4);
    EXPECT_THAT(pupil.coach.tip(), HasSubstr("push or twist")) << "taps do not count as holding";
    EXPECT_EQ(Coach(pupil.coach.learned(), course).tip(), pupil.coach.tip());
    pupil.plays(1, {Action::Right}, 0.5);
    EXPECT_THAT(pupil.coach.tip(), HasSubstr("flat"));
    pupil.playsWell(5);
    EXPECT_THAT(pupil.coach.tip(), HasSubstr("gauge"));
    pupil.tally.lines = 1;
    pupil.playsWell(1);
    EXPECT_EQ(pupil.coach.tip(), "");
    EXPECT_EQ(Coach(pupil.coach.learned(), course).tip(), "");
}

TEST(Coach, TipsThatAreIgnoredGoAndOnlyThoseThatApplyCome) {
    Pupil pupil("", {.force = true, .free = true});
    pupil.plays(20, {});
    EXPECT_EQ(pupil.coach.tip(), "");
    EXPECT_THAT(Coach("", {.free = true}).tip(), HasSubstr("flat"));
    EXPECT_EQ(Coach("", {.force = true}).tip(), "");
}

} // namespace
} // namespace tumblegrid::blocks
