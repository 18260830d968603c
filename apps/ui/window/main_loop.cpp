#include "apps/ui/window/main_loop.hpp"

#include "apps/platform/desktop/display_lost.hpp"
#include "apps/platform/desktop/gamepads.hpp"
#include "apps/ui/window/busy_bar.hpp"
#include "apps/ui/window/display.hpp"
#include "apps/ui/window/screen_stack.hpp"
#include "apps/ui/window/state_file.hpp"
#include "apps/ui/window/toasts.hpp"

#include <chrono>
#include <functional>
#include <utility>

namespace tumblegrid::inline ui {
namespace {

/// Input is taken as it comes, between frames too, and a frame is drawn only when something has changed.
class MainLoop {
public:
    explicit MainLoop(const WindowSetup& setup)
        : m_options(setup.commandLine.as<RunOptions>()),
          m_stack(
              {setup.modes, setup.menu, setup.settings, setup.openInvitation}, m_audio,
              [this](std::string text, bool warning) { announce(std::move(text), warning); },
              std::bind_front(&MainLoop::runWithProgress, this)),
          m_display(firstDisplay(setup.commandLine)), m_canvas(m_display.window()), m_state(m_options.state),
          m_framesLeft(m_options.frames), m_opening(static_cast<bool>(setup.first)) {
        m_stack.devices().setLayout(m_display.window().layout());
        if (setup.first)
            m_stack.push(setup.first(m_stack));
        m_stack.settle();
    }
    MainLoop(const MainLoop&) = delete;
    MainLoop& operator=(const MainLoop&) = delete;
    ~MainLoop() {
        m_mayShowBar = false;
        m_stack.leaveAll();
    }

    Report run(const std::atomic<bool>& interrupted) {
        withDisplay([&] {
            runFrames(interrupted);
            saveScreenshot();
        });
        m_mayShowBar = false;
        const std::string summary = storeAll();
        withDisplay([&] {
            updateClipboard();
            m_display.window().handOverClipboard();
        });
        return {.json = summary, .failure = m_stack.failure()};
    }

private:
    /// Runs work that needs the display. Losing the display fails the run, which otherwise ends as if the
    /// window had been closed.
    void withDisplay(const std::function<void()>& work) {
        try {
            if (!desktop::DisplayLost::happened())
                work();
        } catch (const desktop::DisplayLost& loss) {
            m_stack.fail(loss.what());
        }
    }

    void runFrames(const std::atomic<bool>& interrupted) {
        drawFrame(); // The game's clock starts once there is something to see.
        m_updatedTo = now();
        while (!m_stack.quitting() && !interrupted && m_framesLeft != 0) {
            // Events that came before the request to close are still handled, though each may wait for a
            // frame.
            if (!m_closing)
                pollDevices();
            else if (m_events.empty())
                break;
            const bool frameDue = now() >= nextFrame();
            if (frameDue || (!m_events.empty() && !m_awaitingLayout))
                runScreen();
            if (frameDue)
                drawFrame();
            else if (now() < nextFrame())
                wait();
            if (!m_awaitingLayout && m_state.due(now()))
                writeState();
        }
    }

    /// A size on the command line wins, even if the window was left maximised.
    DisplayOptions firstDisplay(const Options& commandLine) {
        DisplayOptions display = m_stack.settings().display();
        display.maximised = display.maximised && !commandLine.as<DisplayOptions>().window;
        return display;
    }

    double now() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
    }

    void announce(std::string text, bool warning) {
        m_toasts.add(std::move(text), warning, now());
        m_changed = true;
    }

    void runWithProgress(const std::function<void()>& work) {
        if (!std::exchange(m_mayShowBar, false))
            return work();
        if (m_busyBar.run(work, m_stack.theme(), m_hasFrame))
            m_changed = true;
        m_mayShowBar = true;
    }

    void updateClipboard() {
        if (std::optional<std::string> text = m_stack.takeCopied())
            m_display.window().setClipboard(std::move(*text));
    }

    void pollDevices() {
        updateClipboard();
        if (m_stack.takePasteRequest())
            m_display.window().askForClipboard();
        for (const desktop::DeviceEvent& event : m_busyBar.takeEvents())
            onEvent(event);
        for (const desktop::DeviceEvent& event : m_display.window().poll())
            onEvent(event);
        try {
            for (const desktop::DeviceEvent& event : m_gamepads.poll())
                onEvent(event);
        } catch (const std::runtime_error& error) {
            m_stack.warn(tr("Gamepads cannot be used: {}", error.what()));
        }
        m_stack.devices().repeat(now(), m_events);
    }

    void onEvent(const desktop::DeviceEvent& event) {
        using enum desktop::Notice;
        if (const auto* key = std::get_if<desktop::KeyChange>(&event); key != nullptr && key->place.onPad()) {
            // A gamepad reports even while another program has the focus. The desktop never sees its input,
            // and would start the screensaver.
            if (!m_focused)
                return;
            m_display.window().postponeScreensaver();
        } else if (const auto* notice = std::get_if<desktop::Notice>(&event)) {
            m_changed = true;
            // With no window manager, X sends a FocusLost before the window's first FocusGained. That one is
            // ignored.
            if (*notice == FocusLost && !std::exchange(m_focused, false))
                return;
            m_focused = m_focused || *notice == FocusGained;
            m_inBackground = !m_focused && (m_inBackground || *notice == FocusLost);
            if (*notice == Closed)
                m_closing = true;
            else if (*notice == NewLayout)
                m_stack.devices().setLayout(m_display.window().layout());
            else if (*notice == PadAdded || *notice == PadRemoved)
                m_stack.toast(*notice == PadAdded ? tr("Gamepad connected") : tr("Gamepad disconnected"));
        }
        m_stack.devices().translate(event, m_canvas.scale(), now(), m_events);
    }

