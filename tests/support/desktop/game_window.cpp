#include "tests/support/desktop/game_window.hpp"

#include "tests/support/waiting.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <csignal>

namespace tumblegrid {
namespace {

Arguments buttonStep(const char* verb, MouseButton button) {
    return {verb, std::to_string(static_cast<int>(button))};
}

/// The number of the window with the focus, unless that is none or another process's.
std::string activeWindowOf(const Desktop& desktop, pid_t process) {
    const auto ask = [&](const Arguments& command) {
        const std::string line = Process(command, desktop.environment()).wait().out;
        return line.substr(0, line.find('\n'));
    };
    std::string window = ask({"xdotool", "getactivewindow"});
    if (window.empty() || ask({"xdotool", "getwindowpid", window}) != std::to_string(process))
        return {};
    return window;
}

} // namespace

GameWindow::GameWindow(const Desktop& desktop, Arguments arguments, Environment environment)
    : m_desktop(desktop) {
    arguments.insert(arguments.end(), {"--state", m_files / "state.json"});
    environment.merge(desktop.environment());
    m_process = desktop.start(arguments, environment);
    await("the first state is written", [&] { return !state().is_null(); });
    await("the window has the focus", [&] {
        m_window = activeWindowOf(desktop, m_process->id());
        return !m_window.empty();
    });
}

GameWindow::~GameWindow() {
    if (!m_endExpected && m_process->status().value_or(0) != 0)
        ADD_FAILURE() << "the program failed: " << m_process->err();
    m_process->signal(SIGKILL);
}

nlohmann::json GameWindow::state() const {
    const std::string text = contentsOf(m_files / "state.json");
    return text.empty() ? nlohmann::json() : nlohmann::json::parse(text);
}

nlohmann::json GameWindow::waitUntil(std::string_view what, const Condition& holds) {
    nlohmann::json latest;
    await(what, [&] {
        latest = state();
        try {
            return holds(latest);
        } catch (const nlohmann::json::exception&) {
            return false;
        }
    });
    return latest;
}

nlohmann::json GameWindow::waitFor(const std::string& key, const nlohmann::json& value) {
    const nlohmann::json::json_pointer path("/" + key);
    return waitUntil(key + " is " + value.dump(),
                     [&](const nlohmann::json& latest) { return latest.at(path) == value; });
}

void GameWindow::tap(const Arguments& keys) const {
    xdotool({{"key"}, keys});
}

void GameWindow::press(const std::string& key) const {
    xdotool({{"keydown", key}});
}

void GameWindow::release(const std::string& key) const {
    xdotool({{"keyup", key}});
}

void GameWindow::moveMouse(Vec2 point) const {
    xdotool({moveTo(point)});
}

void GameWindow::press(MouseButton button) const {
    xdotool({buttonStep("mousedown", button)});
}

void GameWindow::release(MouseButton button) const {
    xdotool({buttonStep("mouseup", button)});
}

void GameWindow::click(Vec2 point, MouseButton button) const {
    xdotool({moveTo(point), buttonStep("click", button)});
}

void GameWindow::clickButton(const std::string& label) {
    const nlohmann::json at = waitUntil("there is a button called " + label, [&](const nlohmann::json& now) {
        return now.at("buttons").contains(label);
    })["buttons"][label];
    click({at[0], at[1]});
}

void GameWindow::drag(Vec2 from, Vec2 to, MouseButton button) const {
    xdotool({moveTo(from), buttonStep("mousedown", button), moveTo((from + to) * 0.5), moveTo(to),
             buttonStep("mouseup", button)});
}

Vec2 GameWindow::size() const {
    const std::string lines = m_desktop.tool({"xdotool", "getwindowgeometry", "--shell", m_window});
    const auto value = [&](const std::string& name) {
        return std::stod(lines.substr(lines.find(name) + name.size()));
    };
    return {value("WIDTH="), value("HEIGHT=")};
}

void GameWindow::resize(int width, int height) {
    xdotool({{"windowmove", m_window, "0", "0"},
             {"windowsize", m_window, std::to_string(width), std::to_string(height)}});
    await("the window is resized", [&] {
        const Vec2 now = size();
        return now.x == width && now.y == height;
    });
}

void GameWindow::focus() const {
    xdotool({{"windowactivate", "--sync", m_window}});
}

Exit GameWindow::close() {
    m_desktop.tool({"wmctrl", "-i", "-c", m_window});
    return waitForExit();
}

void GameWindow::kill() {
    m_process->signal(SIGKILL);
    const Exit outcome = waitForExit();
    EXPECT_EQ(outcome.status, 128 + SIGKILL) << "the program had already ended: " << outcome.err;
}

Exit GameWindow::waitForExit() {
    m_endExpected = true;
    return m_process->wait();
}

void GameWindow::await(std::string_view what, const std::function<bool()>& holds) {
    bool held = false;
    if (eventually([&] { return (held = holds()) || !m_process->running(); }) && held)
        return;
    constexpr std::size_t shown = 3000;
    throw std::runtime_error((m_process->running() ? "gave up waiting until " : "the program ended before ") +
                             std::string(what) + "\nstate: " + state().dump().substr(0, shown) +
                             "\nstandard error: " + m_process->err());
}

Arguments GameWindow::moveTo(Vec2 point) const {
    return {"mousemove",
            "--window",
            m_window,
            "--",
            std::to_string(std::lround(point.x)),
            std::to_string(std::lround(point.y))};
}

void GameWindow::xdotool(std::initializer_list<Arguments> steps) const {
    Arguments command{"xdotool"};
    for (const Arguments& step : steps)
        command.insert(command.end(), step.begin(), step.end());
    m_desktop.tool(command);
}

} // namespace tumblegrid
