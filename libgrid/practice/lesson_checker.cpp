#include "libgrid/practice/lesson_checker.hpp"

#include "libgrid/practice/solver.hpp"

#include <algorithm>
#include <variant>

namespace tumblegrid::inline grid {

Guide guideOf(const Lesson& lesson, const BoardMaker& makeBoard) {
    Lesson onGrid = lesson;
    onGrid.setup.game.maxTicks.reset();
    onGrid.setup.sides = {Side{}};
    Match match = solutionOf(onGrid, makeBoard);
    while (!match.over())
        match.tick();
    Guide guide;
    for (const PieceRecord& piece : match.game().history()) {
        const Colour colour = colourOf(lesson.setup.game.queue[guide.size()]);
        guide.emplace_back();
        for (const Cell cell : piece.cells)
            guide.back().push_back(Body::ofCell(cell, colour));
    }
    return guide;
}

void LessonChecker::watch(const Match& match, const GameEvents& events) {
    for (const Event& happened : events.events)
        if (const auto* lock = std::get_if<event::Locked>(&happened)) {
            const std::vector<Cell>& taken = lock->touchdown ? lock->touchdown->cells : lock->cells;
            for (const Body& mark : marks())
                m_followed &= std::ranges::count(taken, Cell::holding(mark.pose.position)) > 0;
            ++m_landed;
        }
    if (!match.over())
        return;
    const Parting* first = apartSince(match.partings(), match.ticks());
    m_grade = !m_followed                                   ? Grade::OffGuide
              : first != nullptr && first->cause == m_cause ? Grade::Shown
                                                            : Grade::NotShown;
}

std::vector<Body> LessonChecker::marks() const {
    return m_followed && m_landed < m_guide.size() ? m_guide[m_landed] : std::vector<Body>{};
}

} // namespace tumblegrid::inline grid
