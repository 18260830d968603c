#include "libgrid/bot/tactics/move_generator.hpp"

#include "libgrid/board/balance.hpp"
#include "libgrid/board/moves.hpp"

namespace tumblegrid::inline grid::tactics {

MoveGenerator::MoveGenerator(const Rules& rules, const Shape& shape, Instructions instructions)
    : m_rules(rules), m_shape(shape), m_spawn(rules.spawn(shape)), m_spins(rules.spins(shape)),
      m_search(rules, shape, instructions) {}

std::optional<Placement> MoveGenerator::entry(const Stack& stack, int risen) const {
    const auto fits = [&](Placement at) { return at.box.y >= stack.height || stack.field.fits(m_shape, at); };
    const Placement at = m_spawn.moved({0, -risen});
    if (!fits(at))
        return std::nullopt;
    return m_rules.spawnAbove && fits(at.moved(oneDown)) ? at.moved(oneDown) : at;
}

void MoveGenerator::list(const Stack& stack, Placement start, const SearchLimits& limits, ScoredMove blank,
                         std::vector<ScoredMove>& moves) {
    blank.plan.letter = m_shape.letter();
    m_search.run(stack.field, stack.height, start);
    m_search.forEachLanding([&](Placement landing) {
        const std::optional<Spin> spin =
            m_spins ? spinOf(stack.field, start, landing, limits.spins) : Spin::None;
        if (!spin || (limits.dropsOnly && !dropsSafely(stack, landing)))
            return;
        Plan& plan = moves.emplace_back(blank).plan;
        plan.landing = landing;
        plan.spin = *spin;
    });
}

/// The best spin with which the piece can reach a landing. Empty if a spin is not wanted but is the only way
/// in.
std::optional<Spin> MoveGenerator::spinOf(const Occupancy& field, Placement start, Placement landing,
                                          bool wanted) const {
    const auto filled = [&](Cell cell) { return field.filled(cell); };
    if (spinAt(landing, false, filled) == Spin::None)
        return Spin::None;
    if (!wanted) {
        const auto comesFrom = [&](Cell side) { return m_search.reached(landing.moved(side)); };
        if (landing == start || comesFrom({0, 1}) || comesFrom({-1, 0}) || comesFrom({1, 0}))
            return Spin::None;
        return std::nullopt;
    }
    const auto fits = [&](Placement at) { return field.fits(m_shape, at); };
    Spin best = Spin::None;
    for (const int quarters : {1, 3}) {
        const int from = (landing.turns - quarters) & 3;
        for (const Cell kick : m_rules.kickTests(m_shape, from, quarters)) {
            const Placement source{landing.box - kick, from};
            if (!m_search.reached(source))
                continue;
            if (const auto turn = turned(m_rules, m_shape, source, quarters, fits);
                turn->placement == landing)
                best = std::max(best, spinAt(landing, turn->usedLastKick, filled));
        }
    }
    return best;
}

bool MoveGenerator::dropsSafely(const Stack& stack, Placement landing) const {
    for (Placement at = landing; at.box.y < stack.height; ++at.box.y)
        if (!stack.field.fits(m_shape, at))
            return false;
    return balancesOn(stack.field, cellsAt(m_shape, landing));
}

} // namespace tumblegrid::inline grid::tactics
