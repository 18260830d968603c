#pragma once

#include "apps/jigsaw/screens/table_play.hpp"
#include "apps/ui/widgets/widgets.hpp"

#include <optional>

namespace tumblegrid::jigsaw {

/// One frame of all that surrounds the table: the bars above and below it, and its menu.
struct TableHud {
    /// What the bars leave for the table, in the canvas's units.
    static Rect viewportIn(const Rect& area);
    /// The tray whose tab is at that point.
    static std::optional<int> trayAt(const Rect& area, Vec2 point);

    void drawBars() const;
    void drawMenu() const;

    Canvas& canvas;
    Shell& shell;
    Widgets& widgets;
    TablePlay& play; ///< Buttons act on it when they are pressed, after the frame.
    bool byKeyboard = false;
};

} // namespace tumblegrid::jigsaw
