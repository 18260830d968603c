#include "libgrid/records/balance.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace tumblegrid::inline grid {
namespace {

/// The level of the match's bot, or the mean of two. Without a bot it is a level at which the boards are
/// even.
double levelOfMatch(const MatchSetup& setup) {
    const std::optional<int> left = setup.sides[0].bot.level;
    const std::optional<int> right = setup.sides[1].bot.level;
    return left && right ? (*left + *right) / 2.0 : left.value_or(right.value_or(lastEvenLevel));
}

/// A grid's line is worth 100. Each level above the even ones adds the same to a line from a physics board.
double worthOfALine(const BoardChoice& board, double level) {
    constexpr double snapGain = 20;
    constexpr double freeGain = 45;
    constexpr double most = 330;
    const double gain = !board.isPhysics() ? 0 : board.style == PhysicsStyle::Snap ? snapGain : freeGain;
    return std::min(most, 100 + gain * std::max(0.0, level - lastEvenLevel));
}

} // namespace

void balanceBoards(MatchSetup& setup) {
    const double level = levelOfMatch(setup);
    for (const int side : {0, 1}) {
        const double own = worthOfALine(setup.sides[side].board, level);
        const double other = worthOfALine(setup.sides[1 - side].board, level);
        setup.sides[side].balance = static_cast<int>(std::lround(100 * own / other));
    }
}

} // namespace tumblegrid::inline grid
