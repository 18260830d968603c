#pragma once

#include "apps/jigsaw/screens/table_play.hpp"
#include "apps/ui/widgets/widgets.hpp"

#include <map>
#include <string>
#include <string_view>

namespace tumblegrid::jigsaw {

/// A button for a command.
struct TableTool {
    std::string_view label;
    TableCommand command;
    std::string_view tip{};
    bool on = false;
    bool enabled = true;
};

/// One frame of all that surrounds the table. table_menu.cpp has the dialogues.
struct TableHud {
    /// The bar along the top, the tools on the rail, and why moves are not being saved.
    void drawBars() const;
    /// Over the foot of the table: the keys, for one who plays by them.
    void drawFoot() const;
    void drawMenu() const;
    void drawRestartQuestion() const;
    void drawCheckpoints() const;

    void button(const Rect& rect, std::string_view label, Widgets::Action press,
                Widgets::ButtonStyle style = {}) const;
    void tool(const Rect& rect, const TableTool& tool) const;
    /// Says what the tool under the pointer does. It comes last, to lie over all else.
    void drawTip() const;

    Canvas& canvas;
    Shell& shell;
    Widgets& widgets;
    TablePlay& play;                      ///< Buttons act on it when they are pressed, after the frame.
    std::map<std::string, Vec2>& buttons; ///< Gets the middle of each, by its label.
    bool byKeyboard = false;
    mutable std::string_view tip{};
    mutable Rect tipped{};
};

} // namespace tumblegrid::jigsaw
