#include "apps/jigsaw/screens/table_input.hpp"

#include "apps/jigsaw/screens/table_hud.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

/// A right button that moves no further than this, in the canvas's units, has clicked and not panned.
constexpr double clickSlop = 5;

/// By the digit that the key types, or else by the one that a US keyboard has there.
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

void TableInput::layOut(const Rect& area, double pixelsPerUnit) {
    m_pixelsPerUnit = pixelsPerUnit;
    m_play.camera.setViewport(wholePixelsOf(TableHud::viewportIn(area), pixelsPerUnit));
    if (std::exchange(m_area, area) == Rect{})
        m_play.gestures.moveTo(m_play.camera.viewport().centre());
}

void TableInput::handle(const ui::Event& event) {
    m_play.clock.noteInput(m_play.gestures.isPressed() || !std::holds_alternative<ui::PointerMove>(event));
    const auto* down = std::get_if<ui::KeyDown>(&event);
    if (!m_play.clock.isPaused())
        std::visit([this](const auto& each) { this->on(each); }, event);
    else if (ui::meansBack(event) || (down != nullptr && tableCommandFor(*down) == TableCommand::Menu))
        m_play.run(TableCommand::Menu);
}

void TableInput::glide(double seconds) {
    if (m_play.clock.isPaused())
        on(ui::FocusLost{});
    if (m_cursorKeys.isHeld())
        moveCursor(m_cursorKeys.glide(seconds));
    if (m_panKeys.isHeld())
        m_play.camera.pan(-m_panKeys.glide(seconds) * m_pixelsPerUnit);
    Gestures& gestures = m_play.gestures;
    const bool overTray = TableHud::trayAt(m_area, gestures.pointer() / m_pixelsPerUnit).has_value();
    const bool pushing = m_byKeyboard ? m_cursorKeys.isHeld() : gestures.isPressed() && !overTray;
    m_scrolling = pushing && gestures.scrollAtEdge(seconds);
}

void TableInput::on(const ui::FocusLost& /*lost*/) {
    m_play.letGo();
    m_play.gestures.setPanning(false);
    m_cursorKeys.releaseAll();
    m_panKeys.releaseAll();
}

// The mouse

void TableInput::on(const ui::PointerMove& move) {
    m_byKeyboard = false;
    m_play.gestures.moveTo(move.at * m_pixelsPerUnit);
}

void TableInput::on(const ui::Wheel& wheel) {
    on(ui::PointerMove{wheel.at});
    m_play.zoom(wheel.notches);
}

void TableInput::on(const ui::PointerDown& down) {
    on(ui::PointerMove{down.at});
    if (!TableHud::viewportIn(m_area).contains(down.at))
        return;
    if (down.button == ui::MouseButton::Left) {
        if (!m_play.gestures.isPressed())
            m_play.grab(down.control || down.shift);
    } else if (m_play.gestures.isPressed()) {
        m_play.turn(down.button == ui::MouseButton::Right ? 1 : -1);
    } else {
        m_play.gestures.setPanning(true);
        m_rightPressedAt = down.button == ui::MouseButton::Right ? std::optional(down.at) : std::nullopt;
    }
}

void TableInput::on(const ui::PointerUp& up) {
    on(ui::PointerMove{up.at});
    if (up.button != ui::MouseButton::Left) {
        m_play.gestures.setPanning(false);
        if (const auto pressedAt = std::exchange(m_rightPressedAt, std::nullopt);
            pressedAt && distance(*pressedAt, up.at) < clickSlop)
            m_play.turn(1);
    } else if (const auto tray = TableHud::trayAt(m_area, up.at); tray && !m_play.table().held().empty()) {
        m_play.chooseTray(*tray);
    } else {
        m_play.letGo();
    }
}

// The keyboard and the gamepad

void TableInput::on(const ui::KeyDown& down) {
    using enum TableCommand;
    if (const std::optional<Vec2> step = m_cursorKeys.press(down.key, down)) {
        moveCursor(*step);
    } else if (const std::optional<Vec2> pan = m_panKeys.press(down.place, down)) {
        m_play.camera.pan(-*pan * m_pixelsPerUnit);
    } else if (const std::optional<TableCommand> command = tableCommandFor(down)) {
        m_byKeyboard = m_byKeyboard || command == Grab || command == Next || command == Previous;
        m_play.run(*command);
    } else if (const std::optional<int> tray = trayOfKey(down); tray && !down.repeat) {
        m_play.chooseTray(*tray);
    }
}

void TableInput::on(const ui::KeyUp& up) {
    m_cursorKeys.release(up.key);
    m_panKeys.release(up.place);
}

void TableInput::moveCursor(Vec2 by) {
    m_byKeyboard = true;
    m_play.clock.noteInput(m_play.gestures.isPressed());
    const Rect& room = m_play.camera.viewport();
    const Vec2 wanted = m_play.gestures.pointer() + by * m_pixelsPerUnit;
    m_play.gestures.moveTo(
        {std::clamp(wanted.x, room.min.x, room.max.x), std::clamp(wanted.y, room.min.y, room.max.y)});
}

} // namespace tumblegrid::jigsaw
