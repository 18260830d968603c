#pragma once

#include "libpuzzle/jigsaw/layout.hpp"

#include <array>
#include <span>
#include <vector>

namespace tumblegrid::inline puzzle {

/// A feature vector: numbers that are close for pieces that look alike. It has the same length for every
/// piece.
using Traits = std::vector<double>;

/// Red, green and blue, from 0 to 255.
using PieceColour = std::array<double, 3>;

/// The colour traits of every piece, by id.
std::vector<Traits> colourTraits(std::span<const PieceColour> colours);
/// The shape traits of every piece, by id. They come from the outline alone, so they work for any cut. They
/// separate corner, edge and inner pieces first, and then pieces that stick out in different places. If
/// `turn` is set, pieces that would match when turned are alike.
std::vector<Traits> shapeTraits(const Cut& cut, bool turn, TurnStep step = TurnStep::Quarter);

/// Keeps the `count` pieces whose traits are nearest to `wanted`, the nearest first. Ties keep their order.
void keepMostLike(std::vector<PieceId>& pieces, const Traits& wanted, std::span<const Traits> traits,
                  int count);

/// Reorders `pieces` and `slots`, which have the same length, so that similar pieces get slots near each
/// other.
void matchByLikeness(std::span<PieceId> pieces, std::span<Vec2> slots, std::span<const Traits> traits);

} // namespace tumblegrid::inline puzzle
