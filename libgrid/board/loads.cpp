#include "libgrid/board/loads.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

constexpr int nobody = -1;
constexpr int wellSide = -2; // The floor or a wall.
constexpr std::array<Cell, 4> cellSides{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};

/// A body of whole cells, each of mass 1.
struct CellMass {
    explicit CellMass(std::span<const Cell> cells) {
        constexpr double squareInertia = 1.0 / 6;
        const auto mass = static_cast<double>(cells.size());
        for (const Cell cell : cells)
            centre += cell.centre() / mass;
        double inertia = 0;
        for (const Cell cell : cells)
            inertia += squareInertia + dot(cell.centre() - centre, cell.centre() - centre);
        rootMass = std::sqrt(mass);
        rootInertia = std::sqrt(inertia);
    }

    Acceleration under(Vec2 force, Vec2 at) const {
        return {force.x / rootMass, force.y / rootMass, cross(at - centre, force) / rootInertia};
    }

    Vec2 centre;
    double rootMass = 0;
    double rootInertia = 0;
};

/// Calls `add(force, point)` for each force that a neighbour can exert at the corner of a cell between `side`
/// and `end`. On a level face they are the two edges of the cone of friction. Upright faces stand a little
/// apart, so they do not grip.
void forEachForce(Cell cell, Cell side, Cell end, const auto& add) {
    constexpr double friction =
        0.5;                       // Less than the well's, so that what stands also stands a landing's jolt.
    constexpr double reach = 0.47; // Short of the corner, so that a weight right over an edge falls.
    const Vec2 outwards = (cell + side).centre() - cell.centre();
    const Vec2 along = (cell + end).centre() - cell.centre();
    const Vec2 point = cell.centre() + outwards * 0.5 + along * reach;
    if (side.y == 0)
        add(-outwards, point);
    else
        for (const double grip : {-friction, friction})
            add(along * grip - outwards, point);
}

} // namespace

Loads::Loads(int width, std::span<const Body> pile)
    : m_taken(width), m_owners(static_cast<std::size_t>(width) * Occupancy::maxRows, nobody) {
    m_blocks.reserve(pile.size() + 1);
    for (const Body& body : pile) {
        std::vector<Cell> cells = cellsUnder(body);
        for (const Cell cell : cells)
            m_taken.fill(cell);
        mark(cells, static_cast<int>(m_blocks.size()));
        m_blocks.push_back({std::move(cells)});
    }
    for (bool grew = true; std::exchange(grew, false);)
        for (Block& block : m_blocks)
            if (!block.firm && standsFirmly(block.cells))
                block.firm = grew = true;
}

Fall Loads::fallSince(const Occupancy& before) const {
    const auto isDisturbed = [&](Cell cell) {
        const auto changed = [&](Cell side) {
            return before.filled(cell + side) != m_taken.filled(cell + side);
        };
        return changed({}) || std::ranges::any_of(cellSides, changed);
    };
    std::vector<bool> examined(m_blocks.size());
    for (int block = static_cast<int>(m_blocks.size()); block-- > 0;) {
        if (examined[block] || isFirm(block) || std::ranges::none_of(m_blocks[block].cells, isDisturbed))
            continue;
        const std::vector<int> group = groupAround(block);
        if (Fall found = fallOf(group); !found.empty())
            return found;
        for (const int member : group)
            examined[member] = true;
    }
    return {};
}

Fall Loads::fallAround(std::size_t body) const {
    return m_blocks[body].firm ? Fall{} : fallOf(groupAround(static_cast<int>(body)));
}

Fall Loads::fallWith(std::vector<Cell> cells) {
    if (standsFirmly(cells) || std::ranges::any_of(cells, [&](Cell cell) { return m_taken.filled(cell); }))
        return {};
    Occupancy after = m_taken;
    for (const Cell cell : cells) {
        after.fill(cell);
        if (cell.y < Occupancy::maxRows && after.row(cell.y) == after.fullRow())
            return {};
    }
    const auto added = static_cast<int>(m_blocks.size());
    mark(cells, added);
    m_blocks.push_back({std::move(cells)});
    Fall found = fallOf(groupAround(added));
    mark(m_blocks.back().cells, nobody);
    m_blocks.pop_back();
    return found;
}

