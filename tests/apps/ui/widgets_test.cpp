#include "apps/ui/widgets/commands.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/lists.hpp"
#include "apps/ui/window/screen_stack.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/support/desktop/desktop.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid {
namespace {

using testing::ElementsAre;
using testing::Pair;

/// A screen that logs what happens to it, and holds whatever the test gives it.
class LoggingScreen : public Screen {
public:
    LoggingScreen(Shell& shell, std::string name, std::vector<std::string>& log)
        : Screen(shell), m_name(std::move(name)), m_log(log) {}

    void handle(const ui::Event& /*event*/) override { m_log.push_back(m_name + " got an event"); }
    void update(double /*seconds*/) override {
        m_log.push_back(m_name + " ran");
        if (leavesInUpdate)
            shell().pop();
    }
    void draw(Ui& ui) override { ui.show(content); }
    std::string summary() const override { return menuSummary(m_name); }
    void covered() override { m_log.push_back(m_name + " was covered"); }
    void uncovered() override { m_log.push_back(m_name + " was uncovered"); }

    bool leavesInUpdate = false;
    Widget content;

private:
    std::string m_name;
    std::vector<std::string>& m_log;
};

class WidgetLayer : public testing::Test {
protected:
    WidgetLayer() { shell.settle(); }

    LoggingScreen& open(const std::string& name) {
        auto screen = std::make_unique<LoggingScreen>(shell, name, done);
        LoggingScreen& opened = *screen;
        shell.push(std::move(screen));
        shell.settle();
        done.clear();
        return opened;
    }

    Callback note(const std::string& what) {
        return [this, what] { done.push_back(what); };
    }

    /// Three controls in a column, the middle one a choice, and a fourth beside the last.
    ControlSet& fourControls() {
        ControlSet& controls = shell.top().controls();
        controls.add(Rect::at({0, 0}, {100, 40}), {.press = note("top")});
        controls.add(Rect::at({0, 50}, {100, 40}),
                     {.step = [this](int by) { done.push_back(std::to_string(by)); }});
        controls.add(Rect::at({0, 100}, {100, 40}), {.press = note("bottom")});
        controls.add(Rect::at({110, 100}, {100, 40}), {.press = note("beside")});
        return controls;
    }

    nlohmann::json state() { return nlohmann::json::parse(shell.summary()); }

    static Options quietIn(const TempFolder& home) {
        Options options;
        options.set(&RunOptions::dataDir, home.path().string());
        options.set(&DisplayOptions::volume, 0);
        return options;
    }

