#pragma once

#include "apps/ui/widgets/shell.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <optional>
#include <string>

namespace tumblegrid::inline ui {

/// One thing that fills the window: the menu, a game, the settings. Only the top one of the stack runs,
/// with any dialogs that lie over it.
///
/// A std::runtime_error from handle() or update() closes the screen and is shown to the player. If the
/// command line opened the screen and play has not begun, the error ends the program instead.
class Screen {
public:
    static constexpr double never = 1e9;

    explicit Screen(Shell& shell) : m_shell(shell), m_controls(shell) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Gets the events that no widget wanted. update() has been called up to the moment they came.
    virtual void handle(const ui::Event& event) {
        if (ui::meansBack(event))
            m_shell.pop();
    }

    /// Advances the screen by real time. It is called at least once before each frame, and often more.
    virtual void update(double /*seconds*/) {}

    /// Called just before each draw(), for a screen whose state depends on the canvas's size.
    virtual void layOut(const Canvas& /*canvas*/) {}

    virtual void draw(Ui& ui) = 0;

    /// How long the frame just drawn stays right if no event comes. 0 while anything moves. The program
    /// sleeps for that long, which is what keeps a still screen from using the processor.
    virtual double secondsUntilChange() const { return never; }

    /// One JSON object, for --state and --json. The main loop adds `buttons` to it.
    virtual std::string summary() const = 0;

    /// While true, frames do not count towards --frames.
    virtual bool loading() const { return false; }

    /// With nothing, the music of the screens under this one goes on.
    virtual std::optional<Music> music() const { return std::nullopt; }

    /// Whether a pasted invitation must not lead away from here: Ctrl and V are keys of play, the text is for
    /// a field, or the screen is already connected to another machine.
    virtual bool blocksInvitations() const { return false; }

    virtual bool isDialog() const { return false; }

    /// Called once the screen is on the stack, so that it can open a dialog over itself.
    virtual void opened() {}

    /// Called when a screen or a dialog has opened over this one. No KeyUp will come for a key that is held.
    virtual void covered() {}

    /// Called when this screen is on top again, after the one above it has closed.
    virtual void uncovered() {}

    /// Called before the screen is destroyed, also when the window closes. It should store what must be kept.
    virtual void leave() {}

    ControlSet& controls() { return m_controls; }

protected:
    Shell& shell() const { return m_shell; }
    const Theme& theme() const { return m_shell.theme(); }

private:
    Shell& m_shell;
    ControlSet m_controls;
};

} // namespace tumblegrid::inline ui
