#include "apps/jigsaw/screens/table_play.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/screens/jigsaw_screens.hpp"

#include <cmath>

namespace tumblegrid::jigsaw {
namespace {

void changeCloth(Settings& settings) {
    const auto& cloth = settingOf(&TableOptions::cloth);
    const auto next = static_cast<std::size_t>(settings.current().as<TableOptions>().cloth) + 1;
    settings.change(cloth, cloth.value.choices[next % cloth.value.choices.size()].value);
}

} // namespace

TablePlay::TablePlay(Shell& shell, JigsawSession& jigsaw)
    : clock(jigsaw),
      camera(jigsaw.table().layout().table(), jigsaw.table().cut().pieceSide(), jigsaw.progress().view),
      gestures(jigsaw.table(), camera, jigsaw.terms().snap), m_shell(shell), m_session(jigsaw),
      m_table(jigsaw.table()),
      m_random(jigsaw.terms().seed + 1 + static_cast<std::uint64_t>(m_table.seconds()), Stream::Scatter) {}

void TablePlay::update(double seconds) {
    constexpr double snapMarkSeconds = 0.35;
    m_aids.snapAge += seconds / snapMarkSeconds;
    if (m_aids.snapAge >= 1)
        m_aids.snapped.reset();
    if (const auto hint = m_aids.hint;
        hint && (m_table.layout().state(*hint).placed || !(m_table.isShown(*hint) || m_table.isHeld(*hint))))
        m_aids.hint.reset();
    camera.update(seconds);
    if (m_shell.reducedMotion())
        camera.arrive();
    gestures.followView();
    clock.advance(seconds, camera.shown());
}

void TablePlay::run(TableCommand command) {
    using enum TableCommand;
    clock.noteInput(true);
    clock.setPaused(command == Menu && !clock.isPaused());
    // clang-format off
    switch (command) {
    case Grab: return gestures.isPressed() ? letGo() : grab(false);
    case Select: return gestures.isPressed() ? letGo() : grab(true);
    case SelectAll:
        gestures.cancel();
        return m_table.selectWithin(m_table.layout().table().grown(m_table.cut().pieceSide()));
    case Next: return gestures.jump(1);
    case Previous: return gestures.jump(-1);
    case Turn: return turn(1);
    case TurnLast:
        gestures.moveTo(camera.view().toWindow(m_table.layout().grip(gestures.lastLifted())));
        return turn(1);
    case TurnBack: return turn(-1);
    case ZoomIn: return zoom(1);
    case ZoomOut: return zoom(-1);
    case Fit: return fit();
    case Undo: return m_table.held().empty() ? m_table.undo() : gestures.cancel();
    case Redo: return m_table.redo();
    case Tidy: return m_table.tidy();
    case Sort: return m_table.sortByColour(m_session.pieceColours());
    case Reshuffle:
        m_table.reshuffle(m_random);
        return camera.showWholeTable();
    case Restart:
        m_table.restart();
        return camera.showWholeTable();
    case Shake: return m_session.motion ? m_session.motion->shake() : void();
    case Edges: return m_table.setFilter({m_table.filter().tray, !m_table.filter().edgesOnly});
    case Highlight:
        m_aids.highlight = !m_aids.highlight;
        return;
    case Preview:
        m_aids.preview = static_cast<TableAids::Preview>((static_cast<int>(m_aids.preview) + 1) % 3);
        return;
    case Hint: return showHint();
    case Cloth: return changeCloth(m_shell.settings());
    case Back: return goBack();
    case Menu:
        letGo();
        gestures.setPanning(false);
        return m_session.store(camera.shown(), true);
    case NewJigsaw:
        m_shell.home();
        return m_shell.push(openPicker(m_shell));
    case Leave: return m_shell.home();
    }
    // clang-format on
}

void TablePlay::grab(bool adding) {
    m_aids.snapped.reset();
    gestures.press(adding, m_shell.settings().current().as<TableOptions>().centreGrab);
    if (!m_table.held().empty())
        m_shell.audio().play(Sound::Lift);
}

void TablePlay::letGo() {
    react(gestures.release());
}

void TablePlay::turn(int quarters) {
    if (!m_session.terms().rotate)
        return;
    if (!m_table.held().empty())
        m_shell.audio().play(Sound::Turn);
    react(gestures.turn(quarters));
}

void TablePlay::zoom(double notches) {
    const Rect& room = camera.viewport();
    camera.zoom(room.contains(gestures.pointer()) ? gestures.pointer() : room.centre(),
                std::pow(1.25, notches));
}

void TablePlay::react(std::optional<DropResult> result) {
    if (!result)
        return;
    m_shell.audio().play(result == DropResult::Lay      ? Sound::Drop
                         : result == DropResult::Solved ? Sound::Solved
                                                        : Sound::Snap);
    if (result != DropResult::Lay && !m_shell.reducedMotion()) {
        m_aids.snapped = gestures.lastLifted();
        m_aids.snapAge = 0;
    }
    if (result != DropResult::Solved)
        return;
    m_aids.preview = TableAids::Preview::Off;
    camera.show(m_table.cut().frame().grown(m_table.cut().frame().height() / 30));
}

void TablePlay::chooseTray(int tray) {
    clock.noteInput(true);
    if (m_table.held().empty() && m_table.selection().empty())
        return m_table.setFilter({tray, m_table.filter().edgesOnly});
    m_table.sendToTray(tray);
    m_shell.audio().play(Sound::Drop);
}

void TablePlay::showHint() {
    const std::optional<PieceId> piece = m_table.pieceToHint();
    m_aids.hint = m_aids.hint == piece ? std::nullopt : piece;
    if (!m_aids.hint || m_table.isHeld(*m_aids.hint))
        return;
    if (!m_table.isShown(*m_aids.hint))
        m_table.setFilter({m_table.layout().state(*m_aids.hint).tray});
    const Rect both =
        m_table.layout().bounds(*m_aids.hint).including(m_table.cut().shape(*m_aids.hint).bounds);
    if (!camera.goal().toTable(camera.viewport()).contains(both))
        camera.show(both.grown(2 * m_table.cut().pieceSide()));
}

void TablePlay::fit() {
    if (camera.shown() == Rect{})
        camera.show(m_table.cut().frame().grown(m_table.cut().pieceSide() / 3));
    else
        camera.showWholeTable();
}

/// Takes back one thing at a time, and with nothing left opens the menu.
void TablePlay::goBack() {
    if (gestures.isPressed())
        gestures.cancel();
    else if (m_aids.preview == TableAids::Preview::Large)
        m_aids.preview = TableAids::Preview::Off;
    else if (!m_table.selection().empty())
        m_table.clearSelection();
    else
        run(TableCommand::Menu);
}

} // namespace tumblegrid::jigsaw
