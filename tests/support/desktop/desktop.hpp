#pragma once

#include "tests/support/desktop/program.hpp"

namespace tumblegrid {

/// A user with a display: a private Xvfb on a free number, and a window manager.
class Desktop : public User {
public:
    /// A bare X server will do for runInWindow(), but not for a GameWindow.
    enum class Kind { Managed, Bare };

    explicit Desktop(int width = 1920, int height = 1080, Kind kind = Kind::Managed,
                     const Arguments& serverOptions = {});

    /// Gives a process this display.
    Environment environment() const { return {{"DISPLAY", m_display}}; }

    /// Runs a tool such as xdotool on this display, and gives what it printed. Throws if it fails.
    std::string tool(const Arguments& command) const;

    /// As run(), but with the display: for runs that end by themselves, as with --frames.
    Exit runInWindow(const Arguments& arguments) const { return start(arguments, environment())->wait(); }

    /// As a log-out does.
    void endServer();

private:
    TempFolder m_files;
    Process m_server;
    std::string m_display;
    std::optional<Process> m_windowManager;
};

} // namespace tumblegrid
