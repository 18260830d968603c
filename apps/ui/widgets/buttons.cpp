#include "apps/ui/widgets/buttons.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tumblegrid::inline ui {
namespace {

constexpr double rowMargin = 16;
constexpr double controlHeight = 48;

struct ButtonMetrics {
    double textSize;
    double height;
    double margin; ///< On each side of the label.
};

/// By ButtonSize.
constexpr std::array<ButtonMetrics, 4> buttonMetrics{
    {{14, 30, 8}, {16, 36, 12}, {18, controlHeight, 20}, {22, 56, 24}}};

void drawButton(Canvas& canvas, const Rect& rect, const std::string& label, const ButtonStyle& look,
                TextStyle letters, bool highlighted) {
    const Theme& theme = canvas.theme();
    const double radius = std::min(10.0, rect.height() / 4);
    // Where the focus can move, only the button that has it may be the brightest.
    if (look.enabled && (look.selected || (look.primary && (highlighted || !look.focusable)))) {
        const Rgba fill = look.primary ? theme.accent : theme.accent.mixed(theme.raised, 0.2);
        canvas.fill(rect, highlighted ? fill.mixed(white, 0.15) : fill, radius);
        if (highlighted)
            canvas.outline(rect.grown(4), theme.text, 2, radius + 4);
        letters.colour = theme.onAccent;
    } else {
        drawPlate(canvas, rect, highlighted, radius);
        letters.colour = !look.enabled ? theme.dim.faded(0.6) : look.primary ? theme.accent : theme.text;
    }
    const double room = rect.width() - 8;
    while (letters.size > style::small.size && canvas.measure(label, letters).x > room - 4)
        --letters.size;
    canvas.text(label, rect.centre(), letters.within(room));
}

/// A row with a label on the left. `drawValue` declares its control and draws its plate and its value, given
/// the row and the part of it that is for the value.
Widget labelledRow(std::string label,
                   std::function<void(Ui&, const Rect& whole, const Rect& side)> drawValue) {
    return painted(
        [label = std::move(label), drawValue = std::move(drawValue)](Ui& ui, const Rect& rect) {
            const Rect side{{rect.max.x - std::min(rect.width() * 0.58, 300.0), rect.min.y},
                            {rect.max.x - rowMargin, rect.max.y}};
            drawValue(ui, rect, side);
            ui.show(text(label, style::control), {rect.min + Vec2{rowMargin, 0}, {side.min.x, rect.max.y}});
        },
        {0, controlHeight});
}

} // namespace

void drawPlate(Canvas& canvas, const Rect& rect, bool highlighted, double radius) {
    const Theme& theme = canvas.theme();
    canvas.fill(rect, highlighted ? theme.raised.mixed(theme.accent, 0.16) : theme.raised, radius);
    if (highlighted)
        canvas.outline(rect, theme.accent, 2, radius);
}

void drawSteppedValue(Ui& ui, const Rect& rect, const std::string& value, const TextStyle& letters,
                      bool highlighted) {
    ui.show(text(value, letters.strong().centred()).padded(16, 0), rect);
    for (const double direction : {-1.0, 1.0}) {
        const Vec2 tip = rect.centre() + Vec2{direction * rect.width() / 2, 0};
        ui.canvas.path(std::array{tip + Vec2{-6 * direction, -6}, tip, tip + Vec2{-6 * direction, 6}},
                       highlighted ? ui.theme.accent : ui.theme.dim, 2.2);
    }
}

Widget button(std::string label, Callback press, const ButtonStyle& style) {
    const ButtonMetrics metrics = buttonMetrics[static_cast<std::size_t>(style.size)];
    const TextStyle letters = style::control.sized(metrics.textSize).strong().centred();
    const Control control{.label = std::move(label),
                          .press = style.enabled ? std::move(press) : nullptr,
                          .focusable = style.focusable && style.enabled,
                          .keys = style.keys};
    return {[label = control.label, letters, metrics](Ui& ui, double width) {
                return Vec2{std::min(ui.canvas.measure(label, letters).x + 2 * metrics.margin, width),
                            metrics.height};
            },
            [control, style, letters](Ui& ui, const Rect& rect) {
                const bool highlighted = ui.controls.add(rect, control) && style.enabled;
                drawButton(ui.canvas, rect, control.label, style, letters, highlighted);
            }};
}

Widget crossButton(std::string label, Callback press) {
    const Control control{.label = std::move(label), .press = std::move(press), .focusable = false};
    const auto draw = [control](Ui& ui, const Rect& rect) {
        const Rgba colour = ui.controls.add(rect, control) ? ui.theme.bad : ui.theme.dim;
        for (const Vec2 arm : {Vec2{5, 5}, Vec2{5, -5}})
            ui.canvas.line(rect.centre() - arm, rect.centre() + arm, colour, 2);
    };
    return painted(draw, {crossSide, 0});
}

Widget card(Control control, const Widget& content) {
    return content.over([control = std::move(control)](Ui& ui, const Rect& rect) {
        drawPlate(ui.canvas, rect, ui.controls.add(rect, control), std::clamp(rect.height() / 5, 8.0, 12.0));
    });
}

