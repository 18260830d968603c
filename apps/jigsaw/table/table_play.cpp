#include "apps/jigsaw/table/table_play.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

std::int64_t stepOf(const MoveHistory& history) {
    return history.forgotten + static_cast<std::int64_t>(history.done);
}

} // namespace

TablePlay::TablePlay(Shell& shell, TableScene& scene, TableMarks& marks, const Permissions& permissions)
    : m_shell(shell), m_scene(scene), m_marks(marks), m_permissions(permissions),
      m_random(m_session.setup().seed + 1 + static_cast<std::uint64_t>(m_table.seconds()), Stream::Scatter),
      m_lastStep(stepOf(m_table.history())) {}

void TablePlay::update(double seconds) {
    m_marks.update(seconds);
    if (std::exchange(m_lastVersion, m_table.version()) != m_table.version())
        followTable();
    if (m_table.selectionTray() != 0 && !m_scene.trays().isOpen(m_table.selectionTray()))
        m_table.clearSelection();
    m_permissions.limitSelection();
    m_scene.update(seconds, m_shell.reducedMotion());
    m_clock.advance(seconds, m_scene.camera().shown());
    if (const std::int64_t step = stepOf(m_table.history());
        std::exchange(m_lastStep, step) != step || !m_table.held().empty())
        m_clock.setStarted(true);
}

void TablePlay::followTable() {
    const bool hadBorder = std::exchange(m_hadBorder, m_table.hasWholeBorder());
    const bool cheers = m_hadBorder && !hadBorder && !m_table.isSolved() && !m_table.canRedo();
    if (cheers) {
        m_shell.audio().play(Sound::LevelUp);
        m_shell.toast(tr("The border is whole!"));
        if (!m_shell.reducedMotion())
            m_marks.flashBorder();
    }
    if (m_table.filter().edgesOnly && !m_table.hasLooseEdges()) {
        m_table.setFilter({});
        if (!cheers)
            m_shell.toast(tr("No loose edge pieces are left on the table, so the rest are back"));
    }
}

// The hand

void TablePlay::grab(bool adding) {
    m_marks.flash(std::nullopt);
    m_gestures.press(adding, m_shell.settings().current().as<TableOptions>().centreGrab);
    if (!m_table.held().empty())
        m_shell.audio().play(Sound::Lift);
}

void TablePlay::takeOut(PieceId group) {
    m_scene.spread(0);
    m_gestures.takeOut(group);
    m_shell.audio().play(Sound::Lift);
}

void TablePlay::letGo() {
    react(m_gestures.release());
}

void TablePlay::turn(int steps) {
    if (!m_session.setup().rotate)
        return;
    if (!m_table.held().empty()) {
        m_shell.audio().play(Sound::Turn);
    } else if (const std::optional<PieceId> group = m_scene.trays().groupAt(m_scene.pointer())) {
        m_table.clearSelection();
        m_gestures.takeOut(*group);
        m_gestures.turn(steps);
        return m_table.sendToTray(m_table.layout().state(*group).tray);
    } else if (!m_scene.pointedPiece()) {
        return;
    }
    react(m_gestures.turn(steps));
}

void TablePlay::turnLast() {
    if (!m_table.held().empty())
        return turn(1);
    const std::optional<PieceId> piece = m_table.selection().empty() || m_table.selectionTray() != 0
                                             ? m_scene.lastTouched()
                                             : *m_table.selection().begin();
    if (!piece)
        return m_shell.toast(tr("Click a piece, then Turn"));
    m_table.lift(*piece, m_table.layout().grip(*piece));
    m_table.turnHeld(1);
    letGo();
}

void TablePlay::react(std::optional<DropResult> result) {
    if (!result)
        return;
    m_shell.audio().play(result == DropResult::Lay      ? Sound::Drop
                         : result == DropResult::Solved ? Sound::Solved
                                                        : Sound::Snap);
    if (result != DropResult::Lay && !m_shell.reducedMotion())
        m_marks.flash(m_gestures.lastLifted());
    if (result != DropResult::Solved)
        return;
    m_scene.layOutAgain();
    m_scene.camera().show(m_table.cut().frame().grown(m_table.cut().frame().height() / 30));
}

