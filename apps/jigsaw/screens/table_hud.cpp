#include "apps/jigsaw/screens/table_hud.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/ui/widgets/option_row.hpp"
#include "apps/ui/widgets/page_parts.hpp"

namespace tumblegrid::jigsaw {
namespace {

constexpr double topBarHeight = 48;
constexpr double bottomBarHeight = 76;
constexpr double barMargin = 14;
constexpr double toolHeight = 34;
constexpr double toolGap = 5;

struct Tool {
    std::string_view label;
    TableCommand command;
    bool on = false;
    bool enabled = true;
};

Rect trayTab(const Rect& area, int tray) {
    constexpr double tableTab = 118;
    constexpr double tab = 74;
    const double left = barMargin + (tray == 0 ? 0 : tableTab + toolGap + (tray - 1) * (tab + toolGap));
    return Rect::at({left, area.max.y - bottomBarHeight + 7}, {tray == 0 ? tableTab : tab, toolHeight});
}

/// A row of buttons that ends at `topRight`. Gives its left edge.
double drawTools(const TableHud& hud, Vec2 topRight, double width, std::initializer_list<Tool> tools) {
    const double left = topRight.x - static_cast<double>(tools.size()) * (width + toolGap) + toolGap;
    Vec2 corner{left, topRight.y};
    for (const Tool& tool : tools) {
        hud.widgets.button(
            hud.canvas, Rect::at(corner, {width, toolHeight}), tool.label,
            [&play = hud.play, tool] { play.run(tool.command); },
            {.selected = tool.on, .enabled = tool.enabled, .focusable = false, .textSize = 15});
        corner.x += width + toolGap;
    }
    return left;
}

void drawTopBar(const TableHud& hud) {
    using enum TableCommand;
    Canvas& canvas = hud.canvas;
    const Theme& theme = hud.shell.theme();
    const Table& table = hud.play.table();
    double toolsLeft = drawTools(hud, {canvas.area().max.x - barMargin, 7}, 70,
                                 {{"Undo", Undo, false, table.canUndo()},
                                  {"Redo", Redo, false, table.canRedo()},
                                  {"Fit", Fit},
                                  {"Picture", Preview, hud.play.aids().preview != TableAids::Preview::Off},
                                  {"Hint", Hint, false, !table.isSolved()},
                                  {"Menu", Menu}});
    toolsLeft = drawTools(hud, {toolsLeft - toolGap, 7}, toolHeight, {{"−", ZoomOut}, {"+", ZoomIn}});
    if (hud.play.session().terms().rotate)
        toolsLeft = drawTools(hud, {toolsLeft - toolGap, 7}, 56, {{"Turn", TurnLast}});
    const double y = topBarHeight / 2;
    const Rect bar = Rect::around({toolsLeft - 145, y}, {100, 8});
    const int placed = table.layout().placedCount();
    canvas.text(formatDuration(table.seconds()), {toolsLeft - 22, y},
                {.size = 17, .colour = theme.text, .align = Align::Right});
    drawProgress(canvas, theme, bar, 1.0 * placed / table.cut().count(), theme.good);
    const Vec2 count =
        canvas.text(formatCount(placed) + " / " + formatCount(table.cut().count()), {bar.min.x - 12, y},
                    {.size = 17, .colour = theme.text, .align = Align::Right});
    canvas.text(hud.play.session().terms().title, {barMargin + 2, y},
                {.size = 20, .colour = theme.text, .bold = true, .width = bar.min.x - count.x - 48});
}

void drawTrays(const TableHud& hud) {
    const Theme& theme = hud.shell.theme();
    const Table& table = hud.play.table();
    std::array<int, trayCount> counts{};
    for (const PieceState& state : table.layout().states())
        counts[state.tray] += state.placed ? 0 : 1;
    for (int tray = 0; tray < trayCount; ++tray) {
        const Rect tab = trayTab(hud.canvas.area(), tray);
        const bool open = tray == table.filter().tray;
        const bool lit = hud.widgets.add(
            {.rect = tab, .press = [&play = hud.play, tray] { play.chooseTray(tray); }, .focusable = false});
        hud.widgets.plate(hud.canvas, tab, lit || open, 8);
        const Vec2 left{tab.min.x + 6, tab.centre().y};
        if (tray == 0)
            hud.canvas.text("Table", left + Vec2{5, 0}, {.size = 15, .colour = theme.text, .bold = true});
        else
            drawKeyCap(hud.canvas, theme, std::to_string(tray), left);
        hud.canvas.text(
            counts[tray] > 0 || tray == 0 ? formatCount(counts[tray]) : "Tray", {tab.max.x - 8, left.y},
            {.size = 14, .colour = counts[tray] > 0 ? theme.text : theme.dim, .align = Align::Right});
    }
}

std::vector<KeyHint> hintsNow(const TableHud& hud) {
    const Table& table = hud.play.table();
    std::vector<KeyHint> hints;
    const bool byKeys = hud.byKeyboard || hud.shell.keyCaps().padInUse;
    if (byKeys)
        hints = {{{"Arrows"}, "Move", {"pad-left", "pad-right"}},
                 {{"Space"}, table.held().empty() ? "Pick up" : "Put down", {"pad-a"}},
                 {{"Tab"}, "Next piece", {"pad-y"}},
                 {{"+", "−"}, "Zoom", {"pad-rb", "pad-lb"}}};
    else
        hints = {{{"Drag"}, "Move or select"}, {{"Wheel"}, "Zoom"}, {{"Right drag"}, "Pan"}};
    if (hud.play.session().terms().rotate)
        hints.push_back({{byKeys ? "R" : "Right click"}, "Turn", {"pad-x"}});
    if (hud.play.session().motion)
        hints.push_back({{"K"}, "Shake"});
    const bool sends = !table.held().empty() || !table.selection().empty();
    hints.push_back({{"0–6"}, sends ? "Send to a tray" : "Open a tray"});
    hints.push_back({{"Esc"}, "Menu and all keys", {"pad-start"}});
    return hintsFor(hud.shell.keyCaps(), hints);
}

void drawBottomBar(const TableHud& hud, const Rect& bar) {
    using enum TableCommand;
    drawTrays(hud);
    drawTools(hud, {bar.max.x - barMargin, bar.min.y + 7}, 90,
              {{"Edges", Edges, hud.play.table().filter().edgesOnly},
               {"Highlight", Highlight, hud.play.aids().highlight},
               {"Tidy", Tidy},
               {"By colour", Sort}});
    const Rect foot{{bar.min.x, bar.max.y - 34}, bar.max};
    if (const std::string problem = hud.play.session().storageProblem(); problem.empty()) {
        drawKeyHints(hud.canvas, hud.shell.theme(), foot, hintsNow(hud));
    } else {
        hud.canvas.text("Moves are not being saved. " + problem, foot.centre(),
                        {.size = 15,
                         .colour = hud.shell.theme().bad,
                         .align = Align::Centre,
                         .width = foot.width() - 2 * barMargin});
    }
}

void drawVictory(const TableHud& hud, const Rect& bar) {
    const Table& table = hud.play.table();
    hud.canvas.text("Solved in " + formatDuration(table.seconds()), {barMargin + 10, bar.centre().y},
                    {.size = 30, .colour = hud.shell.theme().good, .bold = true});
    Rect rect = Rect::around({bar.max.x - 430, bar.centre().y}, {156, 44});
    for (const Tool& tool :
         {Tool{"New jigsaw", TableCommand::NewJigsaw, true}, Tool{"Play again", TableCommand::Restart},
          Tool{"Main menu", TableCommand::Leave}}) {
        hud.widgets.button(hud.canvas, rect, tool.label, [&play = hud.play, tool] { play.run(tool.command); },
                           {.primary = tool.on});
        rect = rect.moved({166, 0});
    }
}

void drawKeyList(const TableHud& hud, const Rect& room) {
    const KeyCaps& caps = hud.shell.keyCaps();
    const std::string panKeys =
        caps.label("w") + ' ' + caps.label("a") + ' ' + caps.label("s") + ' ' + caps.label("d");
    std::vector<std::pair<std::string_view, std::string_view>> lines{
        {"Arrows", "Move the pointer; Shift for long steps"},
        {panKeys, "Pan"},
        {"0–6", "Open a tray, or send pieces to it"}};
    for (const TableBinding& binding : tableBindings()) {
        if (!binding.shown.empty())
            lines.emplace_back(binding.shown, binding.meaning);
    }
    const double pitch = room.height() / static_cast<double>(lines.size());
    Vec2 pen = room.min + Vec2{0, pitch / 2};
    for (const auto& [key, meaning] : lines) {
        drawKeyCap(hud.canvas, hud.shell.theme(), key, pen);
        hud.canvas.text(meaning, pen + Vec2{86, 0}, {.size = 16, .colour = hud.shell.theme().dim});
        pen.y += pitch;
    }
}

} // namespace

Rect TableHud::viewportIn(const Rect& area) {
    return {area.min + Vec2{0, topBarHeight}, area.max - Vec2{0, bottomBarHeight}};
}

std::optional<int> TableHud::trayAt(const Rect& area, Vec2 point) {
    for (int tray = 0; tray < trayCount; ++tray) {
        if (trayTab(area, tray).grown(toolGap / 2).contains(point))
            return tray;
    }
    return std::nullopt;
}

void TableHud::drawBars() const {
    const Rect area = canvas.area();
    const Rect bottom{{area.min.x, viewportIn(area).max.y}, area.max};
    drawTopBar(*this);
    if (play.table().isSolved())
        drawVictory(*this, bottom);
    else
        drawBottomBar(*this, bottom);
}

void TableHud::drawMenu() const {
    using enum TableCommand;
    widgets.clear();
    const Rect panel = drawDialogue(canvas, shell.theme(), {860, 640}).grown(-32);
    canvas.text("Paused", panel.min + Vec2{0, 18}, {.size = 32, .colour = shell.theme().text, .bold = true});
    Rect row = Rect::at(panel.min + Vec2{0, 62}, {380, 48});
    const auto nextRow = [&] { return std::exchange(row, row.moved({0, 58})); };
    for (const Tool& tool :
         {Tool{"Continue", Menu, true}, Tool{"Reshuffle loose pieces", Reshuffle}, Tool{"Restart", Restart},
          Tool{"New jigsaw", NewJigsaw}, Tool{"Main menu", Leave}})
        widgets.button(canvas, nextRow(), tool.label, [&target = play, tool] { target.run(tool.command); },
                       {.primary = tool.on});
    row = row.moved({0, 20});
    for (const OptionRow& option :
         {OptionRow::of(&TableOptions::cloth), OptionRow::of(&TableOptions::centreGrab)}) {
        option.show(canvas, widgets, nextRow(), option.valueIn(shell.settings().current()),
                    [&settings = shell.settings(), setting = option.setting](const std::string& value) {
                        settings.change(*setting, value);
                    });
    }
    canvas.text("Every move is saved as you make it. Undo also takes back a reshuffle or a restart.",
                row.min + Vec2{0, 30},
                {.size = 16, .colour = shell.theme().dim, .width = row.width(), .lines = 3});
    drawKeyList(*this, {{panel.min.x + 430, panel.min.y}, panel.max});
}

} // namespace tumblegrid::jigsaw