    std::vector<std::string> done;
    TempFolder folder;
    Audio audio;
    ScreenStack shell{{{},
                       [this](Shell& stack) { return std::make_unique<LoggingScreen>(stack, "menu", done); },
                       {folder / "settings.ini", optionsOf({}), quietIn(folder)}},
                      audio,
                      [](const std::string&, bool) {}};
};

TEST_F(WidgetLayer, AGamepadReachesEveryControl) {
    ControlSet& controls = fourControls();
    for (const Key key : std::initializer_list<Key>{"pad-a", "pad-down", "pad-left", "pad-right", "pad-down",
                                                    "pad-a", "pad-right", "pad-a"})
        EXPECT_TRUE(controls.handle(ui::KeyDown{key, 0}));
    EXPECT_THAT(done, ElementsAre("top", "-1", "1", "bottom", "beside"));
}

TEST_F(WidgetLayer, TheFocusWrapsAndTheHardDropKeyPressesNothing) {
    ControlSet& controls = fourControls();
    controls.handle(ui::KeyDown{"up"});
    EXPECT_FALSE(controls.handle(ui::KeyDown{"space"}));
    controls.handle(ui::KeyDown{"enter"});
    EXPECT_THAT(done, ElementsAre("bottom"));
}

TEST_F(WidgetLayer, AClickCountsOnlyIfItEndsWhereItBegan) {
    ControlSet& controls = fourControls();
    for (const Vec2 end : {Vec2{20, 120}, Vec2{20, 30}}) {
        controls.handle(ui::PointerDown{{10, 10}});
        controls.handle(ui::PointerUp{end});
    }
    EXPECT_THAT(done, ElementsAre("top"));
}

TEST_F(WidgetLayer, ADialogTakesTheEventsWhileTheScreenBeneathRunsOn) {
    open("game");
    confirm(shell, {"Really?"}, note("confirmed"));
    shell.settle();
    shell.update(0.1);
    shell.handle(ui::KeyDown{"x"});
    EXPECT_EQ(state()["page"], "game");
    shell.handle(ui::KeyDown{"escape"});
    shell.settle();
    EXPECT_THAT(done, ElementsAre("game was covered", "game ran", "game was uncovered"));
}

TEST_F(WidgetLayer, AScreenThatLeavesTakesItsDialogsWithIt) {
    open("lobby");
    open("game").leavesInUpdate = true;
    confirm(shell, {"Really?"}, {});
    prompt(shell, {"Why?"}, {});
    shell.settle();
    shell.update(0.1);
    shell.settle();
    EXPECT_FALSE(shell.top().isDialog());
    EXPECT_EQ(state()["page"], "lobby");
}

TEST(CommandTable, ServesBothTheKeysAndTheirHints) {
    const Commands<int> commands{{1, "Undo", {"Ctrl+Z"}, {"z", "pad-x"}, true, false, true},
                                 {2, "", {}, {"z"}, true, true},
                                 {3, "Zoom", {"+"}, {"equals"}}};
    const auto actionOf = [&](const ui::KeyDown& down) {
        const int* action = actionFor(commands, down);
        return action != nullptr ? *action : 0;
    };
    EXPECT_EQ(actionOf({.key = "z"}), 0);
    EXPECT_EQ(actionOf({.key = "z", .repeat = true, .control = true}), 1);
    EXPECT_EQ(actionOf({.key = "z", .control = true, .shift = true}), 2);
    EXPECT_EQ(actionOf({.key = "equals", .shift = true}), 3);
    EXPECT_EQ(actionOf({.key = "equals", .repeat = true}), 0);
    const std::vector<KeyHint> hints = hintsOf(commands);
    ASSERT_EQ(hints.size(), 2);
    EXPECT_THAT(hints.front().buttons, ElementsAre(Key("pad-x")));
}

/// Widgets on a real canvas of 1024 by 720.
class WidgetLayoutDeathTest : public WidgetLayer {
protected:
    /// Runs the checks in a process of their own, since SFML uses its display until the process ends.
    void inWindow(const std::function<void()>& checks) {
#ifndef _WIN32
        const Desktop desktop(1024, 720, Desktop::Kind::Bare);
        setenv("DISPLAY", desktop.environment().at("DISPLAY").c_str(), 1);
#endif
        const auto run = [&] {
            desktop::Window window(desktop::Window::Shape{{1024, 720}});
            Canvas canvas(window);
            m_canvas = &canvas;
            checks();
            const testing::TestResult& result =
                *testing::UnitTest::GetInstance()->current_test_info()->result();
            for (int part = 0; part < result.total_part_count(); ++part)
                std::cerr << result.GetTestPartResult(part);
            std::_Exit(result.Failed() ? 1 : 0);
        };
        EXPECT_EXIT(run(), testing::ExitedWithCode(0), "");
    }

    void show(Widget content) {
        m_screen.content = std::move(content);
        frame();
    }

    void frame() {
        shell.settle();
        m_canvas->begin(shell.theme());
        shell.draw(*m_canvas);
        m_canvas->end();
    }

    void click(const std::string& label) {
        const Vec2 at = shell.top().controls().buttons().at(label);
        shell.handle(ui::PointerDown{at});
        shell.handle(ui::PointerUp{at});
        frame();
    }

