#include "apps/blocks/play/bindings.hpp"
#include "apps/options/key_settings.hpp"
#include "apps/ui/window/devices.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>

#include <map>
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

const KeyCaps usCaps;

KeyCaps frenchCaps() {
    KeyCaps caps;
    struct Moved {
        Key place;
        Key symbol;
    };
    for (const auto& [place, symbol] :
         {Moved{"q", "a"}, {"w", "z"}, {"a", "q"}, {"z", "w"}, {"semicolon", "m"}, {"m", "comma"}})
        caps.learn(place, symbol);
    caps.learn("quote", {}, "Ù");
    return caps;
}

TEST(KeyCaps, EveryKeyOfAnyLayoutHasANameOfItsOwnAndKeepsItsSymbol) {
    Random random(1, Stream::Effects);
    for (int layout = 0; layout < 200; ++layout) {
        KeyCaps caps;
        std::map<int, Key> placeOfSymbol;
        for (int index = 0; index < 48; ++index) {
            const Key symbol = *Key::at(random.below(48));
            const bool latin =
                random.below(3) > 0 && placeOfSymbol.emplace(symbol.index(), *Key::at(index)).second;
            caps.learn(*Key::at(index), latin ? std::optional(symbol) : std::nullopt, "Ж");
        }
        for (const auto& [symbol, place] : placeOfSymbol)
            ASSERT_EQ(caps.nameAt(place).index(), symbol);
        for (int index = 0; index < std::ssize(Key::names); ++index)
            ASSERT_EQ(caps.placeOf(caps.nameAt(*Key::at(index))).index(), index);
    }
}

TEST(KeyCaps, HintsShowThePadInUse) {
    KeyCaps caps;
    const auto shown = [&] {
        return hintsFor(caps, {{{"Enter"}, "Open", {"pad-a", "pad-rt"}}}).front().keys;
    };
    EXPECT_THAT(shown(), ElementsAre("Enter"));
    caps.padInUse = true;
    EXPECT_THAT(shown(), ElementsAre("A", "RT"));
    caps.pad = PadFamily::PlayStation;
    EXPECT_THAT(shown(), ElementsAre("✕", "R2"));
    caps.pad = PadFamily::Nintendo;
    EXPECT_THAT(shown(), ElementsAre("A", "ZR"));
}

TEST(KeyCaps, AHintIsShownOnlyForADeviceThatCanDoIt) {
    KeyCaps caps;
    const std::vector<KeyHint> hints{{{"F11"}, "Full screen"}, {{}, "Scene", {"pad-lb"}}};
    EXPECT_THAT(hintsFor(caps, hints), ElementsAre(testing::Field(&KeyHint::meaning, "Full screen")));
    caps.padInUse = true;
    EXPECT_THAT(hintsFor(caps, hints), ElementsAre(testing::Field(&KeyHint::meaning, "Scene")));
}

TEST(Bindings, AnActionIsHeldWhileAnyOfItsKeysIs) {
    Bindings bindings({}, {}, usCaps);
    EXPECT_THAT(spelt(bindings.press("left", ui::keyboard)), ElementsAre("0+left"));
    EXPECT_THAT(spelt(bindings.press("a", ui::keyboard)), ElementsAre("0-left", "0+left"));
    EXPECT_THAT(bindings.release("left", ui::keyboard), IsEmpty());
    EXPECT_THAT(spelt(bindings.release("a", ui::keyboard)), ElementsAre("0-left"));
}

TEST(Bindings, DefaultsGoByPlaceAndHintsShowWhatIsPrintedThere) {
    const KeyCaps caps = frenchCaps();
    Bindings bindings({}, {.sides = {{}, {}}}, caps);
    EXPECT_THAT(spelt(bindings.press("a", ui::keyboard)), ElementsAre("0+left"));
    EXPECT_THAT(bindings.steeringHints(0, false)[0].keys, ElementsAre("Q", "D"));
    EXPECT_THAT(bindings.steeringHints(0, false)[1].keys, ElementsAre("A", "Z"));
    EXPECT_EQ(caps.label("quote"), "Ù");
}

