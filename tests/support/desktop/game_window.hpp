#pragma once

#include "libpuzzle/base/vec2.hpp"
#include "tests/support/desktop/desktop.hpp"

#include <functional>

namespace tumblegrid {

enum class MouseButton { Left = 1, Middle, Right, WheelUp, WheelDown, WheelLeft, WheelRight };

/// The real program in a window, worked by real key and mouse events and watched through --state.
/// Points are window pixels. Keys have xdotool's names: "Left", "space", "ctrl+z". Whatever goes wrong
/// throws, with the last state and the program's standard error.
///
///     Desktop desktop;
///     GameWindow game(desktop, {"grid", "--queue", "O"});
///     game.tap({"Left", "space"});
///     game.waitUntil("a piece lands", [](const auto& state) { return state["pieces"] == 1; });
class GameWindow {
public:
    using Condition = std::function<bool(const nlohmann::json&)>;

    /// Returns once the window has the focus and the first state is written.
    GameWindow(const Desktop& desktop, Arguments arguments, Environment environment = {});

    /// Fails the test if the program ended unasked with a bad status.
    ~GameWindow();

    nlohmann::json state() const;

    /// Gives the first state that meets the condition. Read a key that may be missing with at(), whose
    /// exception counts as "not yet".
    nlohmann::json waitUntil(std::string_view what, const Condition& holds);

    /// Waits for one value, named by its key or by a path such as "piece/kind".
    nlohmann::json waitFor(const std::string& key, const nlohmann::json& value);

    void tap(const Arguments& keys) const;
    void press(const std::string& key) const;
    void release(const std::string& key) const;

    void moveMouse(Vec2 point) const;
    void press(MouseButton button) const;
    void release(MouseButton button) const;
    void click(Vec2 point, MouseButton button = MouseButton::Left) const;
    /// Waits until the state lists a button with this label, and clicks it.
    void clickButton(const std::string& label);
    void drag(Vec2 from, Vec2 to, MouseButton button = MouseButton::Left) const;

    Vec2 size() const;

    /// Returns once the window has that size. The program may need another frame to notice.
    void resize(int width, int height);

    /// Gives the focus back, after another window has opened.
    void focus() const;

    /// As the close button does.
    Exit close();

    /// kill -9.
    void kill();

    /// For a program that has been told to quit by other means.
    Exit waitForExit();

    Process& process() { return *m_process; }

private:
    void await(std::string_view what, const std::function<bool()>& holds);
    Arguments moveTo(Vec2 point) const;
    void xdotool(std::initializer_list<Arguments> steps) const;

    const Desktop& m_desktop;
    TempFolder m_files;
    std::unique_ptr<Process> m_process;
    std::string m_window;
    bool m_endExpected = false;
};

} // namespace tumblegrid
