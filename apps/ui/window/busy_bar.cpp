#include "apps/ui/window/busy_bar.hpp"

#include "libpuzzle/base/task.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <optional>

namespace tumblegrid::inline ui {

bool BusyBar::run(const std::function<void()>& work, const Theme& theme, bool hasFrame) {
    constexpr std::chrono::milliseconds frame{16};
    constexpr int framesToCross = 40;
    const Task<void> task([&](TaskState&) { work(); });
    std::optional<desktop::Texture> picture;
    int frames = 0;
    for (; !task.ready(frame); ++frames) {
        if (hasFrame && !picture)
            picture = m_window.frontBuffer();
        std::ranges::move(m_window.poll(), std::back_inserter(m_events));
        m_canvas.begin(theme);
        if (picture)
            m_canvas.target().copy(*picture, {{}, picture->size()}, {{}, picture->size()});
        const double width = m_canvas.area().width();
        const double front = 1.25 * width * (frames % framesToCross + 1) / (framesToCross + 1);
        m_canvas.fill(Rect{{front - width / 4, 0}, {front, 4}}, theme.accent);
        m_canvas.end();
        m_window.display();
    }
    return frames > 0;
}

} // namespace tumblegrid::inline ui
