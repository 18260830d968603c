#pragma once

#include "apps/jigsaw/view/reference_window.hpp"
#include "apps/jigsaw/view/tray_panels.hpp"
#include "libpuzzle/base/translate.hpp"
#include "libpuzzle/jigsaw/difficulty.hpp"
#include "libpuzzle/jigsaw/piece_state.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::jigsaw {

/// The player's arrangement of the table's screen: trays, filters and floating windows. It is stored with the
/// jigsaw.
struct ViewState {
    /// Returns the default state if the text is not valid.
    static ViewState fromJson(std::string_view text);
    std::string json() const;

    /// A tray's name in the summary.
    std::string nameOf(int tray) const {
        return trayNames[tray].empty() ? tr("Tray {}", tray) : trayNames[tray];
    }
    /// A tray's name in the player's language.
    std::string labelOf(int tray) const {
        return trayNames[tray].empty() ? tr("Tray {}", tray) : trayNames[tray];
    }

    TrayNames trayNames;
    std::vector<int> openTrays;
    std::optional<Ghost> ghost; ///< If empty, the jigsaw's set-up decides.
    bool edgesOnly = false;
    bool highlight = false;
    bool minimap = true;
    bool clothPans = false; ///< A drag on the cloth pans, and does not select.
    ReferenceWindow reference;
    double trayWidth = TrayPanels::usualWidth;
    double trayCell = TrayPanels::usualCell;
};

} // namespace tumblegrid::jigsaw
