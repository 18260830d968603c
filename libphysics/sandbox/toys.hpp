#pragma once

#include "libphysics/scene/scene.hpp"
#include "libpuzzle/base/random.hpp"

#include <array>
#include <cstdint>

namespace tumblegrid::physics {

/// What a player can drop into the sandbox.
enum class Toy : std::uint8_t { Piece, Box, Ball, Capsule, Gem, Star, Cup, Anvil };

inline constexpr std::array toyNames{"Piece", "Box", "Bouncy ball", "Capsule", "Gem", "Star", "Cup", "Anvil"};
inline constexpr int toyCount = toyNames.size();

/// Makes a toy centred on the origin. Its colour, and the shape of a piece or a gem, are random.
SceneBody makeToy(Toy toy, Random& random);

} // namespace tumblegrid::physics
