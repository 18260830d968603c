#pragma once

#include "apps/ui/widgets/buttons.hpp"

#include <functional>
#include <optional>
#include <string>

namespace tumblegrid::inline ui {

/// Content that scrolls where it is taller than its rectangle, by the wheel, a drag and the focus. A screen
/// has one scrolling area at a time.
Widget scrolling(Widget content);

/// What a list or a grid of cards shows. Each function is given an item's index, and only `content` is
/// needed. Only the items in view are built, so there can be thousands.
struct Items {
    int count = 0;
    /// Every item is as tall as the first one asks to be.
    std::function<Widget(int, bool highlighted)> content;
    std::function<std::string(int)> label; ///< For --state.
    std::function<void(int)> press;
    /// Returns what removes the item, or nothing if it must stay. A cross, Delete and the gamepad's X call
    /// it.
    std::function<Callback(int)> removal;
    /// Called during drawing, with the item that has the focus.
    std::function<void(int)> highlighted;
};

struct GridShape {
    double minWidth = 170;      ///< There are as many columns as fit at this width,
    std::optional<int> columns; ///< unless their number is given.
    double gap = 12;
    bool fillsHeight = false;  ///< The rows share the rectangle's height, and so never scroll.
    bool lastFillsRow = false; ///< The last card takes all that is left of its row.
};

/// Cards in rows that scroll.
Widget cardGrid(Items items, const GridShape& shape = {});

/// Cards in one column that scrolls. The right end of a removable one is kept for its cross.
Widget list(Items items);

/// A picture that is as wide as its room, and `shape` times as tall.
Widget pictureBox(double shape, Widget::Draw paint);

} // namespace tumblegrid::inline ui