    /// Records the rectangle that the widget gets.
    Widget marked(const std::string& name, const Widget& widget) {
        return widget.over([this, name](Ui&, const Rect& rect) { places[name] = rect; });
    }

    std::map<std::string, Rect> places;

private:
    LoggingScreen& m_screen = open("page");
    Canvas* m_canvas = nullptr;
};

TEST_F(WidgetLayoutDeathTest, RowsAndColumnsShareOutTheirRoom) {
    inWindow([&] {
        const Widget left =
            column({marked("limited", filler()).grow(1, 100), Widget(), marked("rest", filler())}, 20);
        show(row({left.width(300), marked("one", filler()), marked("three", space(0).grow(3))}, 12));
        EXPECT_THAT(places, ElementsAre(Pair("limited", Rect{{0, 0}, {300, 100}}),
                                        Pair("one", Rect{{312, 0}, {487, 720}}),
                                        Pair("rest", Rect{{0, 120}, {300, 720}}),
                                        Pair("three", Rect{{499, 0}, {1024, 720}})));
    });
}

TEST_F(WidgetLayoutDeathTest, ADialogGrowsToHoldAnyText) {
    inWindow([&] {
        Random random(1, Stream::Effects);
        std::string words;
        Vec2 before;
        for (int count = 0; count < 40; ++count) {
            words += std::string(2 + random.below(9), 'n') + ' ';
            show(dialogBox(marked("all", column({marked("text", text(words, style::body.wrapped(20))),
                                                 marked("button", button("OK", {}))})
                                             .width(400))));
            EXPECT_TRUE(places["all"].grown(0.01).contains(places["text"].including(places["button"])));
            EXPECT_FALSE(places["text"].overlaps(places["button"]));
            EXPECT_GE(places["all"].height(), before.y - 0.01);
            before = places["all"].size();
        }
        EXPECT_GT(places["text"].height(), 5 * style::body.lineHeight());
    });
}

TEST_F(WidgetLayoutDeathTest, ALongListBuildsOnlyWhatIsInViewAndTheKeysReachItsEnd) {
    inWindow([&] {
        int built = 0;
        show(list({.count = 5000,
                   .content =
                       [&](int, bool) {
                           ++built;
                           return space(50);
                       },
                   .label = [](int index) { return std::to_string(index); },
                   .removal = [this](int index) { return note("removed " + std::to_string(index)); }}));
        EXPECT_LT(built, 20);
        EXPECT_TRUE(state()["buttons"].contains("12"));
        EXPECT_FALSE(state()["buttons"].contains("13"));
        shell.handle(ui::KeyDown{"up"});
        frame();
        EXPECT_TRUE(state()["buttons"].contains("4999"));
        shell.handle(ui::KeyDown{"delete"});
        EXPECT_THAT(done, ElementsAre("removed 4999"));

        shell.handle(ui::Wheel{.notches = 100});
        frame();
        EXPECT_FALSE(state()["buttons"].contains("4999"));
        shell.handle(ui::KeyDown{"delete"});
        EXPECT_THAT(done, ElementsAre("removed 4999", "removed 4999")) << "the focus is still on it";
    });
}

TEST_F(WidgetLayoutDeathTest, AQuestionHidesTheButtonsBeneathAndActsOnlyOnItsYes) {
    inWindow([&] {
        const Callback ask = [this] {
            confirm(shell, {.title = "Really?", .yes = "Remove"}, note("removed"));
        };
        show(column({button("Ask", ask), button("Ask", ask)}));
        click("Ask (2)");
        EXPECT_FALSE(state()["buttons"].contains("Ask"));
        shell.handle(ui::KeyDown{"enter"});
        frame();
        EXPECT_THAT(done, testing::Not(testing::Contains("removed")));
        click("Ask");
        click("Remove");
        EXPECT_THAT(done, testing::Contains("removed"));
        EXPECT_TRUE(state()["buttons"].contains("Ask"));
    });
}

} // namespace
} // namespace tumblegrid
