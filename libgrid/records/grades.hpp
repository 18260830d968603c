#pragma once

#include "libgrid/records/game_record.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::inline grid {

/// Grade 0 is none.
inline constexpr auto gradeNames = std::to_array<std::string_view>({"", "D", "C", "B", "A", "S"});
inline constexpr int topGrade = gradeNames.size() - 1;

/// What each grade takes in one kind of game.
class Grading {
public:
    /// Only the usual well has grades, at any length, with or without powers. A tower has medals instead.
    static std::optional<Grading> of(const GameRecord::Category& category);

    int gradeOf(const GameRecord& record) const;
    /// Returns what a grade from 1 takes, such as "within 1:30".
    std::string demandOf(int grade) const;

private:
    GoalRules::Record m_record = GoalRules::Record::Score;
    /// Points or seconds for each grade. In a race the first is rows, since a beginner may not finish.
    std::array<std::int64_t, topGrade> m_marks{};
};

} // namespace tumblegrid::inline grid
