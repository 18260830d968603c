#include "apps/ui/widgets/page.hpp"

#include "apps/ui/widgets/screen.hpp"
#include "libpuzzle/base/lines.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace tumblegrid::inline ui {
namespace {

constexpr double panelCorner = 14;

} // namespace

Widget page(PageFrame frame, Widget content) {
    return painted([frame = std::move(frame), content = std::move(content)](Ui& ui, const Rect& area) {
        constexpr double tallest = 860;
        constexpr double usualWindow = 1280;
        const Callback goBack = frame.goBack ? frame.goBack : std::bind_front(&Shell::pop, &ui.shell);
        const Widget back = button(tr("Back"), goBack, {.focusable = false, .size = ButtonSize::Small});
        const Widget head = column({row({text(frame.title, style::title).grow(), frame.tabs.centredY(),
                                         back.minWidth(96).centredY()},
                                        24),
                                    text(frame.subtitle, style::body.in(&Theme::dim))},
                                   6);
        const double width = frame.width + std::clamp(area.width() - usualWindow, 0.0, 260.0);
        const Widget body =
            column({head.focusedLast(), content.grow()}, 18).width(std::min(width, area.width() - 80));
        ui.show(column({body.centredX().grow(), keyHints(hintsFor(ui.shell.keyCaps(), frame.hints))}, 12)
                    .padded({0, 28}, {0, 8}),
                Rect::around(area.centre(), {area.width(), std::min(area.height(), tallest)}));
    });
}

Widget modeTabs(Shell& shell, std::string_view mode, std::string_view open, bool byKeys) {
    const std::vector<Mode::Page>& pages = shell.mode(mode).pages;
    const auto count = std::ssize(pages);
    const auto current = std::ranges::find(pages, open, &Mode::Page::title) - pages.begin();
    Widgets tabs;
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        ButtonStyle look{.selected = index == current, .size = ButtonSize::Small};
        if (byKeys && index == (current + 1) % count)
            look.keys = {"page-down", "pad-rb"};
        if (byKeys && current == (index + 1) % count)
            look.keys.insert(look.keys.end(), {"page-up", "pad-lb"});
        const auto press = [&shell, &wanted = pages[index], stays = look.selected] {
            if (!stays)
                shell.attempt([&] { shell.replace(wanted.open(shell)); });
        };
        tabs.push_back(button(tr(pages[index].title), press, look).minWidth(84));
    }
    return row(std::move(tabs), 6);
}

void drawPanel(Canvas& canvas, const Rect& rect) {
    canvas.fill(rect, canvas.theme().panel, panelCorner);
}

Widget panel(const Widget& content) {
    return content.over([](Ui& ui, const Rect& rect) { drawPanel(ui.canvas, rect); });
}

Widget dialogBox(const Widget& content) {
    const auto drawBox = [](Ui& ui, const Rect& rect) {
        ui.canvas.shadow(rect, black.faded(0.35), 28, panelCorner);
        drawPanel(ui.canvas, rect);
        ui.canvas.outline(rect, ui.theme.line, 1, panelCorner);
    };
    const auto dim = [](Ui& ui, const Rect& rect) { ui.canvas.fill(rect, ui.theme.background.faded(0.72)); };
    return content.padded(28).over(drawBox).centred().over(dim);
}

Widget caption(std::string_view words, Align align) {
    return text(upperCase(words), style::small.strong().aligned(align));
}

Widget progressBar(double fraction, Ink colour, double thickness) {
    const auto draw = [fraction, colour](Ui& ui, const Rect& rect) {
        const double radius = rect.height() / 2;
        const double length = std::max(rect.width() * std::min(fraction, 1.0), rect.height());
        ui.canvas.fill(rect, ui.theme.line.faded(0.7), radius);
        if (fraction > 0)
            ui.canvas.fill(Rect::at(rect.min, {length, rect.height()}), ui.canvas.colourOf(colour), radius);
    };
    return painted(draw, {0, thickness}).centredY();
}

Widget waitingPanel(std::string title, const std::string& stage, std::optional<double> fraction,
                    const Widget& cancelButton) {
    return panel(column({text(std::move(title), style::heading.centred()),
                         when(!stage.empty(), text(stage, style::detail.centred())),
                         when(fraction.has_value(), progressBar(fraction.value_or(0), &Theme::accent, 10)),
                         cancelButton.minWidth(150).centredX().padded({0, 6}, {})},
                        16)
                     .width(420)
                     .padded(30, 26))
        .centred();
}

std::string menuSummary(std::string_view name, const std::map<std::string, std::size_t>& counts) {
    nlohmann::ordered_json json{{"mode", "menu"}, {"page", name}};
    json.update(counts);
    return json.dump();
}

} // namespace tumblegrid::inline ui
