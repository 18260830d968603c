#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace tumblegrid::inline ui {

/// Says when the next frame may begin. Times are in seconds.
///
/// Frames come at an even rate, but an input need not wait for the next one: its frame is drawn at once, and
/// the following few come a little later, so that there are no more in all.
///
/// With vertical sync a frame cannot be shown before the display's refresh anyway. It then begins as late as
/// is safe, so that it has the latest input.
class FramePacer {
public:
    struct Pace {
        double period = 0; ///< The least time between frames, on average.
        bool vsync = false;
        bool operator==(const Pace&) const = default;
    };
    struct Frame {
        double begun = 0;
        double drawn = 0;
        double shown = 0;
    };

    void setPace(const Pace& pace);
    double nextFrame(bool forInput) const;
    void onFrame(const Frame& frame);

private:
    void learnRefresh(const Frame& frame);

    Pace m_pace;
    Frame m_last;
    double m_slot = 0;                ///< When the next frame would be due if none had come early.
    std::array<double, 60> m_costs{}; ///< How long the latest frames took to draw.
    std::size_t m_frames = 0;
    std::vector<double> m_intervals;
    std::optional<double> m_refresh; ///< The time between two refreshes of the display.
};

} // namespace tumblegrid::inline ui
