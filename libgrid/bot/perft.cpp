#include "libgrid/bot/perft.hpp"

#include "libgrid/bot/move_search.hpp"
#include "libgrid/bot/stack.hpp"

namespace tumblegrid::inline grid {
namespace {

struct PerftLevel {
    const Shape& shape;
    Placement start;
    MoveSearch search;
};

std::uint64_t countLandings(const Stack& stack, PerftLevel& level) {
    level.search.run(stack.field, stack.height, level.start);
    return level.search.count();
}

/// Counts the leaves of the move tree. `levels` must hold two or more.
std::uint64_t countLeaves(const Stack& stack, std::span<PerftLevel> levels) {
    PerftLevel& level = levels.front();
    level.search.run(stack.field, stack.height, level.start);
    std::uint64_t leaves = 0;
    Stack next = stack;
    level.search.forEachLanding([&](Placement landing) {
        next.copyFrom(stack);
        next.play(level.shape, landing);
        leaves +=
            levels.size() == 2 ? countLandings(next, levels.back()) : countLeaves(next, levels.subspan(1));
    });
    return leaves;
}

} // namespace

std::uint64_t perft(const Rules& rules, const ShapeSet& shapes, const Occupancy& field,
                    std::string_view queue, int spawnRow) {
    std::vector<PerftLevel> levels;
    for (const char letter : queue) {
        const Shape& shape = *findShape(shapes, letter);
        const int lowest = std::ranges::min(shape.cells(), {}, &Cell::y).y;
        levels.push_back({shape, {{rules.spawn(shape).box.x, spawnRow - lowest}}, {rules, shape}});
    }
    if (levels.size() == 1)
        return countLandings(Stack(field), levels.front());
    return levels.empty() ? 1 : countLeaves(Stack(field), levels);
}

} // namespace tumblegrid::inline grid