void TablePlay::selectAll() {
    m_gestures.cancel();
    if (const std::optional<TrayPanels::Panel> panel = m_scene.trays().panelAt(m_scene.pointer())) {
        for (const PieceId group : m_scene.trays().groupsIn(panel->tray))
            m_table.setSelected(group, true);
    } else {
        m_table.selectWithin(m_table.layout().table().grown(m_table.cut().pieceSide()));
    }
}

void TablePlay::moreLikeThis(bool pointed) {
    constexpr int handful = 12;
    std::optional<PieceId> piece = m_gestures.lastPressed();
    if (m_table.held().empty() && !m_table.selection().empty())
        piece = m_table.selection().contains(m_likened) ? m_likened : *m_table.selection().begin();
    if (const std::optional<PieceId> under =
            m_scene.pointsAtTable() ? m_table.anyPieceAt(m_gestures.tablePoint()) : m_scene.pointedPiece();
        pointed && under && m_table.held().empty())
        piece = under;
    if (!piece || m_table.layout().isAway(*piece))
        return m_shell.toast(tr("Click a piece first"));
    m_gestures.cancel();
    const int most = m_permissions.mostGroups();
    if (const int tray = m_table.layout().state(*piece).tray; tray != 0 && m_scene.trays().isOpen(tray)) {
        m_likened = *piece;
        m_table.selectLike(*piece, traitsFor(SortBy::Colour),
                           std::clamp(most - 1 - static_cast<int>(m_table.selection().size()), 0, handful));
        m_scene.trays().reveal(m_scene.trays().groupsIn(tray).back());
    } else {
        m_scene.spread(0);
        if (const Vec2 pointer = m_scene.pointer(); !m_scene.pointsAtTable()) {
            m_gestures.moveTo(m_scene.places().viewport.centre());
            m_gestures.moveAway(pointer);
        }
        m_table.liftLike(*piece, traitsFor(SortBy::Colour), std::min(handful, most), m_gestures.tablePoint());
    }
    m_shell.audio().play(Sound::Lift);
}

bool TablePlay::cancel() {
    if (m_gestures.isPressed())
        m_gestures.cancel();
    else if (!m_table.selection().empty())
        m_table.clearSelection();
    else if (m_scene.isSpread())
        m_scene.spread(0);
    else
        return false;
    return true;
}

void TablePlay::undo() {
    if (!m_table.held().empty())
        return m_gestures.cancel();
    const std::int64_t step = stepOf(m_table.history());
    m_table.undo();
    if (m_table.canUndo() && stepOf(m_table.history()) == step)
        m_permissions.explainRefusedUndo();
}

// Trays

void TablePlay::chooseTray(int tray, bool orPointed) {
    m_clock.noteInput(true);
    const bool emptyHanded = m_table.held().empty() && m_table.selection().empty();
    const std::optional<PieceId> pointed = emptyHanded && orPointed ? m_scene.pointedPiece() : std::nullopt;
    if (emptyHanded && (!pointed || m_table.layout().state(*pointed).tray == tray))
        return m_scene.toggleTray(tray);
    if (tray != 0 && tray == m_table.selectionTray())
        return m_gestures.cancel();
    if (tray == 0 && m_table.selectionTray() != 0 && m_table.held().empty())
        return emptyTray(m_table.selectionTray());
    if (pointed)
        m_gestures.takeOut(*pointed);
    if (tray == 0) {
        if (!m_scene.pointsAtTable())
            m_table.carry(m_scene.camera().view().toTable(m_scene.camera().viewport().centre()));
        return letGo();
    }
    const std::size_t before = m_scene.trays().groupsIn(tray).size();
    m_table.sendToTray(tray);
    m_shell.audio().play(Sound::Drop);
    m_scene.layOutAgain();
    if (m_scene.trays().isOpen(tray) && m_scene.trays().groupsIn(tray).size() > before)
        m_scene.trays().reveal(m_scene.trays().groupsIn(tray).back());
}

