#include "libgrid/game/garbage.hpp"

#include "libgrid/board/garbage_row.hpp"
#include "libpuzzle/puzzle/shuffle.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace tumblegrid::inline grid {
namespace {

std::vector<Body> garbageRows(int count, const Rules& rules, double clearAt, std::uint64_t seed) {
    const int holes = garbageGap(rules.width, clearAt);
    Random random(seed, Stream::Garbage);
    std::vector<int> starts(rules.width - holes + 1);
    std::iota(starts.begin(), starts.end(), 0);

    std::vector<Body> cells;
    int start = -1;
    for (int y = 0; y < count; ++y) {
        shuffle(starts, random);
        start = starts[0] != start ? starts[0] : starts[1];
        addGarbageRow(cells, y, start, rules.width, clearAt);
    }
    return cells;
}

} // namespace

int garbageRowsShown(const Rules& rules) {
    return std::min(10, (rules.height + 1) / 2);
}

std::vector<Body> withGarbage(std::vector<Body> field, const Rules& rules, double clearAt, std::uint64_t seed,
                              int height) {
    if (std::ranges::count(field, garbageColour, &Body::colour) > 0)
        return field;

    double top = 0;
    for (const Body& body : field)
        top = std::max(top, body.pose.position.y);
    const int rows = std::max(1, height - static_cast<int>(std::ceil(top)));
    std::vector<Body> pile = garbageRows(rows, rules, clearAt, seed);
    for (Body& body : field) {
        body.pose.position.y += rows;
        pile.push_back(std::move(body));
    }
    return pile;
}

int garbageRowsLeft(const BoardView& view, int rulesVersion) {
    double area = 0;
    std::set<double> rows;
    for (const Body& body : view.pile) {
        if (body.colour != garbageColour)
            continue;
        area += body.area();
        for (const Tile& tile : *body.form)
            rows.insert(std::floor(body.pose.toWorld(tile.centre).y));
    }
    if (!view.traits.slices)
        return static_cast<int>(rows.size());
    const int worth =
        static_cast<int>(std::lround(area / (view.width - garbageGap(view.width, view.clearAt))));
    return rulesVersion >= 2 && !rows.empty() ? std::max(worth, 1) : worth;
}

std::vector<int> risingHoles(std::uint64_t seed, int width, int earlier, int count) {
    Random random(scrambled(seed), Stream::Garbage);
    std::vector<int> holes;
    for (int row = 0, hole = random.below(width); row < earlier + count; ++row) {
        hole = (hole + 1 + random.below(width - 1)) % width;
        if (row >= earlier)
            holes.push_back(hole);
    }
    return holes;
}

int rowsSentBy(int tick) {
    // In seconds, this is t / 8 + t * t / 1800. It stops growing after a day, when nobody is left.
    const std::int64_t ticks = std::min(tick, 24 * 3600 * ticksPerSecond);
    return static_cast<int>(ticks * (13'500 + ticks) / 6'480'000);
}

} // namespace tumblegrid::inline grid
