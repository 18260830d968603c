#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace tumblegrid::inline puzzle {

/// The fixed tick rate at which all play is simulated.
inline constexpr int ticksPerSecond = 60;
inline constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// A fixed-timestep clock. It turns the time of frames into ticks: zero or more a frame, at any frame rate.
class TickClock {
public:
    /// The time since any fixed moment. It must never run backwards.
    using Time = std::chrono::nanoseconds;

    /// The most ticks to catch up on after a stall. The rest are dropped, so the game slows down instead of
    /// jumping ahead.
    static constexpr int maxCatchUp = 15;

    explicit TickClock(Time now = {}) : m_start(now), m_now(now) {}

    void advanceTo(Time now);
    void advanceBy(double seconds) {
        advanceTo(m_now + std::chrono::round<Time>(std::chrono::duration<double>(seconds)));
    }

    /// Lets time pass without ticks, as during a pause.
    void skipTo(Time now);

    /// If the next tick is due, counts it as done and returns the time at which it was due.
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
