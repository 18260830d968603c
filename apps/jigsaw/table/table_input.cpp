#include "apps/jigsaw/table/table_input.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"

#include <algorithm>
#include <utility>
#include <variant>
#include <vector>

namespace tumblegrid::jigsaw {
namespace {

/// A right click that is to turn a piece may slip this far, in the canvas's units, before it pans instead.
constexpr double turnSlop = 16;
constexpr double panEachNotch = 48;

/// Returns the tray for the digit that the key types, or else for the digit that a US keyboard has in its
/// place.
std::optional<int> trayOfKey(const ui::KeyDown& down) {
    for (const Key key : {down.key, down.place}) {
        for (const Key zero : {Key("0"), Key("num-0")}) {
            if (const int digit = key.index() - zero.index(); digit >= 0 && digit <= 9)
                return digit < trayCount ? std::optional(digit) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

void TableInput::handle(const ui::Event& event) {
    m_play.clock.noteInput(m_play.gestures.isPressed() || !std::holds_alternative<ui::PointerMove>(event));
    const auto* down = std::get_if<ui::KeyDown>(&event);
    if (m_play.dialogue() == TableDialogue::None)
        std::visit([this](const auto& each) { this->on(each); }, event);
    else if (ui::meansBack(event) || (down != nullptr && tableCommandFor(*down) == TableCommand::Menu))
        m_play.setDialogue(TableDialogue::None);
}

void TableInput::glide(double seconds) {
    // After a long gap between frames, nothing must move in one leap.
    const double step = std::min(seconds, 0.05);
    if (m_play.dialogue() != TableDialogue::None)
        on(ui::FocusLost{});
    if (m_cursorKeys.isHeld())
        moveCursor(m_cursorKeys.glide(step));
    if (m_panKeys.isHeld())
        m_play.camera.pan(-m_panKeys.glide(step) * m_play.pixelsPerUnit());
    if (m_byKeyboard)
        m_scrolling = m_cursorKeys.isHeld() && m_play.places().viewport.contains(m_play.pointer) &&
                      m_play.gestures.scrollAtEdge(step);
    else
        m_scrolling = m_pointer.passTime(seconds);
}

void TableInput::on(const ui::FocusLost& /*lost*/) {
    if (m_play.places().viewport.contains(m_play.gestures.pointer() / m_play.pixelsPerUnit()))
        m_play.letGo();
    m_play.gestures.cancel();
    m_pointer.cancel();
    m_turnPressedAt.reset();
    m_cursorKeys.releaseAll();
    m_panKeys.releaseAll();
}

// The mouse

void TableInput::on(const ui::PointerMove& move) {
    m_byKeyboard = false;
    if (m_turnPressedAt) {
        if (distance(*m_turnPressedAt, move.at) < turnSlop)
            return;
        m_play.gestures.setPanning(m_play.places().viewport.contains(*m_turnPressedAt));
        m_turnPressedAt.reset();
    }
    m_pointer.moveTo(move.at);
}

void TableInput::on(const ui::Wheel& wheel) {
    if (wheel.shift)
        return m_play.camera.pan({wheel.notches * panEachNotch * m_play.pixelsPerUnit(), 0});
    on(ui::PointerMove{wheel.at});
    const Scrolling chosen = m_shell.settings().current().as<TableOptions>().scrolling;
    const bool pans = chosen == Scrolling::Pan || (chosen == Scrolling::Auto && m_touchpad);
    const bool onTable = m_play.places().viewport.contains(wheel.at) &&
                         !(m_play.showsReference() && m_play.viewState.reference.place.contains(wheel.at));
    if (pans && onTable && !wheel.control)
        m_play.camera.pan({0, wheel.notches * panEachNotch * m_play.pixelsPerUnit()});
    else
        m_play.zoom(wheel.notches);
}

void TableInput::on(const ui::SideWheel& wheel) {
    on(ui::PointerMove{wheel.at});
    if (!m_play.places().viewport.contains(wheel.at))
        return;
    if (!std::exchange(m_touchpad, true) &&
        m_shell.settings().current().as<TableOptions>().scrolling == Scrolling::Auto)
        m_shell.toast("Scrolling now pans both ways. Hold Ctrl to zoom");
    m_play.camera.pan({wheel.notches * panEachNotch * m_play.pixelsPerUnit(), 0});
}

void TableInput::on(const ui::PointerDown& down) {
    on(ui::PointerMove{down.at});
    const bool right = down.button == ui::MouseButton::Right;
    if (down.button == ui::MouseButton::Left)
        m_pointer.press(down.control || down.shift);
    else if (m_play.gestures.isPressed())
        m_play.turn(right ? 1 : -1);
    else if (right && m_play.session().setup().rotate && m_play.pointedPiece())
        m_turnPressedAt = down.at;
    else
        m_play.gestures.setPanning(m_play.places().viewport.contains(down.at));
}

void TableInput::on(const ui::PointerUp& up) {
    on(ui::PointerMove{up.at});
    if (up.button == ui::MouseButton::Left)
        return m_pointer.release();
    m_play.gestures.setPanning(false);
    if (std::exchange(m_turnPressedAt, std::nullopt))
        m_play.turn(1);
}

// The keyboard and the gamepad

void TableInput::on(const ui::KeyDown& down) {
    if (const std::optional<Vec2> step = m_cursorKeys.press(down.key, down)) {
        moveCursor(*step);
    } else if (const std::optional<Vec2> pan = m_panKeys.press(down.place, down)) {
        m_play.camera.pan(-*pan * m_play.pixelsPerUnit());
    } else if (const std::optional<TableCommand> command = tableCommandFor(down)) {
        run(*command);
    } else if (const std::optional<int> tray = trayOfKey(down); tray && !down.repeat) {
        if (down.control)
            m_play.toggleTray(*tray);
        else
            m_play.chooseTray(*tray, true);
    }
}

void TableInput::run(TableCommand command) {
    using enum TableCommand;
    const std::optional<TrayPanels::Panel> panel = m_play.trays.panelAt(m_play.pointer);
    const bool steps = command == Next || command == Previous;
    m_byKeyboard = m_byKeyboard || steps || command == Grab || command == VisitTray;
    if (command == Grab || command == Select) {
        m_pointer.toggle(command == Select);
        if (panel && !m_play.table().held().empty())
            m_pointer.moveTo(m_play.places().viewport.centre());
    } else if (command == VisitTray && panel) {
        m_pointer.moveTo(m_play.places().viewport.centre());
    } else if (command == VisitTray) {
        if (m_play.trays.current() == 0)
            m_play.toggleTray(1);
        if (m_play.trays.current() != 0)
            stepInTray(m_play.trays.current(), 0);
    } else if (steps && panel) {
        stepInTray(panel->tray, command == Next ? 1 : -1);
    } else {
        m_play.run(command);
        if (steps)
            m_pointer.moveTo(m_play.gestures.pointer() / m_play.pixelsPerUnit());
        else if (command == Back)
            m_pointer.cancel();
    }
}

/// Moves the pointer `by` pieces on from the one under it, or else to the first piece in sight.
void TableInput::stepInTray(int tray, int by) {
    TrayPanels& trays = m_play.trays;
    const std::vector<PieceId>& groups = trays.groupsIn(tray);
    if (groups.empty())
        return m_pointer.moveTo(trays.panelOf(tray).body.centre());
    const std::optional<PieceId> under = trays.groupAt(m_play.pointer);
    const auto index =
        std::ranges::find(groups, under.value_or(trays.cellsOf(tray).front().group)) - groups.begin();
    m_pointer.moveTo(
        trays.reveal(groups[(index + (under ? by : 0) + std::ssize(groups)) % std::ssize(groups)]).centre());
}

void TableInput::on(const ui::KeyUp& up) {
    m_cursorKeys.release(up.key);
    m_panKeys.release(up.place);
}

void TableInput::moveCursor(Vec2 by) {
    m_byKeyboard = true;
    m_play.clock.noteInput(m_play.gestures.isPressed());
    // On the table the cursor stops at the edge, and scrolls the view. From a tray it can go anywhere.
    const TablePlaces& places = m_play.places();
    const Rect room =
        m_play.pointer.x <= places.viewport.max.x ? places.viewport : places.viewport.including(places.rail);
    const Vec2 wanted = m_play.pointer + by;
    m_pointer.moveTo(
        {std::clamp(wanted.x, room.min.x, room.max.x), std::clamp(wanted.y, room.min.y, room.max.y)});
}

} // namespace tumblegrid::jigsaw
