#pragma once

#include "puzzle/random.hpp"
#include "scene/scene.hpp"

#include <array>

namespace tumblegrid {

/// What a player can drop into the sandbox.
enum class Toy : std::uint8_t { Piece, Box, Ball, Capsule, Gem, Star, Cup, Anvil };

inline constexpr std::array toyNames{"Piece", "Box", "Bouncy ball", "Capsule", "Gem", "Star", "Cup", "Anvil"};
inline constexpr int toyCount = toyNames.size();

/// About the origin. Colours, pieces and gems differ from one to the next.
physics::SceneBody makeToy(Toy toy, Random& random);

} // namespace tumblegrid