    void runScreen() {
        try {
            const double time = now();
            m_stack.update(time - std::exchange(m_updatedTo, time));
            settleScreens();
            while (!m_events.empty() && !m_awaitingLayout) {
                const ui::Event event = m_events.front();
                m_events.pop_front();
                dispatch(event);
                settleScreens();
            }
        } catch (const std::runtime_error& error) {
            if (m_opening || m_stack.atMenu())
                throw;
            m_stack.warn(error.what());
            m_stack.pop();
            settleScreens();
        }
    }

    void settleScreens() {
        if (m_stack.settle())
            m_awaitingLayout = m_changed = true;
    }

    void dispatch(const ui::Event& event) {
        m_changed = true;
        m_inputToShow = m_inputToShow || !std::holds_alternative<ui::KeyUp>(event);
        m_lastInput = now();
        if (ui::pressed(event) == Key("f11")) {
            Settings& settings = m_stack.settings();
            settings.change(settingOf(&DisplayOptions::fullscreen),
                            settings.display().fullscreen ? "off" : "on");
        } else {
            m_awaitingLayout = m_stack.handle(event);
        }
    }

    void paint() {
        const bool mayShowBar = std::exchange(m_mayShowBar, false);
        m_canvas.begin(m_stack.theme());
        m_stack.draw(m_canvas);
        m_toasts.draw(m_canvas, now());
        m_canvas.end();
        m_mayShowBar = mayShowBar;
    }

    void drawFrame() {
        m_stack.followSettings();
        m_display.follow(m_stack.settings().display());
        const double started = now();
        m_changed = m_inputToShow = m_awaitingLayout = false;
        paint();
        m_display.window().finishDrawing();
        const double drawn = now();
        m_display.window().display();
        m_hasFrame = true;
        m_pacer.setPace(m_display.pace());
        m_pacer.onFrame({started, drawn, now()});
        m_audio.setMusic(m_inBackground ? std::nullopt : std::optional(m_stack.music()));
        m_nextChange = started + (m_framesLeft ? 0 : m_stack.secondsUntilChange());
        m_nextChange = std::min(m_nextChange, m_toasts.nextChange().value_or(m_nextChange));
        if (m_stack.screen().loading())
            return;
        m_opening = false;
        m_state.markStale();
        if (m_framesLeft)
            --*m_framesLeft;
    }

    double nextFrame() const {
        return std::max(m_pacer.nextFrame(m_inputToShow), m_changed ? 0 : m_nextChange);
    }

    /// Sleeps until something is due, or the window has an event. SDL cannot be waited for, so gamepads are
    /// polled: often in play, seldom when idle, and with none only to see one arrive.
    void wait() {
        const bool idle = nextFrame() - now() > 0.1 && now() - m_lastInput > 2;
        const double nextPoll = now() + (!m_gamepads.anyConnected() ? 0.1 : idle ? 0.025 : 0.004);
        m_display.window().wait(
            std::min({nextFrame(), nextPoll, m_stack.devices().nextRepeat().value_or(nextPoll),
                      m_awaitingLayout ? nextPoll : m_state.nextWrite().value_or(nextPoll)}) -
            now());
    }

    /// A failure here only shows a warning. The final write, in storeAll(), decides whether the run fails.
    void writeState() {
        try {
            m_state.write([&] { return m_stack.summary(m_canvas.scale()); }, now());
        } catch (const std::runtime_error& error) {
            if (!std::exchange(m_stateFailed, true))
                announce(std::string("--state: ") + error.what(), true);
        }
    }

    void saveScreenshot() {
        if (m_options.screenshot.empty())
            return;
        paint();
        m_stack.attemptSave({}, [&] { m_display.saveScreenshot(m_options.screenshot); });
    }

    /// Stores everything at the end of the run, without using the display. Returns the summary, if --json
    /// asks for it.
    std::string storeAll() {
        m_stack.attemptSave({},
                            [&] { m_state.write([&] { return m_stack.summary(m_canvas.scale()); }, now()); });
        std::string summary = m_options.json ? m_stack.summary(m_canvas.scale()) : "";
        m_stack.leaveAll();
        m_display.rememberIn(m_stack.settings());
        m_stack.followSettings();
        return summary;
    }

    const std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    RunOptions m_options;

    Audio m_audio;
    Toasts m_toasts;
    bool m_focused = false;
    bool m_inBackground = false; ///< The window has had the focus, and has lost it.
    bool m_changed = true;
    bool m_inputToShow = false;
    bool m_hasFrame = false;
    bool m_closing = false;
    ScreenStack m_stack;
    Display m_display;
    Canvas m_canvas;
    BusyBar m_busyBar{m_display.window(), m_canvas};
    bool m_mayShowBar = true; ///< Not while it or a frame is being drawn, nor at the end.
    desktop::Gamepads m_gamepads;
    Devices::Queue m_events;
    StateFile m_state;
    std::optional<int> m_framesLeft;
    bool m_opening;                ///< The command line's screen has not begun to play.
    bool m_awaitingLayout = false; ///< The controls may have changed, so events wait for the next frame.
    bool m_stateFailed = false;
    double m_updatedTo = 0;
    FramePacer m_pacer;
    double m_nextChange = 0;
    double m_lastInput = 0;
};

} // namespace

Report runWindow(const WindowSetup& setup, const std::atomic<bool>& interrupted) {
    return MainLoop(setup).run(interrupted);
}

} // namespace tumblegrid::inline ui
