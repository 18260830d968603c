#pragma once

#include "libgrid/practice/blueprint.hpp"
#include "libgrid/practice/exercise.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// An exercise with a goal. A pass is stored under its name.
struct Drill : Exercise {
    /// The drill's goal. Every condition that is set must be met.
    struct Aim {
        std::vector<Body> shape; ///< Cells that must be filled at one moment, with no others.
        std::vector<int> spins;  ///< The rows of each T-spin, in order.
        bool mini = false;       ///< Mini T-spins count too.
        int rows = 0;
        int combo = 0; ///< Consecutive pieces that clear rows.
        int chain = 0; ///< Clears that one piece sets off.
        bool perfect = false;
        bool dig = false;     ///< No garbage is left.
        bool finesse = false; ///< No press is wasted.
        std::optional<Blueprint>
            blueprint{}; ///< Every piece goes to one of its places, until all are filled.
    };

    std::string group;
    Aim aim;
    bool mirrored = false;
};

/// The drills in assets/drills, in order.
const std::vector<Drill>& allDrills();

/// A drill on an empty modern grid, with hold, and with no queue or aim yet.
Drill blankDrill();

} // namespace tumblegrid::inline grid
