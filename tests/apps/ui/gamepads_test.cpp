#include "apps/platform/desktop/gamepads.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/support/pad/virtual_pad.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class GamepadsTest : public testing::Test {
protected:
    void SetUp() override {
        // Only the virtual pads, whatever is plugged into this machine.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT,
                    "0x045e/0x02fd,0x054c/0x09cc,0x057e/0x2009,0x1234/0x5678,"
                    "0x1234/0x0001,0x1234/0x0002,0x1234/0x0003,0x1234/0x0004");
        ASSERT_TRUE(eventually([&] {
            gamepads.poll();
            return gamepads.ready();
        }));
    }

    /// Since the last call: "0+pad-a" for a press on the first pad, "0-pad-a", "added" or "removed".
    std::vector<std::string> heard() {
        std::vector<std::string> words;
        for (const desktop::DeviceEvent& event : gamepads.poll()) {
            if (const auto* key = std::get_if<desktop::KeyChange>(&event)) {
                last = *key;
                words.push_back(std::to_string(key->pad) + (key->down ? "+" : "-") +
                                std::string(key->place.name()));
            } else {
                words.emplace_back(std::get<desktop::Notice>(event) == desktop::Notice::PadAdded ? "added"
                                                                                                 : "removed");
            }
        }
        return words;
    }

    std::string placeOf(VirtualPad& pad, int button) {
        heard();
        last.reset();
        pad.setButton(button, true);
        pad.setButton(button, false);
        return heard().size() == 2 ? std::string(last->place.name()) : "nothing";
    }

    /// The upright axis is reported first, which is the worst order.
    std::vector<std::string> tilt(VirtualPad& pad, double x, double y) {
        pad.setAxis(1, y);
        pad.setAxis(0, x);
        return heard();
    }

    desktop::Gamepads gamepads;
    std::optional<desktop::KeyChange> last;
};

TEST_F(GamepadsTest, EachMakeHasStartAndItsLowestFaceButtonWhereTheyBelong) {
    struct Make {
        const char* name;
        int start;
        PadFamily family;
        Key printedLowest;
    };
    for (const Make& make :
         {Make{"ps4", 9, PadFamily::PlayStation, "pad-a"}, Make{"xbox", 11, PadFamily::Xbox, "pad-a"},
          Make{"switch", 10, PadFamily::Nintendo, "pad-b"}, Make{"unknown", 7, PadFamily::Xbox, "pad-a"}}) {
        SCOPED_TRACE(make.name);
        VirtualPad pad(make.name);
        EXPECT_EQ(placeOf(pad, make.start), "pad-start");
        ASSERT_EQ(placeOf(pad, 0), "pad-a");
        EXPECT_EQ(last->family, make.family);
        EXPECT_EQ(last->symbol.name(), make.printedLowest.name());
        pad.setHat(SDL_HAT_UP);
        EXPECT_THAT(heard(), ElementsAre("0+pad-up"));
    }
}

TEST_F(GamepadsTest, APadKeepsItsNumberAsPadsComeAndGo) {
    std::optional<VirtualPad> first(std::in_place, "ps4");
    std::optional<VirtualPad> second(std::in_place, "xbox");
    EXPECT_THAT(heard(), ElementsAre("added", "added"));
    const auto numberOf = [&](VirtualPad& pad) { return placeOf(pad, 0) == "pad-a" ? last->pad : -1; };
    EXPECT_EQ(numberOf(*second), 1);
    first.reset();
    EXPECT_THAT(heard(), ElementsAre("removed"));
    EXPECT_EQ(numberOf(*second), 1);

    second.reset();
    heard();
    EXPECT_EQ(numberOf(second.emplace("xbox")), 1) << "it comes back first, to its own place";
    EXPECT_EQ(numberOf(first.emplace("switch")), 0) << "a spare one takes the free place";
}

