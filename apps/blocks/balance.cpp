#include "apps/blocks/balance.hpp"

namespace tumblegrid::blocks {
namespace {

int worthOfALine(const BoardChoice& board) {
    return !board.isPhysics() ? 100 : board.style == PhysicsStyle::Snap ? 150 : 100;
}

} // namespace

void balanceBoards(MatchSetup& setup) {
    for (const int side : {0, 1})
        setup.sides[side].balance =
            100 * worthOfALine(setup.sides[side].board) / worthOfALine(setup.sides[1 - side].board);
}

} // namespace tumblegrid::blocks
