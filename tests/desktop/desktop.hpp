#pragma once

#include "desktop/program.hpp"

namespace tumblegrid {

/// A user with a display: a private Xvfb on a free number, and a window manager.
class Desktop : public User {
public:
    explicit Desktop(int width = 1920, int height = 1080);

    /// Gives a process this display.
    Environment environment() const { return {{"DISPLAY", m_display}}; }

    /// Runs a tool such as xdotool on this display, and gives what it printed. Throws if it fails.
    std::string tool(const Arguments& command) const;

    /// As run(), but with the display: for runs that end by themselves, as with --frames.
    Exit runInWindow(const Arguments& arguments) const { return start(arguments, environment())->wait(); }

    /// Leaves a bare X server, which will do for runInWindow().
    void stopWindowManager();

private:
    TempFolder m_files;
    Process m_server;
    std::string m_display;
    Process m_windowManager;
};

} // namespace tumblegrid
