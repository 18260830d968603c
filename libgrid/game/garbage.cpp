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

std::vector<Body> withGarbage(std::vector<Body> field, const Rules& rules, double clearAt,
                              std::uint64_t seed) {
    if (std::ranges::count(field, garbageColour, &Body::colour) > 0)
        return field;
    constexpr int maxRows = 10;
    double top = 0;
    for (const Body& body : field)
        top = std::max(top, body.pose.position.y);
    const int rows =
        std::max(1, std::min(maxRows, (rules.height + 1) / 2) - static_cast<int>(std::ceil(top)));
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

} // namespace tumblegrid::inline grid
