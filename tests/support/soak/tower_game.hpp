#pragma once

#include "libgrid/bot/aim.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libphysics/board/settings.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace tumblegrid::physics {

/// Ticks between hard drops, from as fast as pieces come to never pressing a key.
inline constexpr std::array unsteeredPaces{1, 20, 60, 1 << 30};

struct TowerGame {
    Snapshot last;
    PieceHistory history;
};

/// Plays a stage to its end. The bot plays, unless `dropEvery` is given: then
/// nothing is pressed but a hard drop, once in that many ticks.
TowerGame playTower(const PhysicsBoardSettings& settings, std::uint64_t seed,
                    std::optional<int> dropEvery = {});

/// The same, by the bot with other weights.
TowerGame playTower(const PhysicsBoardSettings& settings, std::uint64_t seed, const SkylineWeights& weights);

/// A player who fits each piece to the skyline as well as the bot does, and has no regard for balance.
constexpr SkylineWeights skylineAlone() {
    SkylineWeights weights = towerWeights;
    weights.tipping = weights.lopsidedness = weights.strain = 0;
    return weights;
}

} // namespace tumblegrid::physics
