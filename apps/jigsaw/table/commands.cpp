#include "apps/jigsaw/table/commands.hpp"

#include <algorithm>

namespace tumblegrid::jigsaw {

const std::vector<TableBinding>& tableBindings() {
    using enum TableCommand;
    // clang-format off
    static const std::vector<TableBinding> bindings{
        {Grab, "Pick up, put down, or select an area", "Space", {"space", "enter", "pad-a"}},
        {Next, "Go to the next loose piece", "Tab", {"tab", "pad-y"}, false, false, true},
        {Previous, "", "", {"tab"}, false, true, true},
        {Turn, "Turn, if pieces rotate", "R", {"r", "pad-x"}},
        {TurnBack, "", "", {"r"}, false, true},
        {Select, "Add to the selection", "X", {"x"}},
        {SelectAll, "Select all", "Ctrl+A", {"a"}, true},
        {ZoomIn, "Zoom in", "+", {"equals", "num-plus", "page-up", "pad-rb"}, false, false, true},
        {ZoomOut, "Zoom out", "−", {"minus", "num-minus", "page-down", "pad-lb"}, false, false, true},
        {Fit, "Fit the pieces, or the frame", "F", {"f", "home"}},
        {Undo, "Undo", "Ctrl+Z", {"z"}, true, false, true},
        {Undo, "", "", {"u", "backspace"}, false, false, true},
        {Redo, "Redo", "Ctrl+Y", {"y"}, true, false, true},
        {Redo, "", "", {"z"}, true, true, true},
        {Tidy, "Tidy the selection, or all", "T", {"t"}},
        {SortByColour, "Sort by colour", "C", {"c"}},
        {SortByShape, "Sort by shape", "O", {"o"}},
        {ToOpenTray, "Send to the open tray", "Q", {"q", "pad-lt"}},
        {VisitTray, "Go into the tray, or back", "I", {"i", "pad-rt"}},
        {NameTray, "Name the open tray", "F2", {"f2"}},
        {Edges, "Show only edge pieces", "E", {"e"}},
        {Highlight, "Highlight loose pieces", "L", {"l"}},
        {Preview, "Show the picture", "V", {"v"}},
        {GhostPicture, "Change the ghost picture", "G", {"g"}},
        {Minimap, "Show the map when zoomed in", "M", {"m"}},
        {Hint, "Show where a piece goes", "H", {"h", "pad-back"}},
        {Cloth, "Change the table's colour", "B", {"b"}},
        {Shake, "Shake solid pieces", "K", {"k"}},
        {Back, "", "", {"escape", "pad-b"}},
        {Menu, "", "", {"p", "f1", "pad-start"}},
    };
    // clang-format on
    return bindings;
}

std::optional<TableCommand> tableCommandFor(const ui::KeyDown& down) {
    // Shift counts only where a binding asks for it: "+" needs it on some keyboards and not on others.
    for (const bool shift : {down.shift, false}) {
        for (const TableBinding& binding : tableBindings()) {
            if (binding.control == down.control && binding.shift == shift &&
                std::ranges::find(binding.keys, down.key) != binding.keys.end())
                return down.repeat && !binding.repeats ? std::nullopt : std::optional(binding.command);
        }
    }
    return std::nullopt;
}

} // namespace tumblegrid::jigsaw
