#include "libgrid/game/power_slot.hpp"

#include "libpuzzle/puzzle/shuffle.hpp"

#include <algorithm>
#include <vector>

namespace tumblegrid::inline grid {
namespace {

/// The tower's powers come in shuffled sets, so both sides of a race find the same one at the same height.
Power towerPowerAt(int mark, std::uint64_t seed) {
    std::vector<Power> set;
    for (int index = 0; index < powerCount; ++index)
        if (rulesOf(static_cast<Power>(index)).thrown)
            set.push_back(static_cast<Power>(index));
    Random random(scrambled(seed) + mark / set.size(), Stream::Powers);
    shuffle(set, random);
    return set[mark % set.size()];
}

} // namespace

bool PowerSlot::advanceTo(int now, const BoardTraits& board, std::uint64_t seed) {
    const int marks = now / stepOn(board);
    const bool earns = marks > progress / stepOn(board) && !held;
    progress = std::max(progress, now);
    if (earns) {
        held = board.staged ? towerPowerAt(marks - 1, seed) : Power::Shake;
        ++earned;
    }
    return earns;
}

} // namespace tumblegrid::inline grid
