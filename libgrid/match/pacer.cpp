#include "libgrid/match/pacer.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {

int Pacer::advance(Match& match, Time now, const Match::StepWrapper& around) {
    m_clock.advanceTo(now);
    int ticks = 0;
    for (; const std::optional<Time> due = m_clock.takeTick(); ++ticks) {
        applyBefore(*due, *due, match);
        match.tick(around);
    }
    applyBefore(now + Time(1), m_clock.nextTick(), match);
    return ticks;
}

void Pacer::skipTo(Time now) {
    m_clock.skipTo(now);
    m_waiting.clear();
}

void Pacer::applyBefore(Time limit, Time nextTick, Match& match) {
    for (; !m_waiting.empty() && m_waiting.front().at < limit; m_waiting.pop_front()) {
        auto [at, side, input] = m_waiting.front();
        // If all handling times are whole ticks, the lead would only make the replay larger.
        if (input.kind == Input::Kind::Press && match.game(side).setup().handling.fractional())
            input.lead = static_cast<std::uint8_t>(std::clamp<std::int64_t>(
                (nextTick - at) * ticksPerSecond * Input::leadSteps / std::chrono::seconds(1), 0,
                Input::leadSteps - 1));
        match.apply(side, input);
    }
}

} // namespace tumblegrid::inline grid
