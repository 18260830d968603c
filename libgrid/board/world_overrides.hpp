#pragma once

#include "libpuzzle/base/setting.hpp"

#include <optional>

namespace tumblegrid::inline grid {

/// A player's changes to the settings of a physics world. An empty member keeps the board's or the scene's
/// value.
struct WorldOverrides {
    std::optional<double> gravity; ///< Downwards.
    std::optional<int> stepRate;
    std::optional<bool> sleeping;
    std::optional<double> friction;
    std::optional<double> restitution;

    static const SettingGroup& settings();
    bool operator==(const WorldOverrides&) const = default;
};

} // namespace tumblegrid::inline grid
