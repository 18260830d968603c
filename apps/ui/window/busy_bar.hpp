#pragma once

#include "apps/platform/desktop/window.hpp"
#include "apps/ui/render/canvas.hpp"

#include <functional>
#include <utility>
#include <vector>

namespace tumblegrid::inline ui {

/// Keeps the window alive during Shell::await(): the last frame stays, with a moving bar along its top.
class BusyBar {
public:
    BusyBar(desktop::Window& window, Canvas& canvas) : m_window(window), m_canvas(canvas) {}

    /// Returns whether it had to draw. `hasFrame` says that the window has displayed something. If the
    /// display is lost, the work is still finished before DisplayLost is thrown.
    bool run(const std::function<void()>& work, const Theme& theme, bool hasFrame);
    /// The window's events that came meanwhile.
    std::vector<desktop::DeviceEvent> takeEvents() { return std::exchange(m_events, {}); }

private:
    desktop::Window& m_window;
    Canvas& m_canvas;
    std::vector<desktop::DeviceEvent> m_events;
};

} // namespace tumblegrid::inline ui
