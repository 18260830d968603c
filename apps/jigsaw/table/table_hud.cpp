#include "apps/jigsaw/table/table_hud.hpp"

#include "apps/ui/widgets/page_parts.hpp"

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {
namespace {

constexpr double toolHeight = 30;
constexpr double toolGap = 4;

using ToolGroups = std::vector<std::vector<TableTool>>;

const TableTool turnTool{"Turn", TableCommand::TurnLast, "Turn the piece last clicked (R, or right click)"};
const TableTool shakeTool{"Shake", TableCommand::Shake, "Shake the table (K)"};
const TableTool fitTool{"Fit", TableCommand::Fit, "Fit the pieces in the window; again, the frame (F)"};

bool isSmall(const TablePlay& play) {
    return play.table().cut().count() <= fewPieces;
}

ToolGroups toolsOnTheBar(const TablePlay& play) {
    using enum TableCommand;
    const Table& table = play.table();
    if (table.isSolved())
        return {{{"New jigsaw", NewJigsaw},
                 {"Play again", AskRestart, "", false, !play.isGuest()},
                 {"Main menu", Leave}}};
    std::vector<TableTool> aids{
        {"Hint", HintLast, "Show where the piece last clicked goes (H)", play.aids().hint.has_value()}};
    if (!play.session().hidesPicture()) {
        aids.insert(aids.begin(), {"Picture", Preview, "Show the picture in a window of its own (V)",
                                   play.showsReference()});
        if (!isSmall(play))
            aids.insert(aids.begin(),
                        {"Ghost", GhostPicture, "The picture in the frame: faint, clear or none (G)"});
    }
    const TableTool undo{"Undo", Undo,
                         play.hasGuests() ? "Take back the last move, whoever made it (Ctrl+Z)"
                                          : "Take back your last move (Ctrl+Z)",
                         false, table.canUndo()};
    const std::vector<TableTool> last{{"Restart", AskRestart,
                                       play.isGuest() ? "Only the host can" : "Start again. It asks first",
                                       false, !play.isGuest()},
                                      {"Menu", Menu, "Pause, settings and all keys (Esc)"}};
    if (!isSmall(play)) {
        return {{{"Edges", Edges, "Show only edge pieces (E)", table.filter().edgesOnly},
                 {"Tidy", Tidy, "Lay the selection, or all, in rows (T)"},
                 {"Colour", SortByColour, "Sort the selection, or all, by colour (C)"},
                 {"Shape", SortByShape, "Sort the selection, or all, by shape (O)"}},
                aids,
                {undo, {"Redo", Redo, "Ctrl+Y", false, table.canRedo()}},
                last};
    }
    aids.push_back(undo);
    std::vector<TableTool> needed;
    if (!play.places().hasRail()) {
        if (play.camera.shown() != Rect{})
            needed.push_back(fitTool);
        if (play.session().motion)
            needed.push_back(shakeTool);
        if (play.session().setup().rotate)
            needed.push_back(turnTool);
    }
    return {needed, aids, last};
}

/// Returns the left edge of the tools.
double drawBarTools(const TableHud& hud) {
    const Rect& bar = hud.play.places().bar;
    const bool solved = hud.play.table().isSolved();
    const double padding = isSmall(hud.play) || solved ? 32 : bar.width() < 1200 ? 14 : 22;
    std::vector<std::pair<TableTool, Rect>> placed;
    double right = bar.max.x - 6;
    const ToolGroups groups = toolsOnTheBar(hud.play);
    for (const std::vector<TableTool>& group : std::views::reverse(groups)) {
        for (const TableTool& tool : std::views::reverse(group)) {
            const double width = hud.canvas.measure(tool.label, {.size = 15, .bold = true}).x + padding;
            placed.emplace_back(tool, Rect::at({right - width, bar.min.y + 4}, {width, toolHeight}));
            right -= width + toolGap;
        }
        right -= 2 * toolGap;
    }
    for (const auto& [tool, rect] : std::views::reverse(placed)) {
        if (solved)
            hud.button(rect, tool.label, [&play = hud.play, command = tool.command] { play.run(command); },
                       {.primary = tool.command == TableCommand::NewJigsaw,
                        .enabled = tool.enabled,
                        .textSize = 15});
        else
            hud.tool(rect, tool);
    }
    return right;
}

void drawTopBar(const TableHud& hud) {
    Canvas& canvas = hud.canvas;
    const Theme& theme = hud.shell.theme();
    const Table& table = hud.play.table();
    const Rect& bar = hud.play.places().bar;
    const double y = bar.centre().y - 1;
    double right = drawBarTools(hud) - 4;
    const int joins = table.joins();
    if (table.isSolved()) {
        right -= canvas
                     .text("Solved in " + formatDuration(table.seconds()), {right, y},
                           {.size = 22, .colour = theme.good, .bold = true, .align = Align::Right})
                     .x;
    } else {
        const TextStyle style{.size = 16, .colour = theme.dim, .align = Align::Right};
        canvas.text(formatDuration(table.seconds()), {right, y}, style);
        right -= table.seconds() < 3600 ? 58 : 78;
        right -= canvas
                     .text(formatCount(joins) + " / " + formatCount(table.cut().count()), {right, y},
                           {.size = 16, .colour = theme.text, .bold = true, .align = Align::Right})
                     .x;
    }
    canvas.text(hud.play.session().title(), {bar.min.x + 12, y},
                {.size = 19, .colour = theme.text, .bold = true, .width = std::max(right - 28, 1.0)});
    const Rect track{{bar.min.x, bar.max.y - 3}, bar.max};
    canvas.fill(track, theme.line);
    canvas.fill(Rect::at(track.min, {track.width() * joins / table.cut().count(), track.height()}),
                theme.good);
}

void drawRailTools(const TableHud& hud) {
    using enum TableCommand;
    constexpr double height = 34;
    const TablePlay& play = hud.play;
    const Rect room = play.places().rail.grown(-6);
    const Rect zoomOut = Rect::at({room.min.x, room.max.y - height}, {(room.width() - toolGap) / 2, height});
    hud.tool(zoomOut, {"−", ZoomOut, "Zoom out (−)"});
    hud.tool(zoomOut.moved({zoomOut.width() + toolGap, 0}), {"+", ZoomIn, "Zoom in (+)"});
    std::vector<TableTool> tools{
        fitTool,
        {"Pan", ClothPans, "A drag on the cloth moves the table, and does not select",
         play.viewState.clothPans},
        {"Highlight", Highlight, "Make loose pieces glow (L)", play.viewState.highlight}};
    if (play.session().setup().rotate)
        tools.push_back(turnTool);
    if (play.session().motion)
        tools.push_back(shakeTool);
    Rect rect = Rect::at(zoomOut.min, {room.width(), height});
    for (const TableTool& tool : tools) {
        rect = rect.moved({0, -height - toolGap});
        hud.tool(rect, tool);
    }
}

std::vector<KeyHint> hintsNow(const TableHud& hud) {
    const bool holds = !hud.play.table().held().empty();
    std::vector<KeyHint> hints{{{"Arrows"}, "Move", {"pad-left", "pad-right"}},
                               {{"Space"}, holds ? "Put down" : "Pick up", {"pad-a"}},
                               {{"Tab"}, "Next piece", {"pad-y"}}};
    if (hud.play.session().setup().rotate)
        hints.push_back({{"R"}, "Turn", {"pad-x"}});
    if (hud.play.places().hasRail()) {
        hints.push_back({{"Q"}, "To the tray", {"pad-lt"}});
        hints.push_back({{"I"}, "Visit it", {"pad-rt"}});
    }
    hints.push_back({{"Esc"}, "Menu", {"pad-start"}});
    return hintsFor(hud.shell.keyCaps(), hints);
}

} // namespace

void TableHud::button(const Rect& rect, std::string_view label, Callback press,
                      ControlSet::ButtonStyle style) const {
    controls.button(canvas, rect, label, std::move(press), style);
}

void TableHud::tool(const Rect& rect, const TableTool& tool) const {
    button(rect, tool.label, [&target = play, command = tool.command] { target.run(command); },
           {.selected = tool.on, .enabled = tool.enabled, .focusable = false, .textSize = 15});
    if (rect.contains(play.pointer) && !play.gestures.isPressed()) {
        tip = tool.tip;
        tipped = rect;
    }
}

void TableHud::drawTip() const {
    if (tip.empty())
        return;
    const TextStyle style{.size = 15, .colour = shell.theme().text, .align = Align::Centre};
    const Vec2 size{canvas.measure(tip, style).x + 20, 28};
    const TablePlaces& places = play.places();
    const Vec2 centre =
        places.bar.contains(tipped.centre())
            ? Vec2{std::min(tipped.centre().x, places.area.max.x - size.x / 2 - 6), places.bar.max.y + 20}
            : Vec2{places.rail.min.x - size.x / 2 - 6, tipped.centre().y};
    canvas.fill(Rect::around(centre, size), shell.theme().panel, 6);
    canvas.outline(Rect::around(centre, size), shell.theme().line, 1, 6);
    canvas.text(tip, centre, style);
}

void TableHud::drawBars() const {
    drawTopBar(*this);
    if (play.places().hasRail())
        drawRailTools(*this);
    if (const Rect& foot = play.places().foot; foot.height() > 0)
        canvas.text(
            "Moves are not being saved. " + play.session().storageProblem(), foot.centre(),
            {.size = 15, .colour = shell.theme().bad, .align = Align::Centre, .width = foot.width() - 24});
}

void TableHud::drawFoot() const {
    const Rect& room = play.places().viewport;
    const Rect foot{{room.min.x, room.max.y - 32}, room.max};
    if ((byKeyboard || shell.keyCaps().padInUse) && !play.table().isSolved() &&
        play.pointer.y < foot.min.y - 40) {
        canvas.fill(foot, shell.theme().background.faded(0.85));
        drawKeyHints(canvas, shell.theme(), foot, hintsNow(*this));
    }
}

} // namespace tumblegrid::jigsaw
