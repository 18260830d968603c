#include "play/garbage.hpp"

#include "puzzle/shuffle.hpp"

#include <numeric>

namespace tumblegrid {
namespace {

int garbageCellsPerRow(int width, double clearAt) {
    return std::clamp(static_cast<int>(std::ceil(clearAt * width)) - 1, width / 2, width - 1);
}

} // namespace

std::vector<Body> garbageRows(const Rules& rules, double clearAt, std::uint64_t seed) {
    constexpr int mostRows = 10;
    const int holes = rules.width - garbageCellsPerRow(rules.width, clearAt);
    Random random(seed, Stream::Garbage);
    std::vector<int> starts(rules.width - holes + 1);
    std::iota(starts.begin(), starts.end(), 0);

    std::vector<Body> cells;
    int start = -1;
    for (int y = 0; y < std::min(mostRows, (rules.height + 1) / 2); ++y) {
        shuffle(starts, random);
        start = starts[0] != start ? starts[0] : starts[1];
        for (int x = 0; x < rules.width; ++x)
            if (x < start || x >= start + holes)
                cells.push_back(Body::ofCell({x, y}, garbageColour));
    }
    return cells;
}

int garbageRowsLeft(const BoardView& view) {
    double left = 0;
    for (const Body& body : view.pile)
        left += body.colour == garbageColour ? body.area() : 0;
    return static_cast<int>(std::lround(left / garbageCellsPerRow(view.width, view.clearAt)));
}

} // namespace tumblegrid
