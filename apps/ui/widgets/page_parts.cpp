#include "apps/ui/widgets/page_parts.hpp"

#include "apps/ui/widgets/control_set.hpp"
#include "apps/ui/widgets/shell.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tumblegrid::inline ui {
namespace {

constexpr double panelRadius = 14;
constexpr TextStyle capStyle{.size = 14, .bold = true, .align = Align::Centre};

double keyCapWidth(Canvas& canvas, std::string_view label) {
    return std::max(24.0, canvas.measure(label, capStyle).x + 14);
}

} // namespace

void drawPanel(Canvas& canvas, const Theme& theme, const Rect& rect) {
    canvas.fill(rect, theme.panel, panelRadius);
}

Rect drawDialogue(Canvas& canvas, const Theme& theme, Vec2 size) {
    const Rect rect = Rect::around(canvas.area().centre(), size);
    canvas.fill(canvas.area(), theme.background.faded(0.72));
    canvas.shadow(rect, black.faded(0.35), 28, panelRadius);
    drawPanel(canvas, theme, rect);
    canvas.outline(rect, theme.line, 1, panelRadius);
    return rect;
}

void drawQuestion(Canvas& canvas, const Theme& theme, ControlSet& controls, std::string_view question,
                  std::string_view detail, std::string_view label, std::function<void()> keep,
                  std::function<void()> lose, std::string_view keepLabel) {
    controls.clear();
    const Rect box = drawDialogue(canvas, theme, {520, 200}).grown(-28);
    canvas.text(
        question, {box.centre().x, box.min.y + 14},
        {.size = 24, .colour = theme.text, .bold = true, .align = Align::Centre, .width = box.width()});
    canvas.text(detail, {box.centre().x, box.min.y + 54},
                {.size = 17, .colour = theme.dim, .align = Align::Centre, .width = box.width()});
    const Rect left = Rect::at({box.min.x, box.max.y - 46}, {box.width() / 2 - 8, 46});
    controls.button(canvas, left, keepLabel, std::move(keep));
    controls.button(canvas, left.moved({left.width() + 16, 0}), label, std::move(lose));
}

void drawWaiting(Canvas& canvas, const Theme& theme, ControlSet& controls, std::string_view title,
                 std::string_view stage, std::optional<double> fraction, std::function<void()> cancel) {
    const Rect panel = Rect::around(canvas.area().centre(), {480, fraction ? 216.0 : 180.0});
    const double middle = panel.centre().x;
    drawPanel(canvas, theme, panel);
    canvas.text(title, {middle, panel.min.y + 44},
                {.size = 26, .colour = theme.text, .bold = true, .align = Align::Centre, .width = 420});
    canvas.text(stage, {middle, panel.min.y + 82}, {.size = 16, .colour = theme.dim, .align = Align::Centre});
    if (fraction)
        drawProgress(canvas, theme, Rect::around({middle, panel.min.y + 114}, {400, 10}), *fraction,
                     theme.accent);
    controls.button(canvas, Rect::around({middle, panel.max.y - 46}, {150, 42}), "Cancel", std::move(cancel));
}

void drawCaption(Canvas& canvas, const Theme& theme, std::string_view text, Vec2 at, Align align) {
    canvas.text(upperCase(text), at, {.size = 14, .colour = theme.dim, .bold = true, .align = align});
}

void drawProgress(Canvas& canvas, const Theme& theme, const Rect& rect, double fraction, Rgba colour) {
    const double radius = rect.height() / 2;
    canvas.fill(rect, theme.line.faded(0.7), radius);
    if (fraction > 0)
        canvas.fill(Rect::at(rect.min, {std::max(rect.width() * std::min(fraction, 1.0), rect.height()),
                                        rect.height()}),
                    colour, radius);
}

double drawKeyCap(Canvas& canvas, const Theme& theme, std::string_view label, Vec2 at) {
    const Rect cap = Rect::at(at - Vec2{0, 12}, {keyCapWidth(canvas, label), 24});
    canvas.fill(cap, theme.dim.faded(0.3), 5);
    TextStyle style = capStyle;
    style.colour = theme.text;
    canvas.text(label, cap.centre(), style);
    return cap.width();
}

void drawKeyHints(Canvas& canvas, const Theme& theme, const Rect& rect, const std::vector<KeyHint>& hints) {
    constexpr double capGap = 4;
    constexpr double hintGap = 18;
    const TextStyle style{.size = 15, .colour = theme.dim};
    double total = -hintGap;
    std::size_t fitting = 0;
    for (const KeyHint& hint : hints) {
        double width = capGap + canvas.measure(hint.meaning, style).x + hintGap;
        for (const std::string& key : hint.keys)
            width += keyCapWidth(canvas, key) + capGap;
        if (total + width > rect.width())
            break;
        total += width;
        ++fitting;
    }
    Vec2 pen = rect.centre() - Vec2{total / 2, 0};
    for (const KeyHint& hint : std::span(hints).first(fitting)) {
        for (const std::string& key : hint.keys)
            pen.x += drawKeyCap(canvas, theme, key, pen) + capGap;
        pen.x += capGap + canvas.text(hint.meaning, pen + Vec2{capGap, 0}, style).x + hintGap;
    }
}

Rect drawPage(Canvas& canvas, Shell& shell, ControlSet& controls, std::string_view title,
              std::string_view subtitle, const std::vector<KeyHint>& hints, double width,
              std::function<void()> goBack) {
    constexpr double tallest = 860;
    const Theme& theme = shell.theme();
    const Rect area = canvas.area();
    const Rect page =
        Rect::around(area.centre(), {std::min(width, area.width() - 80), std::min(area.height(), tallest)});
    canvas.text(title, page.min + Vec2{0, 50},
                {.size = 36, .colour = theme.text, .bold = true, .width = page.width() - 120});
    canvas.text(subtitle, page.min + Vec2{0, 88}, {.size = 17, .colour = theme.dim, .width = page.width()});
    const Rect back = Rect::at({page.max.x - 96, page.min.y + 32}, {96, 36});
    controls.button(canvas, back, "Back",
                    [&shell, goBack = std::move(goBack)] { goBack ? goBack() : shell.pop(); },
                    {.focusable = false, .textSize = 16});
    drawKeyHints(canvas, theme, {{area.min.x, page.max.y - 48}, {area.max.x, page.max.y - 8}},
                 hintsFor(shell.keyCaps(), hints));
    return {page.min + Vec2{0, 116}, page.max - Vec2{0, 60}};
}

} // namespace tumblegrid::inline ui
