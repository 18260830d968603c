// The drawing of ControlSet' controls. widget_input.cpp has the input handling.

#include "apps/ui/widgets/control_set.hpp"

#include "apps/ui/widgets/shell.hpp"

#include <array>

namespace tumblegrid::inline ui {
namespace {

constexpr double rowPadding = 16;

/// The right-hand part of a row, where its value goes.
Rect valueSideOf(const Rect& row) {
    return {{row.max.x - std::min(row.width() * 0.58, 300.0), row.min.y},
            {row.max.x - rowPadding, row.max.y}};
}

void drawRowLabel(Canvas& canvas, const Theme& theme, const Rect& row, std::string_view label) {
    const double left = row.min.x + rowPadding;
    canvas.text(label, {left, row.centre().y},
                {.colour = theme.text, .width = valueSideOf(row).min.x - left});
}

} // namespace

bool ControlSet::add(Control control) {
    const Rect rect = control.rect;
    return add(rect, std::move(control));
}

void ControlSet::plate(Canvas& canvas, const Rect& rect, bool highlighted, double radius) const {
    const Theme& theme = m_shell.theme();
    canvas.fill(rect, highlighted ? theme.raised.mixed(theme.accent, 0.16) : theme.raised, radius);
    if (highlighted)
        canvas.outline(rect, theme.accent, 2, radius);
}

void ControlSet::button(Canvas& canvas, const Rect& rect, std::string_view label, Callback press) {
    button(canvas, rect, label, std::move(press), {});
}

void ControlSet::button(Canvas& canvas, const Rect& rect, std::string_view label, Callback press,
                        const ButtonStyle& style) {
    const Theme& theme = m_shell.theme();
    const double radius = std::min(10.0, rect.height() / 4);
    const bool highlighted = add({.rect = rect,
                                  .label = std::string(label),
                                  .press = style.enabled ? std::move(press) : nullptr,
                                  .focusable = style.focusable && style.enabled}) &&
                             style.enabled;
    Rgba ink = style.enabled ? theme.text : theme.dim.faded(0.6);
    // Where the focus can move, only the button that has it may be the brightest.
    const bool filled = style.selected || (style.primary && (highlighted || !style.focusable));
    if (style.enabled && filled) {
        const Rgba fill = style.primary ? theme.accent : theme.accent.mixed(theme.raised, 0.2);
        canvas.fill(rect, highlighted ? fill.mixed(white, 0.15) : fill, radius);
        if (highlighted)
            canvas.outline(rect.grown(4), theme.text, 2, radius + 4);
        ink = theme.onAccent;
    } else {
        plate(canvas, rect, highlighted, radius);
        if (style.enabled && style.primary)
            ink = theme.accent;
    }
    canvas.text(label, rect.centre(),
                {.size = style.textSize,
                 .colour = ink,
                 .bold = true,
                 .align = Align::Centre,
                 .width = rect.width() - 8});
}

void ControlSet::cross(Canvas& canvas, Vec2 centre, Callback press) {
    const bool highlighted =
        add({.rect = Rect::around(centre, {40, 40}), .press = std::move(press), .focusable = false});
    for (const Vec2 arm : {Vec2{5, 5}, Vec2{5, -5}})
        canvas.line(centre - arm, centre + arm, highlighted ? m_shell.theme().bad : m_shell.theme().dim, 2);
}

bool ControlSet::choice(Canvas& canvas, const Rect& rect, std::string_view label, std::string_view value,
                        const std::function<void(int)>& step, Callback press) {
    const Theme& theme = m_shell.theme();
    const Rect side = valueSideOf(rect);
    const auto pointAt = [=](Vec2 at) { step(std::abs(at.x - side.min.x) < side.width() / 4 ? -1 : 1); };
    const bool highlighted = add({.rect = rect,
                                  .press = press ? std::move(press) : Callback([=] { step(1); }),
                                  .step = step,
                                  .pointAt = pointAt});
    plate(canvas, rect, highlighted);
    drawRowLabel(canvas, theme, rect, label);
    canvas.text(value, side.centre(),
                {.colour = theme.text, .bold = true, .align = Align::Centre, .width = side.width() - 36});
    for (const double direction : {-1.0, 1.0}) {
        const Vec2 tip = side.centre() + Vec2{direction * (side.width() / 2 - 2), 0};
        canvas.path(std::array{tip + Vec2{-6 * direction, -6}, tip, tip + Vec2{-6 * direction, 6}},
                    highlighted ? theme.accent : theme.dim, 2.2);
    }
    return highlighted;
}

bool ControlSet::segments(Canvas& canvas, const Rect& rect, const std::vector<Choice>& choices,
                          std::string_view value, const std::function<void(int)>& step,
                          const std::function<void(const std::string&)>& pick, Callback press) {
    const Theme& theme = m_shell.theme();
    const double width = rect.width() / static_cast<double>(choices.size());
    const auto pointAt = [=](Vec2 at) {
        pick(choices[std::min(static_cast<std::size_t>(std::max(0.0, at.x - rect.min.x) / width),
                              choices.size() - 1)]
                 .value);
    };
    const bool highlighted = add({.rect = rect, .press = std::move(press), .step = step, .pointAt = pointAt});
    plate(canvas, rect, highlighted);
    for (Rect place = Rect::at(rect.min, {width, rect.height()}); const Choice& choice : choices) {
        const bool picked = choice.value == value;
        if (picked)
            canvas.fill(place.grown(-5), theme.raised.mixed(theme.accent, 0.35), 7);
        canvas.text(choice.label, place.centre(),
                    {.colour = picked ? theme.text : theme.dim,
                     .bold = true,
                     .align = Align::Centre,
                     .width = width - 12});
        place = place.moved({width, 0});
    }
    return highlighted;
}

bool ControlSet::slider(Canvas& canvas, const Rect& rect, std::string_view label, std::string_view value,
                        Range range, const std::function<void(int)>& set) {
    constexpr double valueWidth = 126;
    constexpr double knob = 8;
    const Theme& theme = m_shell.theme();
    const Rect side = valueSideOf(rect);
    const Rect track{{side.min.x, side.centre().y - 3}, {side.max.x - valueWidth, side.centre().y + 3}};
    const auto change = [=](int to) {
        if (std::clamp(to, range.min, range.max) != range.now)
            set(std::clamp(to, range.min, range.max));
    };
    const auto pointAt = [=](Vec2 at) {
        const double steps = (at.x - track.min.x) / track.width() * (range.max - range.min) / range.step;
        if (at.x > track.min.x - 4 * knob && at.x < track.max.x + 4 * knob)
            change(range.min + range.step * static_cast<int>(std::lround(steps)));
    };
    const bool highlighted = add({.rect = rect,
                                  .step = [=](int by) { change(range.now + by * range.step); },
                                  .pointAt = pointAt,
                                  .drags = true});
    plate(canvas, rect, highlighted);
    drawRowLabel(canvas, theme, rect, label);

    const double fraction =
        std::clamp(1.0 * (range.now - range.min) / std::max(range.max - range.min, 1), 0.0, 1.0);
    const double x = track.min.x + track.width() * fraction;
    canvas.fill(track, theme.dim.faded(0.4), 3);
    canvas.fill({track.min, {x, track.max.y}}, theme.accent, 3);
    canvas.disc({x, track.centre().y}, knob, highlighted ? theme.text : theme.accent);
    canvas.text(value, {side.max.x, side.centre().y},
                {.size = 17, .colour = theme.text, .bold = true, .align = Align::Right});
    return highlighted;
}

double ControlSet::beginScroll(Canvas& canvas, const Rect& viewport, double contentHeight) {
    m_scroll = Scroll{viewport, contentHeight, m_controls.size()};
    scrollTo(m_offset);
    canvas.clip(viewport);
    return canvas.snapped(m_offset);
}

void ControlSet::endScroll(Canvas& canvas) {
    canvas.clip({});
    m_scroll->last = m_controls.size();
    const Rect viewport = m_scroll->viewport;
    const double content = m_scroll->contentHeight;
    if (content <= viewport.height())
        return;

    const Rect gutter{{viewport.max.x + 6, viewport.min.y}, {viewport.max.x + 12, viewport.max.y}};
    const double thumb = std::max(gutter.height() * viewport.height() / content, 30.0);
    const double pace = (content - viewport.height()) / (gutter.height() - thumb);
    const auto pointAt = [=, this](Vec2 at) { scrollTo((at.y - gutter.min.y - thumb / 2) * pace); };
    const bool highlighted =
        add({.rect = gutter.grown(6), .pointAt = pointAt, .drags = true, .focusable = false});
    const Theme& theme = m_shell.theme();
    canvas.fill(gutter, theme.raised, 3);
    canvas.fill(Rect::at(gutter.min + Vec2{0, m_offset / pace}, {gutter.width(), thumb}),
                highlighted ? theme.accent : theme.dim, 3);
}

} // namespace tumblegrid::inline ui
