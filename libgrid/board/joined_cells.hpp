#pragma once

#include "libgrid/board/body.hpp"

#include <cstdint>
#include <span>
#include <vector>

/// Makes the id of a grid cell, each of which is a body. The low byte is a tag that all cells of one piece
/// share, so that recordings and undo can tell pieces apart. Cells that were laid as a field have the tag 0.
namespace tumblegrid::inline grid {

constexpr std::uint32_t cellId(std::uint32_t serial, std::uint8_t tag) {
    return serial << 8 | tag;
}

constexpr std::uint8_t pieceTagOf(std::uint32_t cellId) {
    return static_cast<std::uint8_t>(cellId);
}

/// Merges a grid's cells for drawing: one body, without an id, for what is left of each piece.
std::vector<Body> joinedCells(std::span<const Body> cells);

} // namespace tumblegrid::inline grid
