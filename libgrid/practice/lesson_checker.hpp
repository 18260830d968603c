#pragma once

#include "libgrid/match/match.hpp"
#include "libgrid/practice/lesson.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tumblegrid::inline grid {

/// For each piece, the cells that the solution gives it on a grid. The player must set it down there.
using Guide = std::vector<std::vector<Body>>;
Guide guideOf(const Lesson& lesson, const BoardMaker& makeBoard);

/// Judges whether one attempt at a lesson has shown what the lesson says afterwards.
class LessonChecker {
public:
    enum class Grade : std::uint8_t {
        Open,
        Shown,    ///< Each piece was set down on the guide, and the boards parted for the lesson's cause.
        OffGuide, ///< A piece was set down elsewhere.
        NotShown  ///< The guide was followed, but the boards agree, or parted for another cause.
    };

    LessonChecker(const Lesson& lesson, const BoardMaker& makeBoard)
        : m_cause(lesson.cause), m_guide(guideOf(lesson, makeBoard)) {}

    /// Call after each input and each batch of ticks, with the left side's events since the last call.
    void watch(const Match& match, const GameEvents& events);

    /// Open until the match is over, so that a stray piece is seen to the end too.
    Grade grade() const { return m_grade; }
    /// Whether every piece so far was set down on the guide.
    bool followed() const { return m_followed; }
    /// Where the next piece goes. Empty after the last, and once a piece has missed.
    std::vector<Body> marks() const;

private:
    Cause m_cause;
    Guide m_guide;
    std::size_t m_landed = 0;
    bool m_followed = true;
    Grade m_grade = Grade::Open;
};

} // namespace tumblegrid::inline grid
