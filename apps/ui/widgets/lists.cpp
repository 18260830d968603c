#include "apps/ui/widgets/lists.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::inline ui {
namespace {

void drawScrollBar(Ui& ui, const Rect& viewport, double contentHeight, double offset) {
    const Rect gutter{{viewport.max.x + 6, viewport.min.y}, {viewport.max.x + 12, viewport.max.y}};
    const double thumb = std::max(gutter.height() * viewport.height() / contentHeight, 30.0);
    const double pace = (contentHeight - viewport.height()) / (gutter.height() - thumb);
    const auto pointAt = [=, &controls = ui.controls](Vec2 at) {
        controls.scrollTo((at.y - gutter.min.y - thumb / 2) * pace);
    };
    const bool highlighted =
        ui.controls.add(gutter.grown(6), {.pointAt = pointAt, .drags = true, .focusable = false});
    ui.canvas.fill(gutter, ui.theme.raised, 3);
    ui.canvas.fill(Rect::at(gutter.min + Vec2{0, offset / pace}, {gutter.width(), thumb}),
                   highlighted ? ui.theme.accent : ui.theme.dim, 3);
}

/// `drawContent` is given the content's whole rectangle, of which the viewport shows a part.
void drawScrolled(Ui& ui, const Rect& viewport, double contentHeight,
                  const std::function<void(const Rect&)>& drawContent) {
    const double offset = ui.canvas.snapped(ui.controls.beginScroll(viewport, contentHeight));
    // Content that fits is not clipped, because the focus's outline lies outside a button.
    const bool overflows = contentHeight > viewport.height() + 0.5;
    if (overflows)
        ui.canvas.clip(viewport);
    drawContent(Rect::at(viewport.min - Vec2{0, offset}, {viewport.width(), contentHeight}));
    ui.controls.endScroll();
    if (overflows) {
        ui.canvas.clip({});
        drawScrollBar(ui, viewport, contentHeight, offset);
    }
}

/// Every item is declared, so that the keys can reach it, but only one in view is drawn.
void drawItem(Ui& ui, const std::shared_ptr<const Items>& items, int index, const Rect& place, bool inView,
              bool isRow) {
    Control control{.label = inView && items->label ? items->label(index) : ""};
    if (items->press)
        control.press = [items, index] { items->press(index); };
    if (items->removal)
        control.remove = [items, index] {
            if (const Callback remove = items->removal(index))
                remove();
        };
    const bool highlighted = ui.controls.add(place, std::move(control));
    if (highlighted && items->highlighted)
        items->highlighted(index);
    if (!inView)
        return;
    const Callback remove = items->removal ? items->removal(index) : nullptr;
    drawPlate(ui.canvas, place, highlighted, isRow ? 10 : 12);
    ui.show(items->content(index, highlighted).padded({}, {isRow && remove ? crossSide : 0, 0}), place);
    if (remove)
        ui.show(crossButton(tr("Remove…"), remove),
                Rect::around(isRow ? Vec2{place.max.x - 26, place.centre().y} : place.max - Vec2{22, 22},
                             {crossSide, crossSide}));
}

} // namespace

Widget scrolling(Widget content) {
    return {std::bind_front(&Widget::measure, content), [content](Ui& ui, const Rect& viewport) {
                drawScrolled(ui, viewport, content.measure(ui, viewport.width()).y,
                             [&](const Rect& whole) { ui.show(content, whole); });
            }};
}

Widget cardGrid(Items items, const GridShape& shape) {
    return painted(
        [kept = std::make_shared<const Items>(std::move(items)), shape](Ui& ui, const Rect& viewport) {
            if (kept->count == 0)
                return;
            const double gap = shape.gap;
            const int columns = shape.columns.value_or(
                std::max(1, static_cast<int>((viewport.width() + gap) / (shape.minWidth + gap))));
            const int rows = (kept->count + columns - 1) / columns;
            const double width = (viewport.width() + gap) / columns - gap;
            const double height = shape.fillsHeight ? (viewport.height() + gap) / rows - gap
                                                    : kept->content(0, false).measure(ui, width).y;
            const auto drawItems = [&](const Rect& whole) {
                for (int index = 0; index < kept->count; ++index) {
                    const int line = index / columns;
                    Rect place =
                        Rect::at(whole.min + Vec2{index % columns * (width + gap), line * (height + gap)},
                                 {width, height});
                    if (shape.lastFillsRow && index == kept->count - 1)
                        place.max.x = whole.max.x;
                    drawItem(ui, kept, index, place, place.overlaps(viewport), shape.columns == 1);
                }
            };
            if (shape.fillsHeight)
                drawItems(viewport);
            else
                drawScrolled(ui, viewport, rows * (height + gap) - gap, drawItems);
        });
}

Widget list(Items items) {
    return cardGrid(std::move(items), {.columns = 1, .gap = 6});
}

Widget pictureBox(double shape, Widget::Draw paint) {
    return {[shape](Ui&, double width) { return Vec2{width, width * shape}; }, std::move(paint)};
}

} // namespace tumblegrid::inline ui
