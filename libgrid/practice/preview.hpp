#pragma once

#include "libgrid/practice/exercise.hpp"

#include <string_view>

namespace tumblegrid::inline grid {

/// An exercise that is only watched: a few seconds that show what is special about one kind of board.
struct Preview : Exercise {
    int firstTick = 0; ///< The ticks before it build the scene, and are not shown.
    int stillTick = 0; ///< The moment to show where nothing may move.
};

/// Reads a file of assets/previews, such as "snap". It plays on the default engine.
Preview previewNamed(std::string_view name);

} // namespace tumblegrid::inline grid
