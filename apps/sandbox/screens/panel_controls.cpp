#include "apps/sandbox/screens/panel_controls.hpp"

#include "apps/ui/widgets/page.hpp"

#include <utility>

namespace tumblegrid::sandbox {

Widget keyNote(const std::string& key, bool selected) {
    return text(key, style::small.right().in(selected ? &Theme::accent : &Theme::dim));
}

Widget panelCard(Control control, const Widget& content, bool selected) {
    const auto tint = [selected](Ui& ui, const Rect& rect) {
        if (!selected)
            return;
        ui.canvas.fill(rect, ui.theme.accent.faded(0.16), 8);
        ui.canvas.outline(rect, ui.theme.accent.faded(0.6), 1, 8);
    };
    control.focusable = false;
    return card(std::move(control), content.minHeight(panelRow).over(tint));
}

Widget keyButton(const std::string& label, const std::string& key, bool selected, Callback press) {
    return panelCard({.label = label, .press = std::move(press)},
                     row({text(label, panelText).grow(), keyNote(key, selected)}, 0).padded({11, 0}, {9, 0}),
                     selected);
}

Widget stepper(const std::string& value, const std::string& key, const std::function<void(int)>& step,
               const std::string& name) {
    const auto draw = [=](Ui& ui, const Rect& rect) {
        const Rect between{rect.min + Vec2{14, 0}, rect.max - Vec2{key.empty() ? 14.0 : 48.0, 0}};
        const auto pointAt = [=](Vec2 at) { step(at.x < between.min.x + between.width() / 4 ? -1 : 1); };
        const bool highlighted = ui.controls.add(
            rect, {.label = name.empty() ? value : name, .pointAt = pointAt, .focusable = false});
        drawPlate(ui.canvas, rect, highlighted);
        drawSteppedValue(ui, between, value, style::body, highlighted);
        ui.show(keyNote(key).padded(9, 0), rect);
    };
    return painted(draw, {0, panelRow});
}

Widget sectionHead(const std::string& title, const std::string& remark) {
    return row({caption(title), text(remark, style::small.right()).grow()}).padded({2, 7}, {2, -2});
}

Widget headingButton(const std::string& label, Callback press, bool enabled) {
    return button(label, std::move(press),
                  {.enabled = enabled, .focusable = false, .size = ButtonSize::Small})
        .minWidth(40);
}

} // namespace tumblegrid::sandbox