void Loads::mark(std::span<const Cell> cells, int owner) {
    for (const Cell cell : cells)
        if (ownerOf(cell) != wellSide && cell.y < Occupancy::maxRows)
            m_owners[cell.y * m_taken.width() + cell.x] = owner;
}

int Loads::ownerOf(Cell cell) const {
    if (cell.x < 0 || cell.x >= m_taken.width() || cell.y < 0)
        return wellSide;
    return cell.y < Occupancy::maxRows ? m_owners[cell.y * m_taken.width() + cell.x] : nobody;
}

bool Loads::isFirm(int owner) const {
    return owner == wellSide || (owner != nobody && m_blocks[owner].firm);
}

bool Loads::standsFirmly(std::span<const Cell> cells) const {
    const auto isHeld = [&](int column) {
        return std::ranges::any_of(
            cells, [&](Cell cell) { return cell.x == column && isFirm(ownerOf({cell.x, cell.y - 1})); });
    };
    return cells.empty() || (isHeld(std::ranges::min(cells, {}, &Cell::x).x) &&
                             isHeld(std::ranges::max(cells, {}, &Cell::x).x));
}

/// The block, and those that it carries or lies on, directly or through others, leaving out the firm ones.
/// The work grows with the cube of their number, so only the nearest are taken. All others count as fixed.
std::vector<int> Loads::groupAround(int block) const {
    constexpr std::size_t largest = 12;
    std::vector<int> group{block};
    for (std::size_t next = 0; next < group.size(); ++next)
        for (const Cell side : {Cell{0, -1}, Cell{0, 1}})
            for (const Cell cell : m_blocks[group[next]].cells)
                if (const int other = ownerOf(cell + side); other != nobody && !isFirm(other) &&
                                                            group.size() < largest &&
                                                            std::ranges::find(group, other) == group.end())
                    group.push_back(other);
    return group;
}

Fall Loads::fallOf(std::span<const int> group) const {
    std::vector<CellMass> masses;
    std::vector<Acceleration> gravity;
    for (const int block : group)
        gravity.push_back({0, -masses.emplace_back(m_blocks[block].cells).rootMass, 0});

    std::vector<ContactForce> contacts;
    const auto addFace = [&](std::size_t own, Cell cell, Cell side) {
        const int owner = ownerOf(cell + side);
        const std::size_t other = std::ranges::find(group, owner) - group.begin();
        if (owner == nobody || other <= own) // Each pair is taken once.
            return;
        const auto add = [&](Vec2 force, Vec2 point) {
            ContactForce& contact = contacts.emplace_back();
            contact.effects[0] = {own, masses[own].under(force, point)};
            if (other < group.size())
                contact.effects[1] = {other, masses[other].under(-force, point)};
        };
        // A face that is several cells long bears only at its two ends.
        for (const Cell end : {Cell{side.y, side.x}, Cell{-side.y, -side.x}})
            if (ownerOf(cell + end) != group[own] || ownerOf(cell + end + side) != owner)
                forEachForce(cell, side, end, add);
    };
    for (std::size_t own = 0; own < group.size(); ++own)
        for (const Cell cell : m_blocks[group[own]].cells)
            for (const Cell side : cellSides)
                addFace(own, cell, side);

    constexpr double noticeable = 1e-5;
    const std::vector<Acceleration> solved = solveContacts(gravity, contacts);
    Fall found;
    for (std::size_t own = 0; own < group.size(); ++own)
        if (const auto [x, y, turn] = solved[own]; std::hypot(x, y, turn) > noticeable)
            found.push_back({static_cast<std::size_t>(group[own]), masses[own].centre,
                             Vec2{x, y} / masses[own].rootMass, turn / masses[own].rootInertia});
    return found;
}

} // namespace tumblegrid::inline grid
