#pragma once

#include "libgrid/setup/match_setup.hpp"

#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// A set-up with a few pieces, a goal and a solution. docs/dev/architecture.md describes its file.
struct Drill {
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
    };

    std::string name; ///< The key under which the drill's progress is stored.
    std::string group;
    std::string title;
    std::string about;
    MatchSetup setup;
    Aim aim;
    std::string solution; ///< See solutionOf().
};

/// The drills in assets/drills, in order.
const std::vector<Drill>& allDrills();

} // namespace tumblegrid::inline grid
