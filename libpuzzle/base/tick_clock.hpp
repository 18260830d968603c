#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace tumblegrid::inline puzzle {

/// All play goes by this one fixed tick.
inline constexpr int ticksPerSecond = 60;
inline constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// Turns the time of frames into fixed ticks: zero or more a frame, at any frame rate.
class TickClock {
public:
    /// Since any fixed moment. It never runs backwards.
    using Time = std::chrono::nanoseconds;

    /// After a stall longer than this many ticks the rest is forgotten, so the game slows and does not leap.
    static constexpr int maxCatchUp = 15;

    explicit TickClock(Time now = {}) : m_start(now), m_now(now) {}

    void advanceTo(Time now);
    void advanceBy(double seconds) {
        advanceTo(m_now + std::chrono::round<Time>(std::chrono::duration<double>(seconds)));
    }

    /// Lets time pass without ticks, as during a pause.
    void skipTo(Time now);

    /// The moment at which the next tick was due, if it is. That tick then counts as done.
    std::optional<Time> takeTick();
    Time nextTick() const { return dueTime(m_ticks + 1); }

    /// From 0 to 1: how far the present is from the last tick to the next, for drawing between them.
    double fraction() const;

private:
    Time dueTime(std::int64_t tick) const;

    Time m_start;
    Time m_now;
    std::int64_t m_ticks = 0;
};

} // namespace tumblegrid::inline puzzle