TEST(Bindings, AStoredKeyStaysOnTheKeyThatBearsItsName) {
    Options settings;
    settings.set(*keySetting(KeySection::Keys, "hold"), "q m");
    const KeyCaps caps = frenchCaps();
    EXPECT_THAT(spelt(Bindings(settings, {}, caps).press("a", ui::keyboard)), ElementsAre("0+hold"));
    EXPECT_THAT(spelt(Bindings(settings, {}, caps).press("semicolon", ui::keyboard)), ElementsAre("0+hold"));
    EXPECT_THAT(Bindings(settings, {}, caps).press("q", ui::keyboard), IsEmpty());
}

TEST(Bindings, AKeyThatTheUserChoseLosesItsDefaultMeaning) {
    Options settings;
    settings.set(*keySetting(KeySection::Keys, "hold"), "a r");
    Bindings bindings(settings, {}, usCaps);
    EXPECT_THAT(spelt(bindings.press("a", ui::keyboard)), ElementsAre("0+hold"));
    EXPECT_EQ(bindings.commandOf("r"), std::nullopt);
    EXPECT_EQ(bindings.commandOf("f2"), Bindings::Command::Restart);
}

TEST(Bindings, TwoPlayersShareAKeyboardOrHaveAGamepadEach) {
    Bindings bindings({}, {.sides = {{}, {}}}, usCaps);
    EXPECT_THAT(spelt(bindings.press("a", ui::keyboard)), ElementsAre("0+left"));
    EXPECT_THAT(spelt(bindings.press("left", ui::keyboard)), ElementsAre("1+left"));
    EXPECT_THAT(spelt(bindings.press("pad-b", 0)), ElementsAre("0+cw"));
    EXPECT_THAT(spelt(bindings.press("pad-b", 1)), ElementsAre("1+cw"));
    EXPECT_THAT(spelt(bindings.release("pad-b", 1)), ElementsAre("1-cw"));
}

TEST(Bindings, ADPadHardDropsOnlyWhenPushedStraight) {
    Bindings bindings({}, {.sides = {{}, {}}}, usCaps);
    bindings.press("pad-left", 0);
    EXPECT_THAT(bindings.press("pad-up", 0), IsEmpty());
    EXPECT_THAT(spelt(bindings.press("pad-up", 1)), ElementsAre("1+hard"));
    EXPECT_THAT(spelt(bindings.press("pad-down", 0)), ElementsAre("0+soft"));
    for (const Key key : std::initializer_list<Key>{"pad-left", "pad-down", "pad-up"})
        bindings.release(key, 0);
    EXPECT_THAT(spelt(bindings.press("pad-up", 0)), ElementsAre("0+hard"));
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

    void send(const desktop::DeviceEvent& event) { devices.translate(event, 1, 0, queue); }

    Devices devices;
    Devices::Queue queue;
};

TEST_F(DevicesTest, TheSystemsRepeatsGiveWayToOurOwn) {
    send(desktop::KeyChange{"left"});
    send(desktop::KeyChange{"left"});
    EXPECT_THAT(told(), ElementsAre("+left"));
    devices.repeat(0.1, queue);
    EXPECT_THAT(told(), IsEmpty());
    devices.repeat(1, queue);
    EXPECT_THAT(told(), ElementsAre("left again"));
}

TEST_F(DevicesTest, AKeyReleasedInAnotherWindowCanBePressedAgain) {
    send(desktop::KeyChange{"down"});
    send(desktop::Notice::FocusLost);
    send(desktop::KeyChange{"down"});
    EXPECT_THAT(told(), ElementsAre("+down", "lost", "+down"));
}

TEST_F(DevicesTest, AKeyComesUpAsWhatItWentDownAs) {
    send(desktop::KeyChange{.place = "6", .symbol = "6"});
    send(desktop::KeyChange{.place = "6", .down = false, .symbol = "minus"});
    EXPECT_THAT(told(), ElementsAre("+6", "-6"));
}

} // namespace
} // namespace tumblegrid
