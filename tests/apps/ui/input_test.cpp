#include "apps/blocks/screens/bindings.hpp"
#include "apps/options/key_settings.hpp"
#include "apps/tumblegrid/main_menu.hpp"
#include "apps/ui/window/devices.hpp"
#include "apps/ui/window/screen_stack.hpp"
#include "tests/support/files.hpp"

#include <SFML/Window/Event.hpp>
#include <gmock/gmock.h>

#include <utility>

namespace tumblegrid {
namespace {

using blocks::Bindings;

using testing::ElementsAre;
using testing::IsEmpty;

/// "0+left" for a press on the left side, "1-cw" for a release on the right.
std::vector<std::string> spelt(const std::vector<Bindings::SideInput>& inputs) {
    std::vector<std::string> words;
    words.reserve(inputs.size());
    for (const auto& [side, input] : inputs)
        words.push_back(std::to_string(side) + (input.kind == Input::Kind::Press ? "+" : "-") +
                        std::string(actionNames[static_cast<std::size_t>(input.action)]));
    return words;
}

TEST(Bindings, AnActionIsHeldWhileAnyOfItsKeysIs) {
    Bindings bindings({}, {});
    EXPECT_THAT(spelt(bindings.press("left", ui::keyboard)), ElementsAre("0+left"));
    EXPECT_THAT(spelt(bindings.press("a", ui::keyboard)), ElementsAre("0-left", "0+left"));
    EXPECT_THAT(bindings.release("left", ui::keyboard), IsEmpty());
    EXPECT_THAT(spelt(bindings.release("a", ui::keyboard)), ElementsAre("0-left"));
}

TEST(Bindings, TheKeyLeftOfXTurnsOnGermanAndFrenchKeyboardsToo) {
    EXPECT_THAT(spelt(Bindings({}, {}).press("y", ui::keyboard)), ElementsAre("0+ccw"));
    EXPECT_THAT(spelt(Bindings({}, {}).press("w", ui::keyboard)), ElementsAre("0+cw"));
}

TEST(Bindings, AKeyThatTheUserChoseLosesItsDefaultMeaning) {
    Options settings;
    settings.set(*keySetting(KeySection::Keys, "hold"), "a r");
    Bindings bindings(settings, {});
    EXPECT_THAT(spelt(bindings.press("a", ui::keyboard)), ElementsAre("0+hold"));
    EXPECT_EQ(bindings.commandOf("r"), std::nullopt);
    EXPECT_EQ(bindings.commandOf("f2"), Bindings::Command::Restart);
}

TEST(Bindings, TwoPlayersShareAKeyboardOrHaveAGamepadEach) {
    Bindings bindings({}, {.sides = {{}, {}}});
    EXPECT_THAT(spelt(bindings.press("a", ui::keyboard)), ElementsAre("0+left"));
    EXPECT_THAT(spelt(bindings.press("left", ui::keyboard)), ElementsAre("1+left"));
    EXPECT_THAT(spelt(bindings.press("pad-b", 0)), ElementsAre("0+cw"));
    EXPECT_THAT(spelt(bindings.press("pad-b", 1)), ElementsAre("1+cw"));
    EXPECT_THAT(spelt(bindings.release("pad-b", 1)), ElementsAre("1-cw"));
}

class DevicesTest : public testing::Test {
protected:
    /// What the screens are told since the last call: "+left", "-left", "left again" or "lost".
    std::vector<std::string> told() {
        std::vector<std::string> words;
        for (const ui::Event& event : std::exchange(queue, {}))
            if (const auto* down = std::get_if<ui::KeyDown>(&event))
                words.push_back(down->repeat ? std::string(down->key.name()) + " again"
                                             : "+" + std::string(down->key.name()));
            else if (const auto* up = std::get_if<ui::KeyUp>(&event))
                words.push_back("-" + std::string(up->key.name()));
            else
                words.emplace_back("lost");
        return words;
    }

    void send(sf::Event::EventType type, sf::Keyboard::Key code = sf::Keyboard::Unknown) {
        sf::Event event{};
        event.type = type;
        event.key = {code, false, false, false, false};
        devices.translate(event, 1, 0, queue);
    }

