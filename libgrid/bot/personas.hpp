#pragma once

#include "libgrid/bot/tactics/weights.hpp"

#include <string_view>

namespace tumblegrid::inline grid {

/// Who a level of the bot is in versus. Its style shows on the grid, where the search has every move open.
struct Persona {
    std::string_view name;
    std::string_view style; ///< One sentence, in English.
    void (*lean)(tactics::Weights& weights) = [](tactics::Weights&) {};

    /// The tuned weights, leaning towards this style.
    tactics::Weights weights() const {
        tactics::Weights own = tactics::tunedWeights;
        lean(own);
        return own;
    }
};

/// `level` is from 1 to botLevels.
const Persona& personaOf(int level);

} // namespace tumblegrid::inline grid
