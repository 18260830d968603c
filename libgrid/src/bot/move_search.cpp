#include "bot/move_search.hpp"

#include "board/moves.hpp"

#include <algorithm>

namespace tumblegrid {
namespace {

constexpr Occupancy::Row shifted(Occupancy::Row bits, int by) {
    return static_cast<Occupancy::Row>(std::uint64_t{bits} << (8 + by) >> 8);
}

/// Everything in `room` that can be slid to from `seeds`.
constexpr Occupancy::Row slideAlong(Occupancy::Row seeds, Occupancy::Row room) {
    for (Occupancy::Row before = 0; seeds != before && seeds != room;) {
        before = seeds;
        seeds |= (seeds << 1 | seeds >> 1) & room;
    }
    return seeds;
}

} // namespace

MoveSearch::MoveSearch(const Rules& rules, const Shape& shape) : m_rules(rules), m_shape(shape) {
    for (int turns = 0; turns < 4; ++turns) {
        Orientation& orientation = m_orientations[turns];
        const auto [left, right] = std::ranges::minmax(shape.cells(turns), {}, &Cell::x);
        const auto [bottom, top] = std::ranges::minmax(shape.cells(turns), {}, &Cell::y);
        orientation.corner = {left.x, bottom.y};
        orientation.height = top.y - bottom.y + 1;
        orientation.columns = Occupancy(rules.width).fullRow() >> (right.x - left.x);
        for (const Cell cell : shape.cells(turns))
            orientation.cells.push_back(cell - orientation.corner);
        while (m_orientations[orientation.outline].cells != orientation.cells)
            ++orientation.outline;
        if (orientation.outline == turns)
            m_outlines.push_back(turns);
    }
    m_turnsInPlace = std::ranges::equal(shape.cells(0), shape.cells(1));
    for (int from = 0; from < 4; ++from)
        for (const int quarters : {1, 3})
            for (const Cell kick : rules.kickTests(shape, from, quarters))
                m_orientations[from].kicks[quarters / 2].push_back(
                    kick + m_orientations[(from + quarters) & 3].corner - m_orientations[from].corner);
}

inline MoveSearch::Row MoveSearch::freeAt(const Occupancy& field, const Orientation& orientation,
                                          int y) const {
    const auto blockedBy = [&](int i) {
        return field.row(y + orientation.cells[i].y) >> orientation.cells[i].x;
    };
    if (orientation.cells.size() == 4) // Nearly always, and worth unrolling.
        return orientation.columns & ~(blockedBy(0) | blockedBy(1) | blockedBy(2) | blockedBy(3));
    Row blocked = 0;
    for (int i = 0; i < std::ssize(orientation.cells); ++i)
        blocked |= blockedBy(i);
    return orientation.columns & ~blocked;
}

void MoveSearch::run(const Occupancy& field, int stackHeight, Placement start) {
    m_start = start;
    // High above the stack the piece can take any orientation and column, so the search may begin there.
    const bool inOpenSky = start.box.y >= stackHeight + turnReach && start.box.x >= 0 &&
                           start.box.x + m_shape.side() <= m_rules.width &&
                           start.box.y + m_shape.side() <= m_rules.height + m_rules.hiddenRows;
    if (!inOpenSky) {
        searchFromStart(field);
        return;
    }
    m_turned = false;
    m_skyFrom = stackHeight;
    m_landingRows = stackHeight + 1;
    if (searchFromSky(field, stackHeight))
        return;

    for (int turns = 0; turns < 4; ++turns) {
        const int outline = m_orientations[turns].outline;
        m_unreached[turns] = m_unreached[outline];
        for (int y = 0; outline != turns && y < stackHeight; ++y)
            m_reached[turns][y] = m_reached[outline][y];
        for (int y = stackHeight; y < stackHeight + 2 * turnReach; ++y)
            m_reached[turns][y] = m_free[outline][y] = m_orientations[turns].columns;
    }
    turnUntilDone(stackHeight + turnReach);
}

/// Drops and slides only. True if that leaves no room unreached, so that turns have nothing to add.
bool MoveSearch::searchFromSky(const Occupancy& field, int stackHeight) {
    bool complete = true;
    for (const int turns : m_outlines) {
        const Orientation& orientation = m_orientations[turns];
        Unreached unreached;
        Row reach = m_reached[turns][stackHeight] = m_free[turns][stackHeight] = orientation.columns;
        for (int y = stackHeight - 1; y >= 0; --y) {
            const Row room = m_free[turns][y] = freeAt(field, orientation, y);
            reach = m_reached[turns][y] = slideAlong(reach & room, room);
            if (reach != room)
                unreached = {y, std::max(unreached.high, y)};
        }
        m_unreached[turns] = unreached;
        complete &= unreached.high < 0;
    }
    return complete || m_turnsInPlace;
}

void MoveSearch::searchFromStart(const Occupancy& field) {
    const int ceiling = m_rules.height + m_rules.hiddenRows;
    m_free = {};
    m_reached = {};
    for (const int turns : m_outlines)
        for (int y = 0; y + m_orientations[turns].height <= ceiling; ++y)
            m_free[turns][y] = freeAt(field, m_orientations[turns], y);
    m_landingRows = ceiling;
    m_skyFrom = ceiling + turnReach;

    const Orientation& first = m_orientations[m_start.turns];
    if (const Cell position = m_start.box + first.corner;
        field.fits(m_shape, m_start) && position.y < ceiling)
        m_reached[m_start.turns][position.y] = Row{1} << position.x & m_free[first.outline][position.y];
    for (int turns = 0; turns < 4; ++turns)
        spread(turns, ceiling - 1);
    turnUntilDone(ceiling);
}

/// Lets what has been reached slide and fall, from row `top` down.
void MoveSearch::spread(int turns, int top) {
    const Map& free = m_free[m_orientations[turns].outline];
    Map& reach = m_reached[turns];
    Unreached unreached;
    for (int y = top; y >= 0; --y) {
        reach[y] = slideAlong(reach[y] | (reach[y + 1] & free[y]), free[y]);
        if (reach[y] != free[y])
            unreached = {y, std::max(unreached.high, y)};
    }
    m_unreached[turns] = unreached;
}

void MoveSearch::turnUntilDone(int rows) {
    m_turned = true;
    for (unsigned waiting = 0b1111; waiting != 0;) {
        const int from = std::countr_zero(waiting);
        waiting &= waiting - 1;
        for (const int quarters : {1, 3}) {
            const int to = (from + quarters) & 3;
            if (m_unreached[to].high >= 0 && turn(from, quarters, rows)) {
                spread(to, m_unreached[to].high);
                waiting |= 1U << to;
            }
        }
    }
}

/// Turns every reached position at once. True if that reaches something new.
bool MoveSearch::turn(int from, int quarters, int rows) {
    const int to = (from + quarters) & 3;
    const Map& free = m_free[m_orientations[to].outline];
    const std::vector<Cell>& kicks = m_orientations[from].kicks[quarters / 2];
    const int usualRise = kicks.front().y;
    const int last = std::min(rows - 1, m_unreached[to].high - usualRise + 2);
    Row found = 0;
    for (int y = std::max(0, m_unreached[to].low - usualRise - 2); y <= last; ++y) {
        Row blocked = m_reached[from][y];
        for (auto kick = kicks.begin(); blocked != 0 && kick != kicks.end(); ++kick) {
            const Row arrived = shifted(blocked, kick->x) & free[y + kick->y];
            found |= arrived & ~m_reached[to][y + kick->y];
            m_reached[to][y + kick->y] |= arrived;
            blocked ^= shifted(arrived, -kick->x);
        }
    }
    return found != 0;
}

MoveSearch::Row MoveSearch::landings(int outline, int y) const {
    Row reach = m_reached[outline][y];
    for (int turns = outline + 1; m_turned && m_outlines.size() < 4 && turns < 4; ++turns)
        reach |= m_orientations[turns].outline == outline ? m_reached[turns][y] : 0;
    return reach & ~m_free[outline][y - 1];
}

int MoveSearch::count() const {
    // A portable build has no instruction to count bits. Most columns have one landing, so count those at
    // once.
    int total = 0;
    for (const int turns : m_outlines) {
        Row columns = 0;
        for (int y = 0; y < m_landingRows; ++y) {
            const Row here = landings(turns, y);
            for (Row again = here & columns; again != 0; again &= again - 1)
                ++total;
            columns |= here;
        }
        total += std::popcount(columns);
    }
    return total;
}

bool MoveSearch::reached(Placement at) const {
    const Orientation& orientation = m_orientations[at.turns];
    const Cell position = at.box + orientation.corner;
    if (position.x < 0 || position.x >= m_rules.width || position.y < 0)
        return false;
    const Row row = position.y >= m_skyFrom
                        ? orientation.columns
                        : m_reached[m_turned ? at.turns : orientation.outline][position.y];
    return (row >> position.x & 1U) != 0;
}

bool MoveSearch::reachesWith(Spin spin, const Occupancy& field, Placement landing) const {
    if (spin == Spin::None && (landing == m_start || reached(landing.moved({0, 1})) ||
                               reached(landing.moved({-1, 0})) || reached(landing.moved({1, 0}))))
        return true;
    const auto fits = [&](Placement at) { return field.fits(m_shape, at); };
    const auto filled = [&](Cell cell) { return field.filled(cell); };
    for (const int quarters : {1, 3}) {
        const int from = (landing.turns - quarters) & 3;
        for (const Cell kick : m_rules.kickTests(m_shape, from, quarters)) {
            const Placement source{landing.box - kick, from};
            const auto result =
                reached(source) ? turned(m_rules, m_shape, source, quarters, fits) : std::nullopt;
            if (result && result->placement == landing &&
                spinAt(landing, result->usedLastKick, filled) == spin)
                return true;
        }
    }
    return false;
}

} // namespace tumblegrid
