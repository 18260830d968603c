#pragma once

#include "libgrid/board/body.hpp"
#include "libgrid/board/occupancy.hpp"

#include <span>

/// Finds which rows and cells of the field a body covers, at any angle.
namespace tumblegrid::physics {

/// Adds the body's area within each row, bottom first. What lies beyond the rows is ignored.
void addRowAreas(const Body& body, std::span<double> rowAreas);

/// Fills the cells whose centre the body covers.
void fillCoveredCells(const Body& body, Occupancy& occupancy);

Rect boundsOf(const Body& body);

} // namespace tumblegrid::physics
