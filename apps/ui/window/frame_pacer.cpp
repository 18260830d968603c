#include "apps/ui/window/frame_pacer.hpp"

#include <algorithm>

namespace tumblegrid::inline ui {
namespace {

// In periods: how far inputs may draw frames ahead of their slots, and the longest gap that makes up for it.
constexpr double maxLead = 2;
constexpr double longestGap = 1.25;
/// What a frame leaves to spare before a refresh, for a late wake-up and for the compositor.
constexpr double margin = 0.003;

} // namespace

void FramePacer::setPace(const Pace& pace) {
    if (pace != m_pace) {
        *this = {};
        m_pace = pace;
    }
}

double FramePacer::nextFrame(bool forInput) const {
    const double even = std::min(m_slot, m_last.begun + longestGap * m_pace.period);
    if (!m_pace.vsync)
        return forInput ? std::min(even, m_slot - maxLead * m_pace.period) : even;
    return m_refresh ? std::max(even, m_last.shown + *m_refresh - std::ranges::max(m_costs) - margin) : even;
}

void FramePacer::onFrame(const Frame& frame) {
    m_slot = (frame.begun - m_slot < m_pace.period ? m_slot : frame.begun) + m_pace.period;
    m_costs[m_frames++ % m_costs.size()] = frame.drawn - frame.begun;
    if (m_pace.vsync)
        learnRefresh(frame);
    m_last = frame;
}

void FramePacer::learnRefresh(const Frame& frame) {
    constexpr std::size_t samples = 9;
    constexpr double pause = 0.25;
    if (frame.begun - m_last.shown > pause) { // The window may be on another monitor by now.
        m_refresh.reset();
        m_intervals.clear();
    }
    // A frame that was ready within the first half of its interval cannot have missed a refresh.
    const double interval = frame.shown - m_last.shown;
    if (m_refresh || frame.drawn - m_last.shown >= interval / 2)
        return;
    m_intervals.push_back(interval);
    if (m_intervals.size() == samples) {
        std::ranges::sort(m_intervals);
        m_refresh = m_intervals[samples / 2];
    }
}

} // namespace tumblegrid::inline ui
