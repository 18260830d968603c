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

std::uint64_t countLeaves(const Stack& stack, std::span<PerftLevel> levels) {
    PerftLevel& level = levels.front();
    level.search.run(stack.field, stack.height, level.start);
    if (levels.size() == 1)
        return level.search.count();
    std::uint64_t leaves = 0;
    Stack next = stack;
    level.search.forEachLanding([&](Placement landing) {
        next.become(stack);
        next.play(level.shape, landing);
        leaves += countLeaves(next, levels.subspan(1));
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
    return levels.empty() ? 1 : countLeaves(Stack(field), levels);
}

} // namespace tumblegrid::inline grid
