#pragma once

#include <string_view>

namespace tumblegrid::inline ui {

/// What should be heard now.
struct Music {
    std::string_view song = "menu"; ///< A literal, which names a file of assets/music.
    double pace = 0;                ///< From 0 to 1, as the game speeds up.
    double danger = 0;              ///< From 0 to 1, as defeat comes near.
    bool muffled = false;

    bool operator==(const Music&) const = default;
};

} // namespace tumblegrid::inline ui