TEST_F(GamepadsTest, PedalsThrottlesAndTiltSensorsAreNoGamepads) {
    for (const char* kind : {"pedals", "tilt", "throttle", "levers"}) {
        SCOPED_TRACE(kind);
        heard();
        VirtualPad thing(kind);
        thing.setAxis(1, kind == std::string("levers") ? 1 : 0);
        EXPECT_THAT(heard(), IsEmpty());
        EXPECT_THAT(tilt(thing, 0, 0), IsEmpty());
        EXPECT_THAT(tilt(thing, 0, -1), IsEmpty());
        EXPECT_EQ(placeOf(thing, 0), "nothing");
        VirtualPad pad("ps4");
        ASSERT_EQ(placeOf(pad, 0), "pad-a");
        EXPECT_EQ(last->pad, 0);
    }
}

TEST_F(GamepadsTest, AnUnknownPadWorksWithItsTriggersThoughItsStickWasHeldAsItCame) {
    VirtualPad pad("unknown");
    EXPECT_THAT(tilt(pad, -1, 0), IsEmpty());
    tilt(pad, 0, 0);
    pad.setButton(0, true);
    EXPECT_THAT(heard(), testing::Contains("added"));
    for (const auto& [axis, trigger] : {std::pair{2, "pad-lt"}, {5, "pad-rt"}}) {
        pad.setAxis(axis, 1);
        EXPECT_THAT(heard(), ElementsAre(std::string("0+") + trigger));
        pad.setAxis(axis, 0);
        EXPECT_THAT(heard(), ElementsAre(std::string("0-") + trigger));
    }
}

TEST_F(GamepadsTest, ADPadsDiagonalComesSideFirstAndNoQuickTapIsLost) {
    VirtualPad pad("ps4");
    heard();
    for (const int directions : {SDL_HAT_LEFTUP, SDL_HAT_CENTERED, SDL_HAT_UP, SDL_HAT_CENTERED})
        pad.setHat(directions);
    std::vector<std::string> presses = heard();
    EXPECT_EQ(presses.size(), 6U);
    std::erase_if(presses, [](const std::string& word) { return word[1] == '-'; });
    EXPECT_THAT(presses, ElementsAre("0+pad-left", "0+pad-up", "0+pad-up"));
}

TEST_F(GamepadsTest, AStickIsADPadThatDoesNotChatter) {
    VirtualPad pad("ps4");
    heard();
    EXPECT_THAT(tilt(pad, 0.2, 0), IsEmpty());
    EXPECT_THAT(tilt(pad, 0.7, 0), ElementsAre("0+pad-right"));
    EXPECT_THAT(tilt(pad, 0.6, 0), IsEmpty());
    EXPECT_THAT(tilt(pad, -1, 0), ElementsAre("0-pad-right", "0+pad-left"));
    pad.setHat(SDL_HAT_LEFT);
    EXPECT_THAT(tilt(pad, 0, 0), IsEmpty());
    pad.setHat(SDL_HAT_CENTERED);
    EXPECT_THAT(tilt(pad, 0.2, -0.9), ElementsAre("0-pad-left", "0+pad-up"));
    pad.setAxis(5, 1);
    EXPECT_THAT(heard(), ElementsAre("0+pad-rt"));
}

TEST_F(GamepadsTest, NoDiagonalIsUpOnTheWayOutOrBack) {
    VirtualPad pad("ps4");
    heard();
    Random random(1, Stream::Effects);
    for (int push = 0; push < 300; ++push) {
        const double fromUpright = random.between(33, 70) * std::numbers::pi / 180 * (push % 2 == 0 ? 1 : -1);
        const double x = std::sin(fromUpright);
        const double y = -std::cos(fromUpright);
        const auto never = testing::Not(testing::Contains("0+pad-up"));
        for (double reach = random.unit(); reach < 1;) {
            ASSERT_THAT(tilt(pad, x * reach, y * reach), never) << "going out at " << fromUpright;
            reach += random.unit();
        }
        for (const auto& [nextX, nextY] : {std::pair{x, y}, {0, y}, {0, 0}})
            ASSERT_THAT(tilt(pad, nextX, nextY), never) << "coming back from " << fromUpright;
    }
}

} // namespace

} // namespace tumblegrid
