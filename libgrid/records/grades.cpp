#include "libgrid/records/grades.hpp"

#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::inline grid {

namespace {

/// How three players do at a goal's usual length. `tests/benchmarks/run grades` prints these rows.
struct Yardstick {
    std::string_view board;
    std::string_view rules;
    std::string_view goal;
    double beginner; ///< Four fifths of a poor game of the casual player. In a race this is rows, and
                     ///< otherwise as the other two.
    double weak;     ///< The bot's level 2, in points or seconds.
    double strong;   ///< The bot's level 8.
    double longDig =
        0; ///< Level 8's seconds for a dig of 100 rows, which is slower by the row than a short one.
};

// clang-format off
constexpr auto yardsticks = std::to_array<Yardstick>({
    {"grid", "classic", "marathon", 560, 4500, 589300},
    {"grid", "classic", "sprint", 5, 600, 91},
    {"grid", "classic", "ultra", 560, 1000, 22300},
    {"grid", "classic", "dig", 2, 600, 30, 600},
    {"grid", "classic", "survival", 36, 72, 212},
    {"grid", "modern", "marathon", 2125, 5990, 739356},
    {"grid", "modern", "sprint", 9, 600, 48},
    {"grid", "modern", "ultra", 2125, 4736, 324026},
    {"grid", "modern", "dig", 3, 600, 15, 126},
    {"grid", "modern", "survival", 35, 64, 600},
    {"physics:snap", "classic", "marathon", 3440, 7700, 219700},
    {"physics:snap", "classic", "sprint", 16, 600, 151},
    {"physics:snap", "classic", "ultra", 1200, 2200, 9400},
    {"physics:snap", "classic", "dig", 2, 600, 72, 600},
    {"physics:snap", "classic", "survival", 48, 76, 180},
    {"physics:snap", "modern", "marathon", 7643, 7908, 437002},
    {"physics:snap", "modern", "sprint", 22, 600, 80},
    {"physics:snap", "modern", "ultra", 7366, 5438, 75064},
    {"physics:snap", "modern", "dig", 11, 600, 15, 226},
    {"physics:snap", "modern", "survival", 66, 66, 491},
    {"physics:free", "classic", "marathon", 4480, 1200, 242000},
    {"physics:free", "classic", "sprint", 25, 600, 113},
    {"physics:free", "classic", "ultra", 2240, 1200, 11100},
    {"physics:free", "classic", "dig", 8, 12, 6, 600},
    {"physics:free", "classic", "survival", 82, 109, 293},
    {"physics:free", "modern", "marathon", 1798, 1594, 156166},
    {"physics:free", "modern", "sprint", 7, 600, 68},
    {"physics:free", "modern", "ultra", 1798, 1594, 36614},
    {"physics:free", "modern", "dig", 10, 600, 6, 600},
    {"physics:free", "modern", "survival", 40, 62, 160},
});
// clang-format on

/// Rounds to two significant digits.
std::int64_t roundMark(double mark) {
    const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(std::max(mark, 1.0))) - 1));
    return std::llround(std::max(1.0, std::round(mark / unit)) * unit);
}

} // namespace

std::optional<Grading> Grading::of(const GameRecord::Category& category) {
    const auto* found = std::ranges::find_if(yardsticks, [&](const Yardstick& each) {
        return each.board == category.board && each.rules == category.rules && each.goal == category.goal;
    });
    const std::string variant = category.pure().variant;
    const std::optional<int> rows =
        variant.ends_with(" rows") ? toNumber<int>(variant.substr(0, variant.rfind(' '))) : std::nullopt;
    if (found == yardsticks.end() || (!variant.empty() && !rows))
        return std::nullopt;

    // The bot's levels may do much alike, as in a free pile, so the grades are kept a least way apart.
    const bool race = category.timed();
    const double usual = race ? category.goalRules().rows(Rules::of(rulesetNames.parse(category.rules))) : 1;
    const double scale = rows && race ? *rows / usual : 1;
    const double strong = found->longDig > 0 && scale > 1
                              ? std::lerp(found->strong, found->longDig, (scale - 1) / (100 / usual - 1))
                              : scale * found->strong;
    const double second =
        race ? std::max(scale * found->weak, 2 * strong) : std::max(found->weak, 1.5 * found->beginner);
    const double top = race ? strong : std::max(strong, 2 * second);

    Grading grading;
    grading.m_record = category.goalRules().record;
    grading.m_marks[0] = roundMark(found->beginner * std::min(scale, 1.0));
    for (int step = 1; step < topGrade; ++step)
        grading.m_marks[step] = roundMark(second * std::pow(top / second, (step - 1.0) / (topGrade - 2)));
    return grading;
}

int Grading::gradeOf(const GameRecord& record) const {
    const auto meets = [&](int grade) {
        const std::int64_t mark = m_marks[grade - 1];
        if (m_record == GoalRules::Record::Score)
            return record.score >= mark;
        if (m_record == GoalRules::Record::Endurance)
            return record.lines > 0 && record.ticks >= mark * ticksPerSecond;
        return grade == 1 ? record.lines >= mark || record.ending == "goal"
                          : record.ending == "goal" && record.ticks <= mark * ticksPerSecond;
    };
    int grade = topGrade;
    while (grade > 0 && !meets(grade))
        --grade;
    return grade;
}

std::string Grading::demandOf(int grade) const {
    const std::int64_t mark = m_marks.at(grade - 1);
    if (m_record == GoalRules::Record::Score)
        return tr("score {}", formatCount(mark));
    if (m_record == GoalRules::Record::Endurance)
        return tr("last {}", formatDuration(static_cast<double>(mark)));
    return grade == 1 ? trn("clear {} row", "clear {} rows", mark)
                      : tr("finish within {}", formatDuration(static_cast<double>(mark)));
}

} // namespace tumblegrid::inline grid
