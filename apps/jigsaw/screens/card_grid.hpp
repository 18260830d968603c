#pragma once

#include "apps/ui/widgets/widgets.hpp"

#include <functional>
#include <optional>

namespace tumblegrid::jigsaw {

/// Cards in rows that scroll. Every card can be pressed, and only those in view are drawn.
struct CardGrid {
    Rect viewport;
    int count = 0;
    double minWidth = 170;
    double pictureShape = 0.66; ///< Its height over its width.

    double captionHeight = 34;
    std::function<void(int)> press;
    /// Given a card's number, and the places of its picture and its caption.
    std::function<void(int, const Rect& picture, const Rect& caption)> drawCard;

    /// Gives the card that has the focus.
    std::optional<int> show(Canvas& canvas, Widgets& widgets) const;
};

} // namespace tumblegrid::jigsaw
