#include "apps/jigsaw/table/tray_drawing.hpp"

#include "apps/jigsaw/table/picture_texture.hpp"
#include "apps/jigsaw/view/group_painter.hpp"
#include "apps/ui/widgets/formatting.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

std::string piecesText(int count) {
    return count == 0 ? tr("empty") : trn("{1} piece", "{1} pieces", count, formatCount(count));
}

/// Single pieces all get one scale, and a larger group is shrunk to fit.
Picture paintGroup(const JigsawSession& session, PieceId group, int pixels) {
    const Layout& layout = session.table().layout();
    const Rect bounds = layout.bounds(layout.groupOf(group));
    // The box of a slanting piece is larger, and must not give its turn away.
    const Vec2 size = (layout.isSingle(group) ? layout.cut().shape(group).bounds : bounds).size();
    const double scale = (pixels - 7) / std::max({1.5 * layout.cut().pieceRadius(), size.x, size.y});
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

bool TrayDrawing::takesHand() const {
    const TablePlaces& places = m_scene.places();
    return !m_scene.table().held().empty() && places.hasRail() &&
           (m_scene.pointedTray() || m_scene.gestures().hand().x > places.viewport.max.x);
}

void TrayDrawing::draw(Ui& ui, Rgba cloth) {
    if (const int width = m_scene.session().picture().sharpest().width;
        std::exchange(m_pictureWidth, width) != width)
        m_thumbnails.clear();
    std::erase_if(m_thumbnails, [](const auto& entry) { return !entry.second.used; });
    for (auto& [group, thumbnail] : m_thumbnails)
        thumbnail.used = false;
    for (int tray = 1; tray <= m_scene.places().tabs; ++tray)
        drawTab(ui, tray);
    if (m_scene.isSpread())
        ui.canvas.fill(m_scene.places().panels, ui.theme.background);
    else if (m_scene.trays().current() != 0)
        drawDivider(ui);
    for (const int tray : m_scene.trays().opened())
        drawTray(ui, tray, cloth);
    if (takesHand())
        drawHand(ui);
}

void TrayDrawing::drawDivider(Ui& ui) {
    const Rect strip = m_scene.places().divider();
    const bool pointed = strip.contains(m_scene.pointer()) && !m_scene.gestures().isPressed();
    ui.canvas.fill(Rect::around({strip.min.x + 3, strip.centre().y}, {4, 56}),
                   pointed ? ui.theme.accent : ui.theme.dim, 2);
}

void TrayDrawing::drawTab(Ui& ui, int tray) {
    const Theme& theme = ui.theme;
    const Rect tab = m_scene.places().tab(tray);
    const bool open = m_scene.trays().isOpen(tray);
    const bool pointed = m_scene.places().tabAt(m_scene.pointer()) == tray;
    const int count = m_scene.trays().piecesIn(tray);
    if (tray > m_scene.traysInUse()) {
        ui.canvas.outline(tab, pointed ? theme.text : theme.line, 2, 8);
        ui.show(text("+", style::heading.centred().in(&Theme::dim)), tab);
        if (pointed && !m_scene.gestures().isPressed())
            m_hud.setTip("Add a tray", tab);
        return;
    }
    ui.canvas.fill(tab, open ? theme.accent.mixed(theme.raised, 0.2) : theme.raised, 8);
    if (pointed)
        ui.canvas.outline(tab, theme.text, 2, 8);
    const Rgba faint = open ? theme.onAccent : theme.dim;
    const Widget name = text(m_scene.viewState().labelOf(tray),
                             style::note.strong().centred().in(count > 0 && !open ? theme.text : faint));
    const Widget amount =
        text(count < 1000 ? piecesText(count) : formatCount(count), style::small.centred().in(faint));
    ui.show(column({name.padded(4, 0), amount}, 4).centredY(), tab);
    if (pointed && !open && !m_scene.gestures().isPressed())
        m_hud.setTip(m_scene.table().selection().empty()
                         ? "Open this tray. Drop pieces here, or point at one and press its digit"
                         : "Send the selection here",
                     tab);
}

void TrayDrawing::drawTray(Ui& ui, int tray, Rgba cloth) {
    Canvas& canvas = ui.canvas;
    const TrayPanels::Panel parts = m_scene.trays().panelOf(tray);
    const bool empty = m_scene.trays().groupsIn(tray).empty();
    canvas.fill(parts.whole(), ui.theme.panel, 10);
    canvas.fill(parts.body.including(parts.gutter), cloth);
    drawHead(ui, tray, parts.head);
    canvas.clip(parts.body);
    drawCells(canvas, tray);
    if (const std::optional<Rect> band = m_scene.trays().bandIn(tray, m_scene.pointer()))
        drawBand(canvas, *band);
    canvas.clip({});
    if (empty) {
        const bool pale = cloth.g > 0.6;
        ui.show(text(tr("Drop pieces here, double-click one, or point at one and press {}.", tray),
                     style::detail.in((pale ? black : white).faded(0.75)).centred().wrapped(3))
                    .padded(29, 0),
                parts.body.including(parts.gutter));
    }
    if (const std::optional<Rect> thumb = m_scene.trays().thumbOf(tray)) {
        canvas.fill(parts.gutter, ui.theme.panel.faded(0.6));
        canvas.fill(thumb->grown(-4),
                    parts.gutter.contains(m_scene.pointer()) ? ui.theme.accent : ui.theme.dim, 5);
    }
    ui.show(footTools(tray).padded(5), parts.foot);
    if (!m_scene.table().held().empty() && m_scene.pointedTray() == tray)
        canvas.outline(parts.whole(), ui.theme.accent, 2, 10);
}

Widget TrayDrawing::footTools(int tray) {
    const Table& table = m_scene.table();
    const auto tool = [&](const std::string& label, Callback press, bool on = false) {
        return button(label, std::move(press),
                      {.selected = on,
                       .enabled = !m_scene.trays().groupsIn(tray).empty(),
                       .focusable = false,
                       .size = ButtonSize::Tiny});
    };
    return row({tool("−", [this] { m_scene.zoomTrays(-1); }).minWidth(32),
                tool("+", [this] { m_scene.zoomTrays(1); }).minWidth(32),
                tool(
                    tr("Select"), [this] { m_scene.selectsInTrays = !m_scene.selectsInTrays; },
                    m_scene.selectsInTrays)
                    .grow(1, 120),
                tool(table.selectionTray() == tray ? tr("To the table") : tr("Tip out"),
                     [this, tray] { m_play.emptyTray(tray); })
                    .grow(1.4, 160)},
               4);
}

void TrayDrawing::drawHead(Ui& ui, int tray, const Rect& head) {
    bool pointed = false;
    const Control renaming{
        .label = tr("Rename"), .press = [this, tray] { m_dialogs.askTrayName(tray); }, .focusable = false};
    const Table& table = m_scene.table();
    const std::string amount = table.selectionTray() == tray
                                   ? tr("{} selected", formatCount(std::ssize(table.selection())))
                                   : piecesText(m_scene.trays().piecesIn(tray));
    const Widget spread =
        button(tr("Spread"), [this, tray] { m_scene.spread(m_scene.isSpread() ? 0 : tray); },
               {.selected = m_scene.isSpread(), .focusable = false, .size = ButtonSize::Tiny});
    const Widget name = deferred([&](const Rect&) {
        return row({text(m_scene.viewState().labelOf(tray), style::body.strong()).grow(),
                    pointed ? text(renaming.label, style::small.in(&Theme::accent))
                            : text(amount, style::small)})
            .padded({12, 0}, {});
    });
    ui.show(row({layers({hotspot(renaming).whenHighlighted([&] { pointed = true; }), name}).grow(),
                 spread.padded({8, 4}, {0, 4}),
                 crossButton(tr("Close the tray"), [this, tray] { m_scene.toggleTray(tray); })},
                0),
            head);
}

void TrayDrawing::drawCells(Canvas& canvas, int tray) {
    const Table& table = m_scene.table();
    const std::optional<PieceId> pointed =
        table.held().empty() ? m_scene.trays().groupAt(m_scene.pointer()) : std::nullopt;
    const std::optional<PieceId> hinted = m_marks.hint();
    for (const auto& [group, cell] : m_scene.trays().cellsOf(tray)) {
        if (group == pointed)
            canvas.fill(cell.grown(-1), white.faded(0.14), 8);
        if (table.selection().contains(group)) {
            canvas.fill(cell.grown(-2), canvas.theme().accent.faded(0.35), 8);
            canvas.outline(cell.grown(-2), canvas.theme().accent, 2, 8);
        }
        if (hinted && table.layout().state(*hinted).group == group) {
            canvas.outline(cell, black, 5, 9);
            canvas.outline(cell.grown(-1), hintGold, 3, 8);
        }
        drawGroup(canvas, group, cell, table.isHeld(group) ? white.faded(0.25) : white);
    }
}

void TrayDrawing::drawHand(Ui& ui) {
    constexpr double side = 84;
    const Table& table = m_scene.table();
    Vec2 centre = m_scene.pointedTray() ? m_scene.pointer() : m_scene.gestures().hand();
    centre.x = std::min(centre.x, m_scene.places().rail.min.x - side / 2);
    const std::optional<PieceId> lifted = m_scene.gestures().lastLifted();
    const PieceId group =
        table.layout().state(lifted && table.isHeld(*lifted) ? *lifted : table.held().front()).group;
    drawGroup(ui.canvas, group, Rect::around(centre, {side, side}));
    if (table.held().size() > 1) {
        const Rect badge = Rect::around(centre + Vec2{0, side / 2}, {56, 22});
        ui.canvas.fill(badge, ui.theme.accent, 11);
        ui.show(
            text(formatCount(std::ssize(table.held())), style::small.strong().centred().in(&Theme::onAccent)),
            badge);
    }
}

void TrayDrawing::drawGroup(Canvas& canvas, PieceId group, const Rect& cell, Rgba tint) {
    const Layout& layout = m_scene.table().layout();
    const int pixels = std::max(static_cast<int>(std::lround(cell.width() * canvas.scale())), 12);
    const PiecePose& pose = layout.state(group).at;
    const std::size_t members = layout.groupOf(group).size();
    auto found = m_thumbnails.find(group);
    if (found == m_thumbnails.end() || found->second.pose != pose || found->second.members != members ||
        found->second.pixels != pixels) {
        Thumbnail fresh{textureOf(paintGroup(m_scene.session(), group, pixels)), pose, members, pixels};
        found = m_thumbnails.insert_or_assign(group, std::move(fresh)).first;
    }
    found->second.used = true;
    canvas.image(found->second.texture,
                 Rect::at(canvas.snapped(cell.min), Vec2{1, 1} * (pixels / canvas.scale())), 0, tint);
}

} // namespace tumblegrid::jigsaw
