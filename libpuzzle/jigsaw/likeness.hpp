#pragma once

#include "libpuzzle/jigsaw/layout.hpp"

#include <array>
#include <span>
#include <vector>

namespace tumblegrid::inline puzzle {

/// Numbers that are close for pieces that look alike. All pieces have equally many.
using Traits = std::vector<double>;

/// Red, green and blue, from 0 to 255.
using PieceColour = std::array<double, 3>;

/// These two give the traits of every piece, by id.
std::vector<Traits> colourTraits(std::span<const PieceColour> colours);
/// From the outline alone, so for any cut: corners, edges and inner pieces part first, and then by where they
/// stick out. If pieces `turn`, those that would match when turned are alike.
std::vector<Traits> shapeTraits(const Cut& cut, bool turn);

/// Orders two lists of one length so that like pieces get near slots.
void matchByLikeness(std::span<PieceId> pieces, std::span<Vec2> slots, std::span<const Traits> traits);

} // namespace tumblegrid::inline puzzle
