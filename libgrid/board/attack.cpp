#include "libgrid/board/attack.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tumblegrid::inline grid {
namespace {

constexpr int perfectLines = 10;

int linesOfRows(int rows, Spin spin) {
    if (spin == Spin::Full)
        return 2 * rows;
    return rows < 4 ? rows - 1 : rows;
}

/// A clear's attack, in thousandths of a line.
std::int64_t attackBeforePressure(const Clear& clear, AttackTable table) {
    const std::int64_t lines = linesOfRows(clear.rows, clear.spin) + (clear.backToBack ? 1 : 0);
    if (table == AttackTable::Standard) {
        constexpr std::array byCombo{0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
        return 1000 * (clear.perfect ? perfectLines : lines + byCombo[std::min(clear.combo, 12)]);
    }
    // A single sends no lines to multiply, so its combos have their own formula. Rounding hides a last digit
    // that differs between maths libraries.
    const std::int64_t combined = lines == 0 && clear.combo >= 2
                                      ? std::lround(1000 * std::log(1 + 1.25 * clear.combo))
                                      : lines * 250 * (4 + clear.combo);
    return combined + (clear.perfect ? 1000 * perfectLines : 0);
}

} // namespace

int attackOf(const Clear& clear, AttackTable table, int pressure) {
    constexpr std::int64_t maxLines = 1000;
    return static_cast<int>(std::min(maxLines, attackBeforePressure(clear, table) * pressure / 1'000'000));
}

} // namespace tumblegrid::inline grid
