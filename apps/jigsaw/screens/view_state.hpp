#pragma once

#include "apps/jigsaw/view/reference_window.hpp"
#include "libpuzzle/jigsaw/difficulty.hpp"
#include "libpuzzle/jigsaw/piece_state.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::jigsaw {

/// How the player has arranged all that is around the pieces. It is stored with the jigsaw.
struct ViewState {
    static constexpr int maxNameLetters = 24;

    /// Text that is not a desk's gives the first desk.
    static ViewState fromJson(std::string_view text);
    std::string json() const;

    std::string nameOf(int tray) const {
        return trayNames[tray].empty() ? "Tray " + std::to_string(tray) : trayNames[tray];
    }

    std::array<std::string, trayCount> trayNames;
    std::vector<int> openTrays;
    std::optional<Ghost> ghost; ///< None: as the jigsaw was made.
    bool edgesOnly = false;
    bool highlight = false;
    bool minimap = true;
    bool clothPans = false; ///< A drag on the cloth pans, and does not select.
    ReferenceWindow reference;
};

} // namespace tumblegrid::jigsaw
