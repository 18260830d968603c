#include "libgrid/records/balance.hpp"

#include "libgrid/bot/levels.hpp"

#include <algorithm>
#include <array>

namespace tumblegrid::inline grid {
namespace {

/// What a line of each physics style is worth, as a percentage of a grid's, at each bot level. The grid gains
/// more from speed and skill, so one figure would not do. `tests/benchmarks/run versus` checks them.
constexpr std::array<int, botLevels> snapWorth{100, 100, 100, 135, 147, 170, 190, 210, 240, 280};
constexpr std::array<int, botLevels> freeWorth{130, 400, 170, 340, 320, 360, 340, 345, 370, 350};

/// Returns the side's figure from the tables above. A person is taken to be of the level of the bot opposite,
/// and two people to play about a piece a second.
int worthOfALine(const MatchSetup& setup, int side) {
    constexpr int levelOfPeople = 4;
    const Side& own = setup.sides[side];
    if (!own.board.isPhysics())
        return 100;
    const int level = own.bot.level.value_or(setup.sides[1 - side].bot.level.value_or(levelOfPeople));
    return (own.board.style == PhysicsStyle::Snap ? snapWorth : freeWorth).at(level - 1);
}

} // namespace

void balanceBoards(MatchSetup& setup) {
    const BoardChoice& left = setup.sides[0].board;
    const BoardChoice& right = setup.sides[1].board;
    if (left.kind == right.kind && left.style == right.style)
        return;
    for (const int side : {0, 1}) {
        const int own = worthOfALine(setup, side);
        const int other = worthOfALine(setup, 1 - side);
        setup.sides[side].balance =
            std::clamp((100 * own + other / 2) / other, Side::minPercent, Side::maxPercent);
    }
}

} // namespace tumblegrid::inline grid
