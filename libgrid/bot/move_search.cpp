#include "libgrid/bot/move_search.hpp"

#include "libgrid/board/rules.hpp"
#include "libgrid/bot/bit_count.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

/// Shifts a row left, or right if `by` is negative. Rotating the wider word is one instruction, and the bits
/// that wrap round land in the half that is cut off.
constexpr Occupancy::Row shifted(Occupancy::Row bits, int by) {
    return static_cast<Occupancy::Row>(std::rotl(std::uint64_t{bits}, by));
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

MoveSearch::MoveSearch(const Rules& rules, const Shape& shape, Instructions instructions)
    : m_rules(rules), m_shape(shape) {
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

    if (instructions == Instructions::Wide && rules.width == PackedSearch::width) {
        m_packed = std::make_unique<PackedSearch>(static_cast<int>(m_outlines.size()), rules.spins(shape));
        for (int turns = 0; turns < 4 && m_packed; ++turns)
            if (!m_packed->setOrientation(turns, m_orientations[turns].cells, m_orientations[turns].kicks))
                m_packed.reset();
    }
}

/// Finds the free positions of an orientation, in the lowest `rows` rows and a few more. The compiler
/// vectorises each block of rows.
void MoveSearch::findRoom(const Occupancy& field, int turns, int rows) {
    const Orientation& orientation = m_orientations[turns];
    for (int y = 0; y < rows; y += blockRows) {
        std::array<Row, blockRows> room{};
        room.fill(orientation.columns);
        for (const Cell cell : orientation.cells)
            for (int i = 0; i < blockRows; ++i)
                room[i] &= ~(field.row(y + cell.y + i) >> cell.x);
        std::ranges::copy(room, &m_free[turns][y]);
    }
}

void MoveSearch::run(const Occupancy& field, int stackHeight, Placement start) {
    m_start = start;
    // High above the stack the piece can take any orientation and column, so the search may begin there.
    const bool inOpenSky = start.box.y >= stackHeight + turnReach && start.box.x >= 0 &&
                           start.box.x + m_shape.side() <= m_rules.width &&
                           start.box.y + m_shape.side() <= m_rules.height + m_rules.hiddenRows;
    m_ranPacked = inOpenSky && m_packed && stackHeight <= PackedSearch::highestStack;
    if (m_ranPacked) {
        m_skyFrom = stackHeight;
        m_packed->run(field, stackHeight);
    } else if (inOpenSky) {
        searchFromSky(field, stackHeight);
    } else {
        searchFromStart(field);
    }
}

void MoveSearch::searchFromSky(const Occupancy& field, int stackHeight) {
    m_twinsApart = false;
    m_skyFrom = stackHeight;
    m_landingRows = stackHeight + 1;
    bool roomLeft = false;
    for (const int turns : m_outlines) {
        findRoom(field, turns, stackHeight);
        std::fill_n(&m_free[turns][stackHeight], skyRows, m_orientations[turns].columns);
        std::fill_n(&m_reached[turns][stackHeight], skyRows, m_orientations[turns].columns);
        spread<false>(turns, stackHeight - 1);
        roomLeft |= m_unreached[turns].high >= 0;
    }
    if (!roomLeft || m_turnsInPlace)
        return;
    if (m_outlines.size() == 1) // Otherwise a turn would read the map that it writes.
        setTwinsApart();
    turnUntilDone();
}

void MoveSearch::searchFromStart(const Occupancy& field) {
    const int ceiling = m_rules.height + m_rules.hiddenRows;
    m_twinsApart = true;
    m_skyFrom = ceiling + turnReach;
    m_landingRows = ceiling;
    m_free = {};
    m_reached = {};
    for (const int turns : m_outlines) {
        const int rows = ceiling - m_orientations[turns].height + 1;
        findRoom(field, turns, rows);
        std::fill_n(&m_free[turns][rows], blockRows, 0);
    }

    const Orientation& first = m_orientations[m_start.turns];
    if (const Cell position = m_start.box + first.corner;
        field.fits(m_shape, m_start) && position.y < ceiling)
        m_reached[m_start.turns][position.y] = Row{1} << position.x & m_free[first.outline][position.y];
    for (int turns = 0; turns < 4; ++turns)
        spread<true>(turns, ceiling - 1);
    turnUntilDone();
}

/// Flood-fills the reached positions sideways and downwards, from row `top` down. Unless `Adding` is set,
/// those rows start empty.
template <bool Adding>
void MoveSearch::spread(int turns, int top) {
    const Map& free = m_free[m_orientations[turns].outline];
    Map& reach = m_reached[turns];
    Unreached unreached;
    Row row = reach[top + 1];
    for (int y = top; y >= 0; --y) {
        const Row room = free[y];
        row = (row & room) | (Adding ? reach[y] : 0);
        if (row != room) {
            row = slideAlong(row, room);
            if (row != room)
                unreached = {y, std::max(unreached.high, y)};
        }
        reach[y] = row;
    }
    m_unreached[turns] = unreached;
}

void MoveSearch::turnUntilDone() {
    for (unsigned waiting = 0b1111; waiting != 0;) {
        const int from = std::countr_zero(waiting);
        waiting &= waiting - 1;
        for (const int quarters : {1, 3}) {
            const int to = (from + quarters) & 3;
            if (m_unreached[mapOf(to)].high >= 0 && turn(from, quarters)) {
                spread<true>(to, m_unreached[to].high);
                waiting |= 1U << to;
            }
        }
    }
}

/// Works backwards from the free positions not yet reached, looking for turns that lead into them. Returns
/// true if there is one.
inline bool MoveSearch::turn(int from, int quarters) {
    const int to = (from + quarters) & 3;
    const Map& free = m_free[m_orientations[to].outline];
    const Map& sources = m_reached[mapOf(from)];
    const std::span<const Cell> kicks = m_orientations[from].kicks[quarters / 2];
    const Unreached rows = m_unreached[mapOf(to)];
    bool found = false;
    for (int y = rows.low; y <= rows.high; ++y) {
        const Row wanted = free[y] & ~m_reached[mapOf(to)][y];
        if (wanted == 0)
            continue;
        for (const Cell& kick : kicks) {
            Row arrived = shifted(sources[y - kick.y], kick.x) & wanted;
            for (const Cell* earlier = kicks.data(); arrived != 0 && earlier != &kick; ++earlier)
                arrived &= ~shifted(free[y - kick.y + earlier->y], kick.x - earlier->x);
            if (arrived != 0) {
                setTwinsApart();
                m_reached[to][y] |= arrived;
                found = true;
            }
        }
    }
    return found;
}

void MoveSearch::setTwinsApart() {
    if (std::exchange(m_twinsApart, true))
        return;
    for (int turns = static_cast<int>(m_outlines.size()); turns < 4; ++turns) {
        const int outline = m_orientations[turns].outline;
        std::copy_n(&m_reached[outline][0], m_skyFrom + skyRows, &m_reached[turns][0]);
        m_unreached[turns] = m_unreached[outline];
    }
}

int MoveSearch::count() const {
    if (m_ranPacked)
        return m_packed->count();
    int total = 0;
    for (const int turns : m_outlines) {
        // Two rows to a word. The row above the last has no landings.
        for (int y = 0; y < m_landingRows; y += 2)
            total += bitCount(std::uint64_t{landings(turns, y + 1)} << 32 | landings(turns, y));
    }
    return total;
}

bool MoveSearch::reached(Placement at) const {
    const Orientation& orientation = m_orientations[at.turns];
    const Cell position = at.box + orientation.corner;
    if (position.x < 0 || position.x >= m_rules.width || position.y < 0)
        return false;
    if (m_ranPacked && position.y < m_skyFrom)
        return m_packed->reached(at.turns, position);
    const Row row = position.y >= m_skyFrom ? orientation.columns : m_reached[mapOf(at.turns)][position.y];
    return (row >> position.x & 1U) != 0;
}

} // namespace tumblegrid::inline grid
