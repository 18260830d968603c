// How TableScreen answers the player; table_screen.cpp keeps its time and draws it.

#include "apps/jigsaw/screens/table_screen.hpp"

#include "apps/jigsaw/screens/cloths.hpp"
#include "apps/jigsaw/screens/picker_screen.hpp"
#include "apps/jigsaw/screens/table_hud.hpp"
#include "libpuzzle/base/overloaded.hpp"
#include "libpuzzle/jigsaw/hint.hpp"

namespace tumblegrid::jigsaw {
namespace {

constexpr double zoomPerNotch = 1.25;
/// A right button that moves no further than this, in the canvas's units, has clicked and not panned.
constexpr double clickSlop = 5;

std::optional<int> trayOfKey(Key key) {
    for (const Key zero : {Key("0"), Key("num-0")}) {
        if (const int tray = key.index() - zero.index(); tray >= 0 && tray < trayCount)
            return tray;
    }
    return std::nullopt;
}

} // namespace

void TableScreen::handle(const ui::Event& event) {
    m_touched = true;
    m_idleSeconds = 0;
    if (m_menuOpen) {
        const auto* down = std::get_if<ui::KeyDown>(&event);
        if (ui::meansBack(event) || (down != nullptr && tableCommandFor(*down) == TableCommand::Menu))
            run(TableCommand::Menu);
        return;
    }
    m_looseMoving =
        m_looseMoving || m_gestures.isPressed() || !std::holds_alternative<ui::PointerMove>(event);
    std::visit(Overloaded{[&](const ui::KeyDown& down) { handleKey(down); },
                          [&](const ui::KeyUp& up) {
                              m_cursorKeys.release(up.key);
                              m_panKeys.release(up.key);
                          },
                          [&](const ui::PointerDown& down) { handlePress(down); },
                          [&](const ui::PointerMove& move) { moveMouse(move.at); },
                          [&](const ui::PointerUp& up) { handleRelease(up); },
                          [&](const ui::Wheel& wheel) {
                              moveMouse(wheel.at);
                              m_camera.zoom(m_gestures.pointer(), std::pow(zoomPerNotch, wheel.notches));
                          },
                          [&](const ui::FocusLost&) { releaseInput(); }},
               event);
    store(false);
}

// The mouse

void TableScreen::moveMouse(Vec2 at) {
    m_byKeyboard = false;
    m_gestures.moveTo(at * m_pixelsPerUnit);
}

void TableScreen::handlePress(const ui::PointerDown& down) {
    moveMouse(down.at);
    if (!TableHud::viewportIn(m_area).contains(down.at))
        return;
    if (down.button == ui::MouseButton::Left) {
        if (!m_gestures.isPressed())
            grab(down.control || down.shift);
    } else if (m_gestures.isPressed()) {
        turn(down.button == ui::MouseButton::Right ? 1 : -1);
    } else {
        m_gestures.setPanning(true);
        m_rightPressedAt = down.button == ui::MouseButton::Right ? std::optional(down.at) : std::nullopt;
    }
}

void TableScreen::handleRelease(const ui::PointerUp& up) {
    moveMouse(up.at);
    if (up.button != ui::MouseButton::Left) {
        m_gestures.setPanning(false);
        if (const auto pressedAt = std::exchange(m_rightPressedAt, std::nullopt);
            pressedAt && distance(*pressedAt, up.at) < clickSlop)
            turn(1);
    } else if (const auto tray = TableHud::trayAt(m_area, up.at); tray && !m_table.held().empty()) {
        chooseTray(*tray);
    } else {
        letGo();
    }
}

// The keyboard and the gamepad

void TableScreen::handleKey(const ui::KeyDown& down) {
    if (const std::optional<Vec2> step = m_cursorKeys.press(down))
        moveCursor(*step);
    else if (const std::optional<Vec2> pan = m_panKeys.press(down))
        m_camera.pan(-*pan * m_pixelsPerUnit);
    else if (const std::optional<TableCommand> command = tableCommandFor(down))
        run(*command);
    else if (const std::optional<int> tray = trayOfKey(down.key); tray && !down.repeat)
        chooseTray(*tray);
}

void TableScreen::moveCursor(Vec2 by) {
    m_byKeyboard = true;
    m_idleSeconds = 0;
    const Rect& room = m_camera.viewport();
    const Vec2 wanted = m_gestures.pointer() + by * m_pixelsPerUnit;
    m_gestures.moveTo(
        {std::clamp(wanted.x, room.min.x, room.max.x), std::clamp(wanted.y, room.min.y, room.max.y)});
}

// What both can do

void TableScreen::run(TableCommand command) {
    using enum TableCommand;
    m_idleSeconds = 0;
    m_looseMoving = true;
    const bool menuWasOpen = std::exchange(m_menuOpen, false);
    // clang-format off
    switch (command) {
    case Grab:
        m_byKeyboard = true;
        return m_gestures.isPressed() ? letGo() : grab(false);
    case Select: return m_gestures.isPressed() ? letGo() : grab(true);
    case SelectAll:
        m_gestures.cancel();
        return m_table.selectWithin(m_table.layout().table().grown(m_table.cut().pieceSide()));
    case Next:
    case Previous:
        m_byKeyboard = true;
        return m_gestures.jump(command == Next ? 1 : -1);
    case Turn: return turn(1);
    case TurnBack: return turn(-1);
    case ZoomIn: return m_camera.zoom(m_gestures.pointer(), zoomPerNotch);
    case ZoomOut: return m_camera.zoom(m_gestures.pointer(), 1 / zoomPerNotch);
    case Fit: return fit();
    case Undo: return m_table.held().empty() ? m_table.undo() : m_gestures.cancel();
    case Redo: return m_table.redo();
    case Tidy: return m_table.tidy();
    case Sort: return m_table.sortByColour(m_session->pieceColours());
    case Reshuffle:
        m_table.reshuffle(m_random);
        return m_camera.showWholeTable();
    case Restart:
        m_table.restart();
        return m_camera.showWholeTable();
    case Shake: return m_session->motion ? m_session->motion->shake() : void();
    case Edges: return m_table.setFilter({m_table.filter().tray, !m_table.filter().edgesOnly});
    case Highlight:
        m_highlighting = !m_highlighting;
        return;
    case Preview:
        m_preview = static_cast<PreviewSize>((static_cast<int>(m_preview) + 1) % 3);
        return m_previewTexture.reset();
    case Hint: return showHint();
    case Cloth: return shell().settings().change(settingOf(&TableOptions::cloth), clothAfter(shell().settings().current().as<TableOptions>().cloth));
    case Back: return goBack();
    case Menu:
        releaseInput();
        widgets().focus(0);
        m_menuOpen = !menuWasOpen;
        return store(true);
    case NewJigsaw:
        shell().home();
        return shell().push(std::make_unique<PickerScreen>(shell()));
    case Leave: return shell().home();
    }
    // clang-format on
}

void TableScreen::grab(bool adding) {
    m_snapped.reset();
    m_gestures.press(adding, shell().settings().current().as<TableOptions>().centreGrab);
    if (!m_table.held().empty())
        shell().audio().play(Sound::Lift);
}

void TableScreen::letGo() {
    react(m_gestures.release());
}

void TableScreen::turn(int quarters) {
    if (!m_session->terms().rotate)
        return;
    if (!m_table.held().empty())
        shell().audio().play(Sound::Turn);
    react(m_gestures.turn(quarters));
}

void TableScreen::react(std::optional<DropResult> result) {
    if (!result)
        return;
    shell().audio().play(result == DropResult::Lay      ? Sound::Drop
                         : result == DropResult::Solved ? Sound::Solved
                                                        : Sound::Snap);
    if (result != DropResult::Lay && !shell().reducedMotion()) {
        m_snapped = m_gestures.lastLifted();
        m_snapAge = 0;
    }
    if (result != DropResult::Solved)
        return;
    m_preview = PreviewSize::Off;
    m_camera.show(m_table.cut().frame().grown(m_table.cut().frame().height() / 30));
    widgets().focus(0);
    if (!shell().reducedMotion())
        m_confetti.confetti(m_area, theme().pieces);
}

void TableScreen::chooseTray(int tray) {
    m_looseMoving = true;
    if (m_table.held().empty() && m_table.selection().empty())
        return m_table.setFilter({tray, m_table.filter().edgesOnly});
    m_table.sendToTray(tray);
    shell().audio().play(Sound::Drop);
}

void TableScreen::showHint() {
    const std::optional<PieceId> piece = pieceToHint(m_table);
    m_hint = m_hint == piece ? std::nullopt : piece;
    if (!m_hint || m_table.isHeld(*m_hint))
        return;
    if (!m_table.isShown(*m_hint))
        m_table.setFilter({m_table.layout().state(*m_hint).tray});
    const Rect both = m_table.layout().bounds(*m_hint).including(m_table.cut().shape(*m_hint).bounds);
    if (!m_camera.goal().toTable(m_camera.viewport()).contains(both))
        m_camera.show(both.grown(2 * m_table.cut().pieceSide()));
}

void TableScreen::fit() {
    if (m_camera.shown() == Rect{})
        m_camera.show(m_table.cut().frame().grown(m_table.cut().pieceSide() / 3));
    else
        m_camera.showWholeTable();
}

/// Takes back one thing at a time, and with nothing left opens the menu.
void TableScreen::goBack() {
    if (m_gestures.isPressed())
        m_gestures.cancel();
    else if (m_preview == PreviewSize::Large)
        m_preview = PreviewSize::Off;
    else if (!m_table.selection().empty())
        m_table.clearSelection();
    else
        run(TableCommand::Menu);
}

void TableScreen::releaseInput() {
    letGo();
    m_gestures.setPanning(false);
    m_cursorKeys.releaseAll();
    m_panKeys.releaseAll();
}

} // namespace tumblegrid::jigsaw
