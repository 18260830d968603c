#include "apps/jigsaw/table/table_hud.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/table/table_peers.hpp"
#include "apps/ui/online/invitation_card.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/page.hpp"

#include <algorithm>
#include <functional>
#include <vector>

namespace tumblegrid::jigsaw {
namespace {

constexpr double toolGap = 4;
constexpr double toolGroupGap = 12;

/// A button that asks for `extra` more width than its label needs.
Widget widened(const Widget& inner, double extra) {
    if (!inner)
        return {};
    return {[inner, extra](Ui& ui, double room) { return inner.measure(ui, room) + Vec2{extra, 0}; },
            std::bind_front(&Widget::draw, inner)};
}

} // namespace

Widget TableHud::toolButton(const Tool& tool, ButtonSize size) {
    const auto press = [this, action = tool.press] {
        m_play.clock().noteInput(true);
        m_scene.finger().press();
        action();
    };
    const auto offerTip = [this, tip = tool.tip](Ui&, const Rect& rect) {
        if (rect.contains(m_scene.pointer()) && !m_scene.gestures().isPressed())
            setTip(tip, rect);
    };
    return button(tr(tool.label), press,
                  {.selected = tool.on, .enabled = tool.enabled, .focusable = false, .size = size})
        .over(offerTip);
}

Widget TableHud::fitButton(ButtonSize size) {
    return toolButton(
        {"Fit", [this] { m_scene.fit(); }, "Fit the pieces in the window; again, the frame (F)"}, size);
}

Widget TableHud::turnButton(ButtonSize size) {
    const Tool turn{"Turn", [this] { m_play.turnLast(); }, "Turn the piece last clicked (R, or right click)"};
    return m_scene.session().setup().rotate ? toolButton(turn, size) : Widget();
}

Widget TableHud::shakeButton(ButtonSize size) {
    const Tool shake{"Shake", [this] { m_play.shake(); }, "Shake the table (K)"};
    return m_scene.session().motion ? toolButton(shake, size) : Widget();
}

/// A small puzzle has only the few buttons that it needs, and they are larger.
Widget TableHud::barTools() {
    const Table& table = m_scene.table();
    const ButtonSize size = m_scene.isSmall() ? ButtonSize::Small : ButtonSize::Tiny;
    constexpr double extra = 8;
    const auto tool = [&](const Tool& each) { return widened(toolButton(each, size), extra); };
    const bool seesPicture = !m_scene.session().hidesPicture();
    const bool mayRestart = m_permissions.mayRearrange();

    const Widget picture =
        when(seesPicture, tool({"Picture", [this] { m_play.toggleReference(); },
                                "Show the picture over the table (V)", m_scene.showsReference()}));
    const Widget showHint = tool({"Hint", [this] { m_marks.toggleHint(m_scene.lastTouched()); },
                                  "Show where the piece last clicked goes (H)", m_marks.hint().has_value()});
    const Widget undo = tool({"Undo", [this] { m_play.undo(); },
                              m_permissions.hasGuests() ? "Take back the last move, whoever made it (Ctrl+Z)"
                                                        : "Take back your last move (Ctrl+Z)",
                              false, table.canUndo()});
    const Widget menu = tool({"Menu", [this] { m_dialogs.openMenu(); }, "Pause, sound and keys (Esc)"});
    if (m_scene.isSmall()) {
        const Widget restart =
            tool({"Restart", [this] { m_dialogs.askToRestart(); },
                  mayRestart ? "Start again. It asks first" : "Only the host can", false, mayRestart});
        const Widget fit = when(m_scene.camera().shown() != Rect{}, fitButton(size));
        return row(
            {when(!m_scene.places().hasRail(), row({fit, shakeButton(size), turnButton(size)}, toolGap)),
             row({picture, showHint, undo}, toolGap), row({restart, menu}, toolGap)},
            toolGroupGap);
    }
    const bool edgesOnly = table.filter().edgesOnly;
    const Widget edges =
        tool({"Edges", [this] { m_play.toggleEdges(); }, "Show only edge pieces (E)", edgesOnly});
    const Widget arrange =
        tool({table.selectionTray() != 0 || m_scene.isSpread() ? "Arrange tray"
              : !table.selection().empty()                     ? "Arrange selection"
              : edgesOnly                                      ? "Arrange edges"
                                                               : "Arrange all",
              [this] { m_dialogs.openArrange(); }, "In rows, by colour or by shape (T, C, O)"});
    const Widget like = tool({"More like this", [this] { m_play.moreLikeThis(false); },
                              "Gather the pieces that are nearest in colour to the one last clicked (N)"});
    const Widget redo =
        tool({"Redo", [this] { m_play.redo(); }, "Make the move again (Ctrl+Y)", false, table.canRedo()});
    return row({row({edges, arrange.minWidth(140), like}, toolGap), row({picture, showHint}, toolGap),
                row({undo, redo}, toolGap), menu},
               toolGroupGap);
}

Widget TableHud::solvedButtons() {
    constexpr ButtonSize size = ButtonSize::Small;
    return row(
        {button(tr("New jigsaw"), [this] { m_dialogs.leaveForNext(); }, {.primary = true, .size = size}),
         button(tr("Play again"), [this] { m_dialogs.askToRestart(); },
                {.enabled = m_permissions.mayRearrange(), .size = size}),
         button(tr("Main menu"), [this] { m_dialogs.leaveForMenu(); }, {.size = size})},
        toolGap);
}

Widget TableHud::status(bool withClock) const {
    const Table& table = m_scene.table();
    const std::string time = formatDuration(table.seconds());
    if (table.isSolved())
        return text(tr("Solved in {}", time), style::subheading.in(&Theme::good));
    const std::string joined = tr("{} / {}", formatCount(table.joins()), formatCount(table.cut().count()));
    // The time has room to spare, so that the count does not move with each second.
    return row(
        {text(joined, style::detail.strong().in(&Theme::text)),
         when(withClock, text(time, style::detail.right()).minWidth(table.seconds() < 3600 ? 50 : 70))});
}

Widget TableHud::railTools() {
    constexpr ButtonSize size = ButtonSize::Tiny;
    ViewState& state = m_scene.viewState();
    const bool byFinger = m_scene.finger().isFinger();
    const Widget pan =
        toolButton({"Pan", [&state] { state.clothPans = !state.clothPans; },
                    "A drag on the cloth moves the table, and does not select", state.clothPans});
    const Widget zoom = evenRow({toolButton({"−", [this] { m_scene.zoom(-1); }, "Zoom out (−)"}),
                                 toolButton({"+", [this] { m_scene.zoom(1); }, "Zoom in (+)"})},
                                toolGap);
    // The tools that come and go are at the top, so that the others stay where they are.
    Widgets tools{when(byFinger, pan),
                  when(byFinger, zoom),
                  shakeButton(size),
                  turnButton(size),
                  toolButton({"Highlight", [&state] { state.highlight = !state.highlight; },
                              "Make loose pieces glow (L)", state.highlight}),
                  fitButton(size)};
    for (Widget& tool : tools)
        tool = tool.minHeight(34);
    return column(tools, toolGap).bottom().padded(6);
}

Widget TableHud::roster(const NetSession& netSession) {
    const Tool together{netSession.link().hosts() ? "Invite" : "Together",
                        [this] { m_dialogs.openTogether(); }};
    Widgets players{toolButton(together).minWidth(96)};
    for (const auto& [seat, participant] : netSession.client().others()) {
        players.push_back(nameTag(seat, participant.name));
        if (const int ping = netSession.pingMilliseconds(seat).value_or(0);
            ping >= net::Link::gapMilliseconds)
            players.push_back(panel(pingLabel(ping).padded(6, 2)).centredY());
    }
    return row(players, 6).padded(8, 4);
}

void TableHud::drawBars(Ui& ui, bool withButtons) {
    const JigsawSession& session = m_scene.session();
    const Table& table = m_scene.table();
    const TablePlaces& places = m_scene.places();
    m_tip = {};
    const Widget line = row({text(session.title(), style::lead.strong()).grow(),
                             status(ui.shell.settings().current().as<TableOptions>().clock),
                             when(withButtons, table.isSolved() ? solvedButtons() : barTools())},
                            16);
    const Widget progress = progressBar(1.0 * table.joins() / table.cut().count(), &Theme::good, 3);
    ui.show(column({line.padded({12, 4}, {6, 0}).grow(), progress}, 3), places.bar);
    if (places.hasRail())
        ui.show(railTools(), places.rail);
    if (const NetSession* netSession = session.netSession();
        netSession != nullptr && withButtons && !m_scene.isSpread()) {
        ui.canvas.clip(places.roster);
        ui.show(roster(*netSession), places.roster);
        ui.canvas.clip({});
    }
    if (places.foot.height() > 0)
        ui.show(text(tr("Moves are not being saved. {}", session.storageProblem()),
                     style::note.in(&Theme::bad).centred())
                    .padded(12, 0),
                places.foot);
}

void TableHud::drawKeys(Ui& ui) const {
    const Rect& room = m_scene.places().viewport;
    const Rect foot{{room.min.x, room.max.y - 32}, room.max};
    if (m_scene.table().isSolved() || m_scene.pointer().y >= foot.min.y - 40)
        return;
    std::vector<KeyHint> hints{
        {{"Arrows"}, "Move", {"pad-left", "pad-right"}},
        {{"Space"}, m_scene.table().held().empty() ? "Pick up" : "Put down", {"pad-a"}},
        {{"Tab"}, "Next piece", {"pad-y"}}};
    if (m_scene.session().setup().rotate)
        hints.push_back({{"R"}, "Turn", {"pad-x"}});
    if (m_scene.places().hasRail()) {
        hints.push_back({{"Q"}, "To the tray", {"pad-lt"}});
        hints.push_back({{"I"}, "Visit it", {"pad-rt"}});
    }
    hints.push_back({{"Esc"}, "Menu", {"pad-start"}});
    ui.canvas.fill(foot, ui.theme.background.faded(0.85));
    ui.show(keyHints(hintsFor(ui.shell.keyCaps(), hints)), foot);
}

/// The tooltip goes under the bar, or to the left of the rail.
void TableHud::drawTip(Ui& ui) const {
    if (m_tip.empty())
        return;
    const TablePlaces& places = m_scene.places();
    const Widget words = text(tr(m_tip), style::note.in(&Theme::text)).padded(10, 5);
    const Vec2 size = words.measure(ui, places.area.width());
    const Vec2 centre =
        places.bar.contains(m_tipped.centre())
            ? Vec2{std::min(m_tipped.centre().x, places.area.max.x - size.x / 2 - 6), places.bar.max.y + 20}
            : Vec2{places.rail.min.x - size.x / 2 - 6, m_tipped.centre().y};
    const Rect box = Rect::around(centre, size);
    ui.canvas.fill(box, ui.theme.panel, 6);
    ui.canvas.outline(box, ui.theme.line, 1, 6);
    ui.show(words, box);
}

} // namespace tumblegrid::jigsaw
