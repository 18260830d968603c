#pragma once

#include "apps/ui/widgets/ui_event.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace tumblegrid::jigsaw {

/// The commands that a key or a button can give on the table's screen.
enum class TableCommand {
    Grab,
    Select,
    SelectAll,
    Next,
    Previous,
    Turn,
    TurnBack,
    /// Turns the held pieces, the selection or the piece last lifted. It is for an on-screen button, since
    /// the pointer is then on no piece.
    TurnLast,
    ZoomIn,
    ZoomOut,
    Fit,
    Undo,
    Redo,
    Tidy,
    SortByColour,
    SortByShape,
    Reshuffle,
    AskRestart,
    Restart,
    Checkpoints,
    ToOpenTray,
    VisitTray,
    NameTray,
    ClothPans,
    GhostPicture,
    Minimap,
    Shake,
    Edges,
    Highlight,
    Preview,
    Hint,
    HintLast, ///< Hint for an on-screen button, about the piece last lifted.
    Cloth,
    Back,
    Menu,
    Together,
    NewJigsaw,
    Leave,
};

struct TableBinding {
    TableCommand command;
    std::string_view meaning;
    std::string_view shown; ///< The key, as the list of keys shows it.
    std::vector<Key> keys;
    bool control = false;
    bool shift = false;
    bool repeats = false;
};

/// Returns the bindings, in the order in which the menu lists the keys.
const std::vector<TableBinding>& tableBindings();

std::optional<TableCommand> tableCommandFor(const ui::KeyDown& down);

} // namespace tumblegrid::jigsaw
