#pragma once

#include "libpuzzle/base/random.hpp"
#include "libpuzzle/base/tick_clock.hpp"

#include <algorithm>
#include <cstdint>

namespace tumblegrid::inline grid {

/// When a bot's pieces are due to drop. Time that a piece has lost is not made up for by the next.
class Tempo {
public:
    /// Unless `strict`, each piece takes a little more or less time, as a person's do.
    Tempo(double piecesPerSecond, bool strict, std::uint64_t seed)
        : m_period(ticksPerSecond / piecesPerSecond), m_strict(strict), m_random(seed, Stream::Effects) {}

    void beginPiece(int tick) {
        const double period = m_strict ? m_period : m_period * m_random.between(0.8, 1.2);
        m_due = std::clamp(m_due + period, tick - 1.0, tick + period);
    }
    void dropped(int tick) { m_due = tick - m_due >= 1 ? tick : m_due; }

    bool strict() const { return m_strict; }
    double ticksLeft(int tick) const { return m_due - tick; }
    int ticksPerKey() const { return std::clamp(static_cast<int>(m_period / 9), 1, 12); }

private:
    double m_period;
    bool m_strict;
    Random m_random;
    double m_due = -1;
};

} // namespace tumblegrid::inline grid
