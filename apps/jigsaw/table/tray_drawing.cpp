#include "apps/jigsaw/table/tray_drawing.hpp"

#include "apps/jigsaw/view/group_painter.hpp"
#include "apps/ui/widgets/page_parts.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

std::string piecesText(int count) {
    return count == 0 ? "empty" : count == 1 ? "1 piece" : formatCount(count) + " pieces";
}

/// Single pieces all get one scale, and a larger group is shrunk to fit.
Picture paintGroup(const JigsawSession& session, PieceId group, int pixels) {
    const Layout& layout = session.table().layout();
    const Rect bounds = layout.bounds(layout.groupOf(group));
    const double scale =
        (pixels - 7) / std::max({1.5 * layout.cut().pieceRadius(), bounds.width(), bounds.height()});
    const Vec2 corner = wholePixels(bounds.centre() * scale - Vec2{pixels / 2.0, pixels / 2.0});
    const auto left = static_cast<int>(corner.x);
    const auto top = static_cast<int>(corner.y);
    Picture picture = Picture::filled(pixels, pixels);
    GroupPainter(layout, session.picture(), scale, {left, top, left + pixels, top + pixels}, picture)
        .paint(layout.groupOf(group),
               {.bevel = static_cast<float>(std::min(layout.cut().pieceSide() * scale / 45, 1.0)),
                .halo = {.blur = 1, .offset = 1, .gain = 0.5F}});
    return picture;
}

} // namespace

bool TrayDrawing::takesHand(const TablePlay& play) {
    const double edge = play.places().viewport.max.x;
    return !play.table().held().empty() && play.places().hasRail() &&
           (play.trayAt(play.pointer) || play.gestures.pointer().x / play.pixelsPerUnit() > edge);
}

void TrayDrawing::draw(const TableHud& hud, Rgba cloth) {
    std::erase_if(m_thumbnails, [](const auto& entry) { return !entry.second.used; });
    for (auto& [group, thumbnail] : m_thumbnails)
        thumbnail.used = false;
    for (int tray = 1; tray < trayCount && hud.play.places().hasRail(); ++tray)
        drawTab(hud, tray);
    for (const int tray : hud.play.trays.opened())
        drawTrayPanel(hud, tray, cloth);
    if (takesHand(hud.play))
        drawHand(hud);
}

void TrayDrawing::drawTab(const TableHud& hud, int tray) {
    const Theme& theme = hud.shell.theme();
    const TablePlay& play = hud.play;
    const Rect tab = play.places().tab(tray);
    const bool open = play.trays.isOpen(tray);
    const bool pointed = play.places().tabAt(play.pointer) == tray;
    const int count = play.trays.piecesIn(tray);
    hud.canvas.fill(tab, open ? theme.accent.mixed(theme.raised, 0.2) : theme.raised, 8);
    if (pointed)
        hud.canvas.outline(tab, theme.text, 2, 8);
    hud.canvas.text(play.viewState.nameOf(tray), tab.centre() - Vec2{0, 10},
                    {.size = 15,
                     .colour = open        ? theme.onAccent
                               : count > 0 ? theme.text
                                           : theme.dim,
                     .bold = true,
                     .align = Align::Centre,
                     .width = tab.width() - 8});
    hud.canvas.text(count < 1000 ? piecesText(count) : formatCount(count), tab.centre() + Vec2{0, 11},
                    {.size = 14, .colour = open ? theme.onAccent : theme.dim, .align = Align::Centre});
    if (pointed && !open && !play.gestures.isPressed()) {
        hud.tip = play.table().selection().empty()
                      ? "Open this tray. Drop pieces here, or point at one and press its digit"
                      : "Send the selection here";
        hud.tipped = tab;
    }
}

