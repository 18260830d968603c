#pragma once

#include "apps/jigsaw/screens/commands.hpp"
#include "apps/jigsaw/session.hpp"
#include "apps/ui/widgets/shell.hpp"
#include "apps/ui/widgets/widgets.hpp"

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
    const JigsawSession& session;
    std::function<void(TableCommand)> run;
    std::function<void(int)> chooseTray;
    bool highlighting = false;
    bool previewing = false;
    bool byKeyboard = false;
};

} // namespace tumblegrid::jigsaw
