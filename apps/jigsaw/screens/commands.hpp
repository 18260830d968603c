#pragma once

#include "apps/ui/widgets/ui_event.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace tumblegrid::jigsaw {

/// What a key or a button can ask of the table's screen.
enum class TableCommand {
    Grab,
    Select,
    SelectAll,
    Next,
    Previous,
    Turn,
    TurnBack,
    TurnLast, ///< The hand, the selection or what was last lifted: for a button, which points at no piece.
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
    HintLast, ///< As TurnLast is to Turn.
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

/// In the order of the list of keys.
const std::vector<TableBinding>& tableBindings();

std::optional<TableCommand> tableCommandFor(const ui::KeyDown& down);

} // namespace tumblegrid::jigsaw
