#include "apps/jigsaw/menus/card_grid.hpp"

namespace tumblegrid::jigsaw {

std::optional<int> CardGrid::show(Canvas& canvas, ControlSet& controls) const {
    constexpr double gap = 12;
    constexpr double padding = 8;
    const int columns = std::max(1, static_cast<int>((viewport.width() + gap) / (minWidth + gap)));
    const int rows = (count + columns - 1) / columns;
    const double width = (viewport.width() + gap) / columns - gap;
    const Vec2 pictureSize{width - 2 * padding, (width - 2 * padding) * pictureShape};
    const Vec2 size{width, padding + pictureSize.y + captionHeight};

    std::optional<int> focused;
    const double offset = controls.beginScroll(canvas, viewport, rows * (size.y + gap) - gap);
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const Rect card = Rect::at(
            viewport.min + Vec2{index % columns * (size.x + gap), row * (size.y + gap) - offset}, size);
        const bool highlighted = controls.add({.rect = card, .press = [act = press, index] { act(index); }});
        focused = highlighted ? index : focused;
        if (!card.overlaps(viewport))
            continue;
        controls.plate(canvas, card, highlighted, 12);
        const Rect picture = Rect::at(card.min + Vec2{padding, padding}, pictureSize);
        drawCard(index, picture, {{picture.min.x + 2, picture.max.y}, {picture.max.x - 2, card.max.y}});
    }
    controls.endScroll(canvas);
    return focused;
}

} // namespace tumblegrid::jigsaw
