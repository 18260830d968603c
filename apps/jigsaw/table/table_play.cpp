#include "apps/jigsaw/table/table_play.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "libpuzzle/sync/table_server.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>

namespace tumblegrid::jigsaw {
namespace {

void changeCloth(Settings& settings) {
    const auto& cloth = settingOf(&TableOptions::cloth);
    const auto next = static_cast<std::size_t>(settings.current().as<TableOptions>().cloth) + 1;
    settings.change(cloth, cloth.value.choices[next % cloth.value.choices.size()].value);
}

std::int64_t stepOf(const MoveHistory& history) {
    return history.forgotten + static_cast<std::int64_t>(history.done);
}

void flip(bool& choice) {
    choice = !choice;
}

} // namespace

TablePlay::TablePlay(Shell& shell, JigsawSession& jigsaw)
    : clock(jigsaw),
      camera(jigsaw.table().layout().table(), jigsaw.table().cut().pieceSide(), jigsaw.progress().view),
      gestures(jigsaw.table(), camera, jigsaw.setup().snap), trays(jigsaw.table()),
      viewState(ViewState::fromJson(jigsaw.progress().viewState)), m_shell(shell), m_session(jigsaw),
      m_table(jigsaw.table()),
      m_random(jigsaw.setup().seed + 1 + static_cast<std::uint64_t>(m_table.seconds()), Stream::Scatter),
      m_lastStep(stepOf(m_table.history())) {
    m_table.setFilter({viewState.edgesOnly});
    m_fitted.first = m_table.version();
    for (const int tray : viewState.openTrays)
        trays.open(tray);
}

void TablePlay::layOut(const Rect& area, double pixelsPerUnit) {
    const bool first = m_places.area == Rect{};
    const bool resized = area != m_places.area || pixelsPerUnit != m_pixelsPerUnit;
    m_pixelsPerUnit = pixelsPerUnit;
    bool withRail = m_table.cut().count() > fewPieces || trays.current() != 0;
    for (int tray = 1; tray < trayCount; ++tray)
        withRail = withRail || !trays.groupsIn(tray).empty();
    if (m_table.isSolved()) {
        toggleTray(0);
        withRail = false;
    }
    m_places = TablePlaces::in(area, withRail, trays.current() != 0, m_session.netSession() != nullptr,
                               !m_session.storageProblem().empty());
    trays.layOut(m_places.panels);
    if (viewState.reference.shown)
        viewState.reference.settle(m_places.viewport, m_table.cut().frame().size());
    if (const Rect pixels = wholePixelsOf(m_places.viewport, pixelsPerUnit); resized)
        camera.setViewport(pixels);
    else
        camera.resizeViewport(pixels);
    if (first) {
        pointer = m_places.viewport.centre();
        gestures.moveTo(camera.viewport().centre());
    }
}

/// Lays the screen out again now, since the next event may arrive before the next frame.
void TablePlay::layOutAgain() {
    if (m_places.area != Rect{})
        layOut(m_places.area, m_pixelsPerUnit);
}

void TablePlay::update(double seconds) {
    constexpr double snapMarkSeconds = 0.35;
    m_aids.snapAge += seconds / snapMarkSeconds;
    if (m_aids.snapAge >= 1)
        m_aids.snapped.reset();
    if (const auto hint = m_aids.hint;
        hint && (m_table.layout().state(*hint).placed || !(m_table.isShown(*hint) || m_table.isHeld(*hint) ||
                                                           trays.isOpen(m_table.layout().state(*hint).tray))))
        m_aids.hint.reset();
    if (std::exchange(m_lastVersion, m_table.version()) != m_table.version()) {
        if (m_table.filter().edgesOnly && !m_table.hasLooseEdges()) {
            m_table.setFilter({});
            m_shell.toast("No loose edge pieces are left on the table, so the rest are back");
        }
        m_workArea = m_table.workArea();
    }
    limitSelection();
    camera.update(seconds);
    if (m_shell.reducedMotion())
        camera.snapToGoal();
    gestures.followView();
    clock.advance(seconds, camera.shown());
    if (const std::int64_t step = stepOf(m_table.history());
        std::exchange(m_lastStep, step) != step || !m_table.held().empty())
        clock.setStarted(true);
}

void TablePlay::store(bool always) {
    viewState.openTrays = trays.opened();
    viewState.edgesOnly = m_table.filter().edgesOnly;
    std::string json = viewState.json();
    if (!always && json == m_session.progress().viewState)
        return;
    m_session.setViewState(std::move(json));
    m_session.store(camera.shown(), true);
}

void TablePlay::setDialogue(TableDialogue dialogue) {
    m_dialogue = dialogue;
    // A shared table's clock keeps running, since the others play on.
    clock.setPaused(dialogue != TableDialogue::None && m_session.netSession() == nullptr);
    if (dialogue == TableDialogue::None)
        return;
    gestures.cancel();
    store(true);
}

void TablePlay::run(TableCommand command) {
    using enum TableCommand;
    clock.noteInput(true);
    const bool wasPaused = m_dialogue != TableDialogue::None;
    setDialogue(TableDialogue::None);
    // clang-format off
    switch (command) {
    case Grab: case Select: case VisitTray: return; // TableInput handles these.
    case SelectAll:
        gestures.cancel();
        return m_table.selectWithin(m_table.layout().table().grown(m_table.cut().pieceSide()));
    case Next: return jump(1);
    case Previous: return jump(-1);
    case Turn: return turn(1);
    case TurnLast: return turnLast();
    case TurnBack: return turn(-1);
    case ZoomIn: return zoom(1);
    case ZoomOut: return zoom(-1);
    case Fit: return fit();
    case Undo: return m_table.held().empty() ? undo() : gestures.cancel();
    case Redo: return m_table.redo();
    case Tidy: return tidy(command);
    case SortByColour: case SortByShape:
        if (const std::optional<TrayPanels::Panel> panel = trays.panelAt(pointer))
            return sortTray(panel->tray, command);
        return tidy(command);
    case Reshuffle:
        if (!mayRearrange())
            return;
        m_table.reshuffle(m_random);
        return camera.showWholeTable();
    case AskRestart: return (m_table.canUndo() || m_table.seconds() > 0 || m_table.joins() > 0) && mayMoveAll() ? setDialogue(TableDialogue::Restart) : void();
    case Restart: return mayMoveAll() ? restart() : void();
    case Checkpoints:
        chosenCheckpoint = 0;
        return setDialogue(TableDialogue::Checkpoints);
    case ToOpenTray:
        if (trays.current() == 0)
            return toggleTray(1);
        return m_table.held().empty() && m_table.selection().empty() && !pointedPiece() ? void() : chooseTray(trays.current(), true);
    case NameTray: return trays.current() != 0 ? askTrayName(trayAt(pointer).value_or(trays.current())) : void();
    case ClothPans: return flip(viewState.clothPans);
    case GhostPicture: return changeGhost();
    case Minimap: return flip(viewState.minimap);
    case Shake: return m_session.motion ? m_session.motion->shake() : void();
    case Edges:
        gestures.cancel();
        return m_table.setFilter({!m_table.filter().edgesOnly});
    case Highlight: return flip(viewState.highlight);
    case Preview:
        if (m_session.hidesPicture())
            return m_shell.toast("The picture is a mystery until it is solved");
        flip(viewState.reference.shown);
        return layOutAgain();
    case Hint: return showHint(pointedPiece());
    case HintLast: return showHint(lastTouched());
    case Cloth: return changeCloth(m_shell.settings());
    case Back: return goBack();
    case Menu: return wasPaused ? void() : setDialogue(TableDialogue::Menu);
    case Together: return setDialogue(TableDialogue::NetSession);
    case NewJigsaw: case Leave: return leave(command);
    }
    // clang-format on
}

// The hand

void TablePlay::grab(bool adding) {
    m_aids.snapped.reset();
    gestures.press(adding, m_shell.settings().current().as<TableOptions>().centreGrab);
    if (!m_table.held().empty())
        m_shell.audio().play(Sound::Lift);
}

void TablePlay::takeOut(PieceId group) {
    gestures.takeOut(group);
    m_shell.audio().play(Sound::Lift);
}

void TablePlay::letGo() {
    react(gestures.release());
}

void TablePlay::turn(int quarters) {
    if (!m_session.setup().rotate)
        return;
    if (!m_table.held().empty()) {
        m_shell.audio().play(Sound::Turn);
    } else if (const std::optional<PieceId> group = trays.groupAt(pointer)) {
        gestures.takeOut(*group);
        gestures.turn(quarters);
        return m_table.sendToTray(m_table.layout().state(*group).tray);
    } else if (!pointedPiece()) {
        return;
    }
    react(gestures.turn(quarters));
}

std::optional<PieceId> TablePlay::lastTouched() const {
    const std::optional<PieceId> last = gestures.lastLifted();
    return last && !m_table.layout().state(*last).placed && m_table.isShown(*last) ? last : std::nullopt;
}

void TablePlay::turnLast() {
    if (!m_table.held().empty())
        return turn(1);
    const std::optional<PieceId> piece =
        m_table.selection().empty() ? lastTouched() : *m_table.selection().begin();
    if (!piece)
        return m_shell.toast("Click a piece, then Turn");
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
    if (result != DropResult::Lay && !m_shell.reducedMotion()) {
        m_aids.snapped = gestures.lastLifted();
        m_aids.snapAge = 0;
    }
    if (result != DropResult::Solved)
        return;
    layOutAgain();
    camera.show(m_table.cut().frame().grown(m_table.cut().frame().height() / 30));
}

// What the pointer is on

std::optional<PieceId> TablePlay::pointedPiece() const {
    if (!m_places.viewport.contains(pointer))
        return trays.groupAt(pointer);
    return isCovered(pointer) ? std::nullopt : gestures.pieceUnder();
}

bool TablePlay::isCovered(Vec2 point) const {
    return (showsReference() && viewState.reference.place.contains(point)) ||
           (showsMinimap() && m_places.minimap(m_table.layout().table()).contains(point));
}

/// Moves the pointer to the next loose piece. A piece hidden by the reference picture or the minimap is
/// brought to the middle, and if the reference picture lies there too, it closes.
void TablePlay::jump(int direction) {
    gestures.jump(direction);
    if (gestures.isPressed() || !isCovered(gestures.pointer() / m_pixelsPerUnit))
        return;
    const Vec2 piece = camera.view().toTable(gestures.pointer());
    camera.centreOn(piece);
    gestures.moveTo(camera.view().toWindow(piece));
    if (isCovered(gestures.pointer() / m_pixelsPerUnit))
        viewState.reference.shown = false;
}

std::optional<int> TablePlay::trayAt(Vec2 point) const {
    const std::optional<TrayPanels::Panel> panel = trays.panelAt(point);
    return panel ? panel->tray : m_places.tabAt(point);
}

bool TablePlay::showsMinimap() const {
    return viewState.minimap && !m_table.isSolved() && camera.goal().scale > 1.2 * camera.wholeTableScale() &&
           !camera.goal().toTable(camera.viewport()).contains(m_workArea);
}

void TablePlay::zoom(double notches) {
    constexpr double scrollEachNotch = 84;
    const double factor = std::pow(1.25, notches);
    if (const std::optional<TrayPanels::Panel> panel = trays.panelAt(pointer))
        return trays.scroll(panel->tray, -notches * scrollEachNotch);
    if (showsReference() && viewState.reference.place.contains(pointer) && m_table.held().empty()) {
        viewState.reference.zoomAt(pointer, factor);
        return layOutAgain();
    }
    camera.zoom(m_places.viewport.contains(pointer) ? gestures.pointer() : camera.viewport().centre(),
                factor);
}

// Trays

void TablePlay::chooseTray(int tray, bool orPointed) {
    clock.noteInput(true);
    const bool emptyHanded = m_table.held().empty() && m_table.selection().empty();
    const std::optional<PieceId> pointed = emptyHanded && orPointed ? pointedPiece() : std::nullopt;
    if (emptyHanded && (!pointed || m_table.layout().state(*pointed).tray == tray))
        return toggleTray(tray);
    if (pointed)
        gestures.takeOut(*pointed);
    if (tray == 0) {
        if (!m_places.viewport.contains(pointer))
            m_table.carry(camera.view().toTable(camera.viewport().centre()));
        return letGo();
    }
    const std::size_t before = trays.groupsIn(tray).size();
    m_table.sendToTray(tray);
    m_shell.audio().play(Sound::Drop);
    layOutAgain();
    if (trays.isOpen(tray) && trays.groupsIn(tray).size() > before)
        trays.reveal(trays.groupsIn(tray).back());
}

void TablePlay::toggleTray(int tray) {
    if (tray == 0) {
        while (trays.current() != 0)
            trays.close(trays.current());
        return;
    }
    if (trays.isOpen(tray))
        trays.close(tray);
    else
        trays.open(tray);
    layOutAgain();
}

void TablePlay::sortTray(int tray, TableCommand by) {
    if (mayRearrange())
        m_table.sortTray(tray, traitsFor(by));
}

void TablePlay::emptyTray(int tray) {
    if (!mayRearrange())
        return;
    m_table.emptyTray(tray, camera.goal().toTable(camera.viewport().centre()));
    m_shell.audio().play(Sound::Drop);
}

void TablePlay::askTrayName(int tray) {
    m_trayToName = tray;
    setDialogue(TableDialogue::TrayName);
}

const std::vector<Traits>& TablePlay::traitsFor(TableCommand by) {
    const bool byColour = by == TableCommand::SortByColour;
    std::vector<Traits>& traits = byColour ? m_colourTraits : m_shapeTraits;
    if (traits.empty())
        traits = byColour ? colourTraits(m_session.pieceColours())
                          : shapeTraits(m_table.cut(), m_session.setup().rotate);
    return traits;
}

// The rest

void TablePlay::showHint(std::optional<PieceId> wanted) {
    if (!m_table.held().empty())
        wanted = gestures.lastLifted();
    else if (!wanted || !m_table.selection().empty())
        wanted = m_table.pieceToHint();
    m_aids.hint = m_aids.hint == wanted ? std::nullopt : wanted;
    if (!m_aids.hint)
        return;
    const PieceState& state = m_table.layout().state(*wanted);
    Rect both = m_table.cut().shape(*wanted).bounds;
    if (m_table.isHeld(*wanted)) {
        both = both.including(m_table.layout().bounds(*wanted).moved(m_table.carriedBy()));
    } else if (state.tray != 0) {
        trays.open(state.tray);
        layOutAgain();
        trays.reveal(state.group);
    } else {
        if (!m_table.isShown(*wanted))
            m_table.setFilter({});
        both = both.including(m_table.layout().bounds(*wanted));
    }
    const Rect seen = camera.goal().toTable(camera.viewport());
    if (seen.contains(m_table.isHeld(*wanted) ? m_table.cut().shape(*wanted).bounds : both))
        return;
    camera.show(
        both.including(Rect::around(both.centre(), seen.size() * 0.8)).grown(m_table.cut().pieceSide()));
}

/// Fits the frame and the pieces in the window. If they have just been fitted, it fits the frame alone.
void TablePlay::fit() {
    if (m_fitted == std::pair(m_table.version(), camera.shown()))
        return camera.show(m_table.cut().frame().grown(m_table.cut().pieceSide() / 3));
    const Rect work = m_table.workArea();
    const Rect& whole = m_table.layout().table();
    if (whole.contains(work) && std::max(work.width() / whole.width(), work.height() / whole.height()) > 0.96)
        camera.showWholeTable();
    else
        camera.show(work);
    m_fitted = {m_table.version(), camera.shown()};
}

// The host enforces these limits itself. The checks here only tell the player why.

bool TablePlay::mayRearrange() {
    if (isGuest())
        m_shell.toast("Only the host can rearrange the table");
    return !isGuest();
}

void TablePlay::limitSelection() {
    const int most = maxGroupsForGuest(m_table.cut().count());
    const auto namesGroup = [&](PieceId piece) { return m_table.layout().state(piece).group == piece; };
    if (!isGuest() || std::ranges::count_if(m_table.selection(), namesGroup) <= most)
        return;
    m_table.clearSelection();
    m_shell.toast("Only the host can move more than " + std::to_string(most) + " pieces at once");
}

bool TablePlay::mayMoveAll() {
    const NetSession* netSession = m_session.netSession();
    if (netSession == nullptr)
        return true;
    for (const auto& [seat, participant] : netSession->client().others())
        if (!participant.pieces.empty()) {
            m_shell.toast(participant.name + " is holding a piece");
            return false;
        }
    return mayRearrange();
}

void TablePlay::tidy(TableCommand how) {
    if (!m_table.selection().empty() || mayRearrange())
        m_table.tidy(how == TableCommand::Tidy ? std::span<const Traits>() : traitsFor(how));
}

void TablePlay::undo() {
    const std::int64_t step = stepOf(m_table.history());
    m_table.undo();
    if (m_session.netSession() != nullptr && m_table.canUndo() && stepOf(m_table.history()) == step)
        m_shell.toast("Someone is holding a piece of that move");
}

void TablePlay::restore(const TableCheckpoint& checkpoint) {
    setDialogue(TableDialogue::None);
    if (!mayMoveAll())
        return;
    if (!m_table.restore(checkpoint.states))
        return m_shell.warn("That table is damaged, and cannot be brought back");
    m_session.noteHelp();
    camera.showWholeTable();
}

void TablePlay::restart() {
    m_table.restart();
    showNewDeal();
}

void TablePlay::showNewDeal() {
    toggleTray(0);
    camera.showWholeTable();
    m_lastStep = stepOf(m_table.history());
    clock.setStarted(false);
}

bool TablePlay::hasGuests() const {
    return m_session.netSession() != nullptr && !isGuest() &&
           !m_session.netSession()->client().others().empty();
}

/// Asks first if guests would lose their host, or if moves have not been saved.
void TablePlay::leave(TableCommand way) {
    m_leaveCommand = way;
    if (hasGuests() || !m_session.storageProblem().empty())
        setDialogue(TableDialogue::Leaving);
    else
        leaveAnyway();
}

void TablePlay::leaveAnyway() {
    m_shell.home();
    if (m_leaveCommand == TableCommand::NewJigsaw)
        m_shell.push(openPicker(m_shell, hasGuests() ? HostingMode::Hosted : HostingMode::Alone));
}

void TablePlay::changeGhost() {
    if (m_session.hidesPicture())
        return m_shell.toast("The picture is a mystery until it is solved");
    // Each press shows more of the picture, and the last none.
    viewState.ghost = std::array{Ghost::None, Ghost::Clear, Ghost::Faint}[static_cast<std::size_t>(ghost())];
}

/// Cancels the drag, or else clears the selection, or else opens the menu.
void TablePlay::goBack() {
    if (gestures.isPressed())
        gestures.cancel();
    else if (!m_table.selection().empty())
        m_table.clearSelection();
    else
        setDialogue(TableDialogue::Menu);
}

} // namespace tumblegrid::jigsaw
