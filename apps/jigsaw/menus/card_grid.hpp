#pragma once

#include "apps/ui/widgets/control_set.hpp"

#include <functional>
#include <optional>

namespace tumblegrid::jigsaw {

/// Cards in rows that scroll. Every card can be pressed, and only those in view are drawn.
struct CardGrid {
    Rect viewport;
    int count = 0;
    double minWidth = 170;
    double pictureShape = 0.66; ///< The picture's height divided by its width.

    double captionHeight = 34;
    std::function<void(int)> press;
    /// Called with a card's index, and the rectangles of its picture and its caption.
    std::function<void(int, const Rect& picture, const Rect& caption)> drawCard;

    /// Draws the grid, and returns the index of the card that has the focus.
    std::optional<int> show(Canvas& canvas, ControlSet& controls) const;
};

} // namespace tumblegrid::jigsaw