    void tilt(float position) {
        sf::Event event{};
        event.type = sf::Event::JoystickMoved;
        event.joystickMove = {0, sf::Joystick::X, position};
        devices.translate(event, 1, 0, queue);
    }

    Devices devices;
    Devices::Queue queue;
};

TEST_F(DevicesTest, UnknownKeysAndTheSystemsRepeatsAreDropped) {
    send(sf::Event::KeyPressed, sf::Keyboard::Unknown);
    send(sf::Event::KeyPressed, sf::Keyboard::Left);
    send(sf::Event::KeyPressed, sf::Keyboard::Left);
    EXPECT_THAT(told(), ElementsAre("+left"));
    devices.repeat(0.1, queue);
    EXPECT_THAT(told(), IsEmpty());
    devices.repeat(1, queue);
    EXPECT_THAT(told(), ElementsAre("left again"));
}

TEST_F(DevicesTest, AKeyReleasedInAnotherWindowCanBePressedAgain) {
    send(sf::Event::KeyPressed, sf::Keyboard::Down);
    send(sf::Event::LostFocus);
    send(sf::Event::KeyPressed, sf::Keyboard::Down);
    EXPECT_THAT(told(), ElementsAre("+down", "lost", "+down"));
}

TEST_F(DevicesTest, AStickIsTwoButtonsThatDoNotChatter) {
    for (const float position : {20.F, 70.F, 60.F, 70.F, -100.F, 0.F})
        tilt(position);
    EXPECT_THAT(told(), ElementsAre("+pad-right", "-pad-right", "+pad-left", "-pad-left"));
    send(sf::Event::JoystickDisconnected);
    EXPECT_THAT(told(), ElementsAre("lost"));
}

/// Three controls in a column, the middle one a choice, and a fourth beside the last.
class WidgetsTest : public testing::Test {
protected:
    WidgetsTest() {
        const auto note = [this](const char* what) { return [this, what] { done.emplace_back(what); }; };
        widgets.add({.rect = Rect::at({0, 0}, {100, 40}), .press = note("top")});
        widgets.add({.rect = Rect::at({0, 50}, {100, 40}),
                     .step = [this](int by) { done.push_back(std::to_string(by)); }});
        widgets.add({.rect = Rect::at({0, 100}, {100, 40}), .press = note("bottom")});
        widgets.add({.rect = Rect::at({110, 100}, {100, 40}), .press = note("beside")});
    }

    static Options quietIn(const TempFolder& folder) {
        Options options;
        options.set(&RunOptions::dataDir, folder.path().string());
        options.set(&DisplayOptions::volume, 0);
        return options;
    }

    TempFolder folder;
    Audio audio;
    ScreenStack shell{{{}, openMainMenu, quietIn(folder)}, audio, [](const std::string&, bool) {}};
    Widgets widgets{shell};
    std::vector<std::string> done;
};

TEST_F(WidgetsTest, AGamepadReachesEveryControl) {
    for (const Key key : std::initializer_list<Key>{"pad-a", "pad-down", "pad-left", "pad-right", "pad-down",
                                                    "pad-a", "pad-right", "pad-a"})
        EXPECT_TRUE(widgets.handle(ui::KeyDown{key, 0}));
    EXPECT_THAT(done, ElementsAre("top", "-1", "1", "bottom", "beside"));
}

TEST_F(WidgetsTest, TheFocusWrapsAndTheHardDropKeyPressesNothing) {
    widgets.handle(ui::KeyDown{"up"});
    EXPECT_FALSE(widgets.handle(ui::KeyDown{"space"}));
    widgets.handle(ui::KeyDown{"enter"});
    EXPECT_THAT(done, ElementsAre("bottom"));
}

TEST_F(WidgetsTest, AClickCountsOnlyIfItEndsWhereItBegan) {
    for (const Vec2 end : {Vec2{20, 120}, Vec2{20, 30}}) {
        widgets.handle(ui::PointerDown{{10, 10}});
        widgets.handle(ui::PointerUp{end});
    }
    EXPECT_THAT(done, ElementsAre("top"));
}

} // namespace
} // namespace tumblegrid
