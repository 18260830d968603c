#pragma once

#include "apps/options/settings.hpp"
#include "apps/platform/desktop/window.hpp"
#include "apps/ui/window/frame_pacer.hpp"

#include <filesystem>

namespace tumblegrid::inline ui {

/// The window, kept in step with the display settings.
class Display {
public:
    /// Throws std::runtime_error if there is no display.
    explicit Display(const DisplayOptions& options);

    desktop::Window& window() { return m_window; }

    /// Applies a change of the options fullscreen, frame-rate and vsync.
    void follow(const DisplayOptions& options);

    const FramePacer::Pace& pace() const { return m_pace; }

    /// Stores the window's size, and whether it is maximised, if the player has changed them.
    void rememberIn(Settings& settings) const;

    /// Saves what has been drawn but not yet shown, as PNG, JPEG or BMP by the file's name. Throws
    /// std::runtime_error.
    void saveScreenshot(const std::filesystem::path& file) const;

private:
    desktop::Window m_window;
    desktop::Window::Shape m_firstShape = m_window.shape();
    FramePacer::Pace m_pace;
};

} // namespace tumblegrid::inline ui