void TablePlay::sendToOpenTray() {
    if (m_scene.trays().current() == 0)
        m_scene.toggleTray(1);
    else if (!m_table.held().empty() || !m_table.selection().empty() || m_scene.pointedPiece())
        chooseTray(m_scene.trays().current(), true);
}

void TablePlay::sortTray(int tray, SortBy order) {
    if (m_permissions.checkRearrange())
        m_table.sortTray(tray, traitsFor(order));
}

void TablePlay::emptyTray(int tray) {
    if (m_table.selectionTray() != tray && !m_permissions.checkRearrange())
        return;
    m_scene.spread(0);
    m_table.emptyTray(tray, m_scene.camera().goal().toTable(m_scene.camera().viewport().centre()));
    if (!m_table.selection().empty())
        m_scene.camera().reveal(m_table.layout().grip(*m_table.selection().begin()));
    m_shell.audio().play(Sound::Drop);
}

// The whole table

std::span<const Traits> TablePlay::traitsFor(SortBy order) {
    if (order == SortBy::Nothing)
        return {};
    std::vector<Traits>& traits = order == SortBy::Colour ? m_colourTraits : m_shapeTraits;
    if (traits.empty())
        traits = order == SortBy::Colour
                     ? colourTraits(m_session.pieceColours())
                     : shapeTraits(m_table.cut(), m_session.setup().rotate, m_table.turnStep());
    return traits;
}

void TablePlay::tidy(SortBy order) {
    const std::optional<TrayPanels::Panel> panel = m_scene.trays().panelAt(m_scene.pointer());
    if (panel && order != SortBy::Nothing)
        sortTray(panel->tray, order);
    else
        tidyTable(order);
}

void TablePlay::tidyTable(SortBy order) {
    if (!m_table.selection().empty() || m_permissions.checkRearrange())
        m_table.tidy(traitsFor(order));
}

void TablePlay::shake() const {
    if (m_session.motion)
        m_session.motion->shake();
}

void TablePlay::reshuffle() {
    if (!m_permissions.checkRearrange())
        return;
    m_table.reshuffle(m_random);
    m_scene.camera().showWholeTable();
}

void TablePlay::restart() {
    if (!m_permissions.checkMoveAll())
        return;
    Random newDeal(freshIdentity(), Stream::Scatter);
    m_table.restart(m_table.isSolved() ? &newDeal : nullptr);
    showNewDeal();
}

void TablePlay::restore(const TableCheckpoint& checkpoint) {
    if (!m_permissions.checkMoveAll())
        return;
    if (!m_table.restore(checkpoint.states))
        return m_shell.warn(tr("That table is damaged, and cannot be brought back"));
    m_session.noteHelp();
    m_scene.camera().showWholeTable();
}

void TablePlay::showNewDeal() {
    m_scene.toggleTray(0);
    m_scene.camera().showWholeTable();
    m_lastStep = stepOf(m_table.history());
    m_clock.setStarted(false);
}

// Aids

void TablePlay::toggleEdges() {
    m_gestures.cancel();
    m_table.setFilter({!m_table.filter().edgesOnly});
}

void TablePlay::toggleReference() {
    if (!m_permissions.checkSeePicture())
        return;
    m_scene.viewState().reference.shown = !m_scene.viewState().reference.shown;
    m_scene.layOutAgain();
}

void TablePlay::changeGhost() {
    constexpr std::array next{Ghost::None, Ghost::Clear, Ghost::Faint};
    if (m_permissions.checkSeePicture())
        m_scene.viewState().ghost = next[static_cast<std::size_t>(m_scene.ghost())];
}

} // namespace tumblegrid::jigsaw
