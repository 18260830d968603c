#include "libgrid/practice/drill_checker.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <variant>

namespace tumblegrid::inline grid {

void DrillChecker::watch(const Game& game, const GameEvents& events) {
    for (const Event& happened : events.events)
        if (const auto* lock = std::get_if<event::Locked>(&happened);
            lock != nullptr && m_aim->blueprint && m_grade == Grade::Open)
            follow(*lock);
    for (const Award& award : events.awards)
        if (award.rows > 0)
            count(award);
    if (m_grade == Grade::Open)
        m_grade = currentGrade(game);
}

void DrillChecker::follow(const event::Locked& lock) {
    const Blueprint& blueprint = m_aim->blueprint.value();
    const std::optional<std::size_t> step = blueprint.stepOn(lock.cells, m_placed);
    if (!step)
        m_grade = Grade::OffShape;
    else if (blueprint.steps[*step].spin != Spin::None && lock.spin == Spin::None)
        m_grade = Grade::NoSpin;
    else
        m_placed.set(*step);
}

void DrillChecker::count(const Award& award) {
    const bool spun = award.spin == Spin::Full || (award.spin == Spin::Mini && m_aim->mini);
    if (spun && m_spins < m_aim->spins.size() && award.rows == m_aim->spins[m_spins])
        ++m_spins;
    m_combo = std::max(m_combo, award.combo + 1);
    m_chain = std::max(m_chain, award.chain + 1);
    m_perfect |= award.perfect;
}

DrillChecker::Grade DrillChecker::currentGrade(const Game& game) {
    const Drill::Aim& aim = *m_aim;
    if (aim.finesse && game.tally().wastedKeys > 0)
        return Grade::WastedKey;

    BoardView view;
    game.board().describe(view);
    if (!m_shapeBuilt) {
        Occupancy wanted(view.width);
        for (const Body& cell : aim.shape)
            wanted.fill(Cell::holding(cell.pose.position));
        for (int y = 0; y < Occupancy::maxRows; ++y)
            if ((view.occupancy.row(y) & ~wanted.row(y)) != 0)
                return Grade::OffShape;
        m_shapeBuilt = view.occupancy == wanted;
    }

    const bool dug = std::ranges::count(view.pile, garbageColour, &Body::colour) == 0;
    if (m_shapeBuilt && m_spins == aim.spins.size() && game.tally().lines >= aim.rows &&
        m_combo >= aim.combo && m_chain >= aim.chain && (m_perfect || !aim.perfect) && (dug || !aim.dig) &&
        (!aim.blueprint || m_placed == aim.blueprint->all()))
        return Grade::Passed;
    return game.ending() ? Grade::OutOfPieces : Grade::Open;
}

} // namespace tumblegrid::inline grid