void TrayDrawing::drawTrayPanel(const TableHud& hud, int tray, Rgba cloth) {
    Canvas& canvas = hud.canvas;
    const Theme& theme = hud.shell.theme();
    TablePlay& play = hud.play;
    const Table& table = play.table();
    const TrayPanels::Panel panel = play.trays.panelOf(tray);
    const int count = play.trays.piecesIn(tray);
    canvas.fill(panel.whole(), theme.panel, 10);
    canvas.fill(panel.body.including(panel.gutter), cloth);

    const Rect name{panel.head.min, panel.head.max - Vec2{40, 0}};
    const bool naming = hud.controls.add(
        {.rect = name, .press = [&play, tray] { play.askTrayName(tray); }, .focusable = false});
    const Vec2 note =
        canvas.text(naming ? "Rename" : piecesText(count), {name.max.x, name.centre().y},
                    {.size = 14, .colour = naming ? theme.accent : theme.dim, .align = Align::Right});
    canvas.text(play.viewState.nameOf(tray), {name.min.x + 12, name.centre().y},
                {.size = 17, .colour = theme.text, .bold = true, .width = name.width() - note.x - 20});
    hud.controls.cross(canvas, {panel.head.max.x - 20, name.centre().y},
                       [&play, tray] { play.toggleTray(tray); });

    const std::optional<PieceId> pointed =
        table.held().empty() ? play.trays.groupAt(play.pointer) : std::nullopt;
    const std::optional<PieceId> hint = play.aids().hint;
    canvas.clip(panel.body);
    for (const auto& [group, cell] : play.trays.cellsOf(tray)) {
        if (group == pointed)
            canvas.fill(cell.grown(-1), white.faded(0.14), 8);
        if (hint && table.layout().state(*hint).group == group) {
            canvas.outline(cell, black, 5, 9);
            canvas.outline(cell.grown(-1), Rgba::hex(0xFFD640), 3, 8);
        }
        drawGroup(hud, group, cell, table.isHeld(group) ? white.faded(0.25) : white);
    }
    canvas.clip({});
    if (count == 0) {
        const bool pale = cloth.g > 0.6;
        canvas.text("Drop pieces here, double-click one, or point at one and press " + std::to_string(tray) +
                        ".",
                    panel.body.centre() + Vec2{panel.gutter.width() / 2, -24},
                    {.size = 16,
                     .colour = (pale ? black : white).faded(0.75),
                     .align = Align::Centre,
                     .width = panel.body.width() - 40,
                     .lines = 3});
    }
    if (const std::optional<Rect> thumb = play.trays.thumbOf(tray)) {
        canvas.fill(panel.gutter, theme.panel.faded(0.6));
        canvas.fill(thumb->grown(-4), panel.gutter.contains(play.pointer) ? theme.accent : theme.dim, 5);
    }

    Rect rect =
        Rect::at(panel.foot.min + Vec2{5, 5}, {(panel.foot.width() - 18) / 3, panel.foot.height() - 10});
    const auto button = [&](std::string_view label, Callback press) {
        hud.button(std::exchange(rect, rect.moved({rect.width() + 4, 0})), label, std::move(press),
                   {.enabled = count > 0, .focusable = false, .textSize = 14});
    };
    button("By colour", [&play, tray] { play.sortTray(tray, TableCommand::SortByColour); });
    button("By shape", [&play, tray] { play.sortTray(tray, TableCommand::SortByShape); });
    button("Tip out", [&play, tray] { play.emptyTray(tray); });
    if (!table.held().empty() && play.trayAt(play.pointer) == tray)
        canvas.outline(panel.whole(), theme.accent, 2, 10);
}

void TrayDrawing::drawHand(const TableHud& hud) {
    constexpr double side = 84;
    const TablePlay& play = hud.play;
    const Table& table = play.table();
    Vec2 centre = play.trayAt(play.pointer) ? play.pointer : play.gestures.pointer() / play.pixelsPerUnit();
    centre.x = std::min(centre.x, play.places().rail.min.x - side / 2);
    const std::optional<PieceId> lifted = play.gestures.lastLifted();
    const PieceId group =
        table.layout().state(lifted && table.isHeld(*lifted) ? *lifted : table.held().front()).group;
    drawGroup(hud, group, Rect::around(centre, {side, side}));
    if (table.held().size() > 1) {
        const Rect badge = Rect::around(centre + Vec2{0, side / 2}, {56, 22});
        hud.canvas.fill(badge, hud.shell.theme().accent, 11);
        hud.canvas.text(
            formatCount(std::ssize(table.held())), badge.centre(),
            {.size = 14, .colour = hud.shell.theme().onAccent, .bold = true, .align = Align::Centre});
    }
}

void TrayDrawing::drawGroup(const TableHud& hud, PieceId group, const Rect& cell, Rgba tint) {
    const Layout& layout = hud.play.table().layout();
    const double scale = hud.canvas.scale();
    const int pixels = std::max(static_cast<int>(std::lround(cell.width() * scale)), 12);
    const QuarterPose& pose = layout.state(group).at;
    const std::size_t members = layout.groupOf(group).size();
    auto found = m_thumbnails.find(group);
    if (found == m_thumbnails.end() || found->second.pose != pose || found->second.members != members ||
        found->second.pixels != pixels) {
        found =
            m_thumbnails.insert_or_assign(group, Thumbnail{{pixels, pixels}, pose, members, pixels}).first;
        found->second.texture.update(paintGroup(hud.play.session(), group, pixels).pixels.data(), pixels,
                                     pixels);
    }
    found->second.used = true;
    hud.canvas.image(found->second.texture,
                     Rect::at(hud.canvas.snapped(cell.min), Vec2{1, 1} * (pixels / scale)), 0, tint);
}

} // namespace tumblegrid::jigsaw