Widget hotspot(Control control) {
    return painted(
        [control = std::move(control)](Ui& ui, const Rect& rect) { ui.controls.add(rect, control); });
}

Widget choice(std::string label, std::string value, std::function<void(int)> step, Callback press,
              Typing type) {
    const Control control{.label = std::move(label),
                          .press = press ? std::move(press) : std::bind_front(step, 1),
                          .step = step,
                          .type = std::move(type)};
    return labelledRow(control.label,
                       [control, value = std::move(value)](Ui& ui, const Rect& rect, const Rect& side) {
                           Control placed = control;
                           placed.pointAt = [turn = control.step, side](Vec2 at) {
                               turn(std::abs(at.x - side.min.x) < side.width() / 4 ? -1 : 1);
                           };
                           placed.clickAt = side.centre();
                           const bool highlighted = ui.controls.add(rect, std::move(placed));
                           drawPlate(ui.canvas, rect, highlighted);
                           drawSteppedValue(ui, {side.min + Vec2{2, 0}, side.max - Vec2{2, 0}}, value,
                                            style::control, highlighted);
                       });
}

Widget textRow(std::string label, std::string value, Callback edit) {
    const Widget words = row(
        {text(label, style::control), text(std::move(value), style::control.strong().right()).grow()}, 24);
    return card({.label = std::move(label), .press = std::move(edit)},
                words.padded(rowMargin, 0).minHeight(controlHeight));
}

Widget segments(const std::vector<Choice>& choices, const std::string& value,
                const std::function<void(const std::string&)>& pick, const Callback& press) {
    const auto count = std::ssize(choices);
    const auto picked = std::ranges::find(choices, value, &Choice::value) - choices.begin();
    const auto step = [choices, pick, picked, count](int by) {
        pick(choices[(picked + by + count) % count].value);
    };
    const auto draw = [=](Ui& ui, const Rect& rect) {
        const double width = rect.width() / static_cast<double>(count);
        const auto pointAt = [=](Vec2 at) {
            pick(choices[std::clamp<std::ptrdiff_t>(static_cast<int>((at.x - rect.min.x) / width), 0,
                                                    count - 1)]
                     .value);
        };
        drawPlate(ui.canvas, rect,
                  ui.controls.add(rect, {.press = press ? press : Callback(std::bind_front(step, 1)),
                                         .step = step,
                                         .pointAt = pointAt}));
        for (Rect place = Rect::at(rect.min, {width, rect.height()}); const Choice& each : choices) {
            const bool chosen = each.value == value;
            if (chosen)
                ui.canvas.fill(place.grown(-5), ui.theme.raised.mixed(ui.theme.accent, 0.35), 7);
            const TextStyle letters =
                style::control.strong().centred().in(chosen ? &Theme::text : &Theme::dim);
            ui.show(text(tr(each.label), letters).padded(6, 0), place);
            ui.controls.name(tr(each.label), place.centre());
            place = place.moved({width, 0});
        }
    };
    return painted(draw, {0, controlHeight});
}

Widget slider(std::string label, std::string value, SliderRange range, std::function<void(int)> set,
              Typing type) {
    const auto change = [range, set = std::move(set)](int to) {
        if (std::clamp(to, range.min, range.max) != range.now)
            set(std::clamp(to, range.min, range.max));
    };
    const Control control{.label = std::move(label),
                          .press = std::bind_front(type, ""),
                          .step = [=](int by) { change(range.now + by * range.step); },
                          .type = std::move(type),
                          .drags = true};
    return labelledRow(control.label, [=, value = std::move(value)](Ui& ui, const Rect& rect,
                                                                    const Rect& side) {
        const double valueWidth = rect.width() < 400 ? 64 : 126;
        constexpr double knob = 8;
        const Rect track{{side.min.x, side.centre().y - 3}, {side.max.x - valueWidth, side.centre().y + 3}};
        Control placed = control;
        placed.pointAt = [=](Vec2 at) {
            const double steps = (at.x - track.min.x) / track.width() * (range.max - range.min) / range.step;
            if (at.x > track.min.x - 4 * knob && at.x < track.max.x + 4 * knob)
                change(range.min + range.step * static_cast<int>(std::lround(steps)));
        };
        placed.clickAt = track.centre();
        const bool highlighted = ui.controls.add(rect, std::move(placed));
        drawPlate(ui.canvas, rect, highlighted);

        const double fraction =
            std::clamp(1.0 * (range.now - range.min) / std::max(range.max - range.min, 1), 0.0, 1.0);
        const double x = track.min.x + track.width() * fraction;
        ui.canvas.fill(track, ui.theme.dim.faded(0.4), 3);
        ui.canvas.fill({track.min, {x, track.max.y}}, ui.theme.accent, 3);
        ui.canvas.disc({x, track.centre().y}, knob, highlighted ? ui.theme.text : ui.theme.accent);
        ui.show(text(value, style::body.strong().right()), side);
        ui.controls.add({{track.max.x + 3 * knob, rect.min.y}, rect.max},
                        {.press = control.press, .focusable = false});
    });
}

} // namespace tumblegrid::inline ui
