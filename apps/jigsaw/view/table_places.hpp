#pragma once

#include "libpuzzle/base/rect.hpp"

#include <optional>

namespace tumblegrid::jigsaw {

/// Where the parts of the table's screen are, in the canvas's units. A part that is not shown has no area.
struct TablePlaces {
    static TablePlaces in(const Rect& area, int tabs, double panelWidth, bool withRoster = false,
                          bool withFoot = false);

    bool hasRail() const { return rail.width() > 0; }
    /// Returns a tray's tab on the rail. Trays count from 1.
    Rect tab(int tray) const;
    std::optional<int> tabAt(Vec2 point) const;
    /// The strip that is dragged to widen the open trays.
    Rect divider() const { return {panels.min, {panels.min.x + (panels.width() > 0 ? 8 : 0), panels.max.y}}; }
    Rect minimap(const Rect& table) const;

    int tabs = 0; ///< How many trays have a tab. Without any there is no rail.
    Rect area;
    Rect bar;      ///< Along the top.
    Rect rail;     ///< Down the right: the trays' tabs, and the tools for the view.
    Rect panels;   ///< Left of the rail: the open trays. A spread tray lies over the viewport too.
    Rect roster;   ///< Above a shared table: who is at it.
    Rect foot;     ///< Below the table: why moves are not being saved.
    Rect viewport; ///< What the other parts leave for the table.
};

} // namespace tumblegrid::jigsaw
