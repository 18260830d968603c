#pragma once

#include "libgrid/board/body.hpp"

#include <span>
#include <vector>

namespace tumblegrid::physics {

/// What cutting rows out of a body leaves. The three areas add up to the body's.
struct Slices {
    std::vector<Form> fragments; ///< Each is connected, and lies at the body's pose.
    double cleared = 0;          ///< The area inside the rows.
    double discarded = 0;        ///< The area of slivers outside them.
};

/// Whether any of the body lies in one of the rows.
bool reachesRows(const Body& body, std::span<const int> rows);

/// Cuts a body at any angle along both edges of each row. The rows are given lowest first.
Slices sliceRows(const Body& body, std::span<const int> rows);

/// Splits tiles into groups that are connected by their sides.
std::vector<std::vector<Tile>> connectedGroups(std::vector<Tile> tiles);

} // namespace tumblegrid::physics
