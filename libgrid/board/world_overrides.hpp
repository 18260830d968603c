#pragma once

#include "libpuzzle/base/setting.hpp"

#include <optional>

namespace tumblegrid::inline grid {

/// What a player has asked of a physical world. What is empty stays as the board or the scene has it.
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
