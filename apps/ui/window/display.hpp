#pragma once

#include "apps/options/common_options.hpp"

#include <SFML/Graphics/RenderWindow.hpp>

#include <filesystem>

namespace tumblegrid::inline ui {

/// The window itself: its size, icon and pace.
class Display {
public:
    /// There must be a display: see DisplayProbe.
    explicit Display(const DisplayOptions& options);

    sf::RenderWindow& window() { return m_window; }

    /// Follows a change of the options fullscreen and frame-rate. True if the window was made anew.
    bool follow(const DisplayOptions& options);

    /// The least time between frames.
    double frameSeconds() const { return m_frameSeconds; }

    /// Saves what has been drawn but not yet shown. Throws std::runtime_error.
    void saveScreenshot(const std::filesystem::path& file) const;

private:
    void open(const DisplayOptions& options);

    sf::RenderWindow m_window;
    bool m_fullscreen = false;
    bool m_softwareDrawn = false;
    double m_frameSeconds = 0;
};

} // namespace tumblegrid::inline ui
