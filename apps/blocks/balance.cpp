#include "apps/blocks/balance.hpp"

#include "libgrid/bot/levels.hpp"

#include <algorithm>
#include <array>

namespace tumblegrid::blocks {
namespace {

/// What a line of each physics style is worth, as a percentage of a grid's, at each bot level. The grid gains
/// more from speed and skill, so one figure would not do. `tests/benchmarks/run versus` checks them.
constexpr std::array<int, botLevels> snapWorth{100, 100, 100, 100, 100, 100, 100, 100, 100, 100};
constexpr std::array<int, botLevels> freeWorth{100, 100, 100, 100, 100, 100, 100, 100, 100, 100};

/// The mean of the bots' levels. Two people are taken to play at about a piece a second.
int levelOfPlay(const MatchSetup& setup) {
    constexpr int ofPeople = 4;
    const std::optional<int> left = setup.sides[0].bot.level;
    const std::optional<int> right = setup.sides[1].bot.level;
    return left && right ? (*left + *right) / 2 : left.value_or(right.value_or(ofPeople));
}

int worthOfALine(const BoardChoice& board, int level) {
    if (!board.isPhysics())
        return 100;
    return (board.style == PhysicsStyle::Snap ? snapWorth : freeWorth).at(level - 1);
}

} // namespace

void balanceBoards(MatchSetup& setup) {
    const int level = levelOfPlay(setup);
    for (const int side : {0, 1}) {
        const int own = worthOfALine(setup.sides[side].board, level);
        const int other = worthOfALine(setup.sides[1 - side].board, level);
        setup.sides[side].balance =
            std::clamp((100 * own + other / 2) / other, Side::leastShare, Side::mostShare);
    }
}

} // namespace tumblegrid::blocks
