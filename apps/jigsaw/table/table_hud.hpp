#pragma once

#include "apps/jigsaw/table/table_play.hpp"
#include "apps/ui/widgets/control_set.hpp"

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

/// Draws the bars, buttons and dialogues around the table, for one frame. The dialogues are in
/// table_menu.cpp.
struct TableHud {
    /// Draws the bar along the top, the tools on the rail, and the message of why moves are not being saved.
    void drawBars() const;
    /// Draws the key hints over the foot of the table, for a player who uses keys or a gamepad.
    void drawFoot() const;
    void drawMenu() const;
    void drawRestartQuestion() const;
    void drawCheckpoints() const;

    void button(const Rect& rect, std::string_view label, Callback press,
                ControlSet::ButtonStyle style = {}) const;
    void tool(const Rect& rect, const TableTool& tool) const;
    /// Draws the tooltip of the tool under the pointer. Call it last, so that it lies over everything else.
    void drawTip() const;

    Canvas& canvas;
    Shell& shell;
    ControlSet& controls;
    TablePlay& play;                      ///< Buttons act on it when they are pressed, after the frame.
    std::map<std::string, Vec2>& buttons; ///< Receives the centre of each button, by its label.
    bool byKeyboard = false;
    mutable std::string_view tip{};
    mutable Rect tipped{};
};

} // namespace tumblegrid::jigsaw
