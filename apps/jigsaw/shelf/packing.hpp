#pragma once

#include "libpuzzle/jigsaw/cut_plan.hpp"
#include "libpuzzle/jigsaw/piece_state.hpp"

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Writes the binary parts of a jigsaw's files. A word is a little-endian 32-bit integer.

namespace tumblegrid::jigsaw {

/// Packs a cut as words: width, height, columns, rows; each cell's owner; each corner's x and y; and for each
/// seam the number of its points, then their x and y.
std::string packCut(const CutPlan& plan);
std::string packChanges(std::span<const PieceChange> changes);

// These two return nothing if the bytes are malformed.

std::optional<CutPlan> unpackCut(std::string_view bytes);
std::optional<std::vector<PieceChange>> unpackChanges(std::string_view bytes);

/// Returns the bytes with their checksum appended, as two words.
std::string withChecksum(std::string bytes);

/// The checksum detects damage, but is not a signature.
std::uint64_t checksumOf(std::initializer_list<std::string_view> parts);

} // namespace tumblegrid::jigsaw
