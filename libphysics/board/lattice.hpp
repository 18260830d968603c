#pragma once

#include "libgrid/board/body.hpp"
#include "libgrid/board/occupancy.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

/// Functions that place bodies of whole tiles on the lattice, which is the field's grid of cells.
namespace tumblegrid::physics {

/// Fills the cells that cellsUnder() returns.
void occupy(Occupancy& occupancy, const Body& body);

/// The root mean square of how far the tiles' centres are from where they would be at `pose`.
/// Turning counts too, so that a lone tile keeps its angle.
double displacement(const Body& body, const Pose& pose);

enum class Support : std::uint8_t { Needed, Optional };

/// The nearest pose, at a whole quarter turn, in which each tile is in a free cell. There is always
/// one, because the sky is free; the body must fit between the walls at some turn.
Pose nearestLegalPose(const Body& body, const Occupancy& taken, Support support);

/// Whether a body would stay where it is on these cells.
using Stands = std::function<bool(const std::vector<Cell>&)>;

/// Whether a body leans noticeably from its pose on the lattice.
bool hasTipped(const Body& body, const Pose& upright);

/// The nearest pose that the body can slide to and stand at, if there is one nearby.
std::optional<Pose> slidePose(const Body& body, const Occupancy& taken, const Stands& stands);

/// The same, but a body that cannot slide rolls over whatever is in its way, to a place under the open sky.
std::optional<Pose> slideOrRollPose(const Body& body, const Occupancy& taken, const Stands& stands);

/// Which of these bodies on the lattice rest on the floor or on `ground`, directly or through others.
std::vector<bool> findSupported(std::span<const Body> bodies, Occupancy ground);

/// Lowers bodies on the lattice a row at a time, until all are supported.
void dropOnto(const Occupancy& ground, std::span<Body> bodies);

/// The unbroken stretches of filled cells in a row, left to right.
std::vector<Rect> runsIn(const Occupancy& occupancy, int row);

/// Merges single upright cells that touch and have one colour into one body. Other bodies are kept as they
/// are.
std::vector<Body> weldCells(const std::vector<Body>& bodies);

} // namespace tumblegrid::physics
