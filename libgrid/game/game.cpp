#include "libgrid/game/game.hpp"

#include "libgrid/board/pile_cells.hpp"
#include "libgrid/game/finesse.hpp"
#include "libgrid/game/garbage.hpp"
#include "libpuzzle/base/checksum.hpp"
#include "libpuzzle/base/overloaded.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

constexpr int hardDropGuardTicks = 8;
constexpr int ticksPerPileCheck = 6;
constexpr int towerPiecesPerLevel = 25;
constexpr int versusTicksPerLevel = 30 * ticksPerSecond;
constexpr FallSpeed classicSoftDrop = 30 * rowPerSecond;
constexpr FallSpeed wholeFieldInATick = Occupancy::maxRows * rowPerSecond * ticksPerSecond;

int directionOf(Action action) {
    return action == Action::Left ? -1 : action == Action::Right ? 1 : 0;
}

int quartersOf(Action action) {
    return action == Action::Clockwise       ? 1
           : action == Action::Flip          ? 2
           : action == Action::Anticlockwise ? 3
                                             : 0;
}

void recordPile(const BoardView& view, PieceRecord& record) {
    if (!view.tower)
        record.stackHeight = view.occupancy.stackHeight();
    record.gaps = view.occupancy.gaps();
}

/// The height to record for a tower. The history's peak is exactly the height that the tower has reached, so
/// a piece that is about to tip adds nothing.
int chartedHeight(const TowerView& tower, const std::vector<PieceRecord>& history) {
    const int sofar = history.back().stackHeight;
    return tower.reached > peakOf(history)
               ? tower.reached
               : std::max(sofar, std::min(TowerView::wholeCells(tower.top), tower.reached));
}

} // namespace

Game::Game(GameSetup setup, std::unique_ptr<Board> board, Dealing dealing,
           const std::optional<ResumeState>& saved)
    : m_setup(std::move(setup)), m_board(std::move(board)), m_dealing(dealing),
      m_state(GameState::atStartOf(m_setup)), m_autoShift(m_setup.handling), m_ending(m_setup.ended) {
    m_board->describe(m_view);
    m_undoable = goal().practice && dealing == Dealing::Automatic &&
                 (m_setup.rulesVersion >= 2 || !m_view.traits.rigidBodies);
    if (saved)
        restore(*saved);
    else if (goal().digs && m_setup.start.pieces == 0)
        m_board->setPile(withGarbage(m_setup.field, m_setup.rules, m_view.clearAt, m_setup.seed));
    else if (!m_setup.field.empty())
        m_board->setPile(m_setup.field);
    measurePile();
    if (saved)
        m_history = saved->history;
    if (wantsPiece())
        deal();
    resolveEvents();
}

// Input ---------------------------------------------------------------------------------------------------

void Game::apply(const Input& input, bool keepEarly) {
    if (m_mirrored && input.kind != Input::Kind::Stop && input.kind != Input::Kind::Halt)
        return;
    if (input.kind == Input::Kind::Step)
        return tick();
    if (input.kind == Input::Kind::Receive)
        return receiveDelayed(input.x, input.y % m_setup.rules.width);
    m_autoShift.setLead(input.lead);
    if (input.kind == Input::Kind::Tune) {
        m_setup.handling.tune(input);
        m_autoShift.tune(m_setup.handling);
        return;
    }
    if (input.kind == Input::Kind::Press)
        press(input.action, keepEarly);
    else if (input.kind == Input::Kind::Release)
        release(input.action);
    else if (input.kind == Input::Kind::Stop || input.kind == Input::Kind::Halt)
        end(input.kind == Input::Kind::Stop ? Ending::Stopped : Ending::Limit);
    else if (hasPiece())
        applyPointer(input);
    resolveEvents();
}

bool Game::respondsTo(const Input& input) const {
    constexpr std::size_t maxAttacks = 4096; // Keeps the sum of their lines within an int.
    if (m_mirrored && !m_ending)
        return true;
    switch (input.kind) {
    case Input::Kind::Press:
        return !m_keys.held(input.action) && (!m_ending || canUndo());
    case Input::Kind::Release:
        return m_keys.held(input.action);
    case Input::Kind::Grab:
        return hasPiece();
    case Input::Kind::Drag:
        return hasPiece() && m_attempt.drag &&
               (m_view.traits.steering != Steering::Exact || dragCell(input) != m_attempt.draggedTo);
    case Input::Kind::LetGo:
        return hasPiece() && m_attempt.drag;
    case Input::Kind::Stop:
    case Input::Kind::Step:
        return !m_ending;
    case Input::Kind::Receive:
        return !m_ending && input.x > 0 && m_incoming.size() < maxAttacks;
    case Input::Kind::Tune:
    case Input::Kind::Halt:
        return true;
    }
    return false;
}

Cell Game::dragCell(const Input& input) const {
    const Shape& shape = *findShape(m_setup.shapes, m_attempt.letter);
    return nearestPlacement(shape, {m_attempt.drag->target(input.pointer())}).box;
}

void Game::press(Action action, bool keepEarly) {
    if (!m_keys.press(action))
        return;
    if (action == Action::Undo && canUndo())
        undo();
    if (action == Action::Undo || m_ending)
        return;
    ++m_state.tally.keys;
    if (directionOf(action) != 0)
        m_autoShift.press(directionOf(action));
    if (hasPiece())
        act(action);
    else if (keepEarly && action != Action::HardDrop)
        m_keys.keepForNextPiece(action, tally().ticks);
}

void Game::release(Action action) {
    if (!m_keys.release(action) || directionOf(action) == 0)
        return;
    if (const auto shift = m_autoShift.release(directionOf(action)); shift && hasPiece())
        m_board->steer(*shift, m_boardEvents);
}

void Game::applyPointer(const Input& input) {
    if (input.kind == Input::Kind::Grab) {
        m_attempt.drag.emplace(m_board->piece()->body.pose.position, input.pointer());
        m_attempt.draggedTo.reset();
        m_attempt.dropsStraight = false;
    } else if (m_attempt.drag && input.kind == Input::Kind::Drag) {
        m_attempt.draggedTo = dragCell(input);
        m_board->steer(DragTo{m_attempt.drag->target(input.pointer())}, m_boardEvents);
    } else if (m_attempt.drag) {
        m_attempt.drag.reset();
        m_board->steer(LetGo{}, m_boardEvents);
    }
}

void Game::act(Action action) {
    if (directionOf(action) != 0) {
        ++m_attempt.steeringPresses;
        m_board->steer(Shift{directionOf(action)}, m_boardEvents);
    } else if (quartersOf(action) != 0) {
        ++m_attempt.steeringPresses;
        m_attempt.halfTurned |= action == Action::Flip;
        m_autoShift.cut();
        m_board->steer(Turn{quartersOf(action)}, m_boardEvents);
    } else if (action == Action::HardDrop && !guardsHardDrop()) {
        m_board->steer(HardDrop{}, m_boardEvents);
    } else if (action == Action::Hold && canHold()) {
        m_board->withdraw();
        hold(0);
    }
}

Controls Game::controls() const {
    Controls held{.fallSpeed = gravity(),
                  .softDrop = m_keys.held(Action::SoftDrop),
                  .push = m_autoShift.direction(),
                  .twist = (m_keys.held(Action::Clockwise) ? 1 : 0) -
                           (m_keys.held(Action::Anticlockwise) ? 1 : 0)};
    if (const int factor = m_setup.handling.softDropFactor; held.softDrop)
        held.fallSpeed = factor == 0                       ? std::max(levelSpeed(), classicSoftDrop)
                         : factor >= Handling::instantDrop ? wholeFieldInATick
                                                           : levelSpeed() * factor;
    return held;
}

void Game::repeatShifts() {
    for (int repeats = m_autoShift.tick(hasPiece()); repeats > 0; --repeats) {
        const bool plummets =
            m_setup.rulesVersion >= 2 && controls().fallSpeed >= rowPerSecond * ticksPerSecond;
        m_board->steer(Shift{.direction = m_autoShift.direction(),
                             .repeated = true,
                             .toWall = Handling::toSteps(m_setup.handling.repeat) == 0,
                             .stopsOverGap = plummets},
                       m_boardEvents);
    }
}

void Game::tick() {
    if (m_ending)
        return;
    repeatShifts();
    if (hasPiece()) {
        m_guardTicks = std::max(0, m_guardTicks - 1);
        m_attempt.dropsStraight &= !m_keys.held(Action::SoftDrop);
    }
    m_board->step(controls(), m_boardEvents);
    ++m_state.tally.ticks;
    resolveEvents();

    // Measure the pile again from time to time. Where rows are sliced, the next piece does not wait for the
    // pile to rest, and the slit of a fresh cut would count as gaps.
    if (m_view.traits.slices && hasPiece() && !m_history.empty() && tally().ticks % ticksPerPileCheck == 0) {
        m_board->describe(m_view);
        recordPile(m_view, m_history.back());
    }
}

// Pieces --------------------------------------------------------------------------------------------------

bool Game::wantsPiece() const {
    return !m_ending && m_board->phase() == Phase::Ready &&
           (!m_setup.maxPieces || tally().pieces < *m_setup.maxPieces);
}

void Game::deal() {
    measurePile();
    if (m_undoable)
        m_undoPoints.push(m_state, m_view);
    const std::vector<Action> early = m_keys.takeEarlyPresses(tally().ticks);
    int turns = 0;
    for (const Action action : early)
        turns += quartersOf(action);

    m_attempt = {.letter =
                     m_state.queue.coming().empty() ? std::exchange(m_state.held, 0) : m_state.queue.take()};
    if (canHold() && std::ranges::count(early, Action::Hold) > 0)
        hold(turns & 3);
    else
        spawn(m_attempt.letter, turns & 3, false);
    for (const Action action : early)
        if (directionOf(action) != 0 && hasPiece())
            act(action);
    countEvents();
    m_ending = dueEnding();
}

void Game::spawn(char letter, int turns, bool fromHold) {
    m_attempt = {.letter = letter, .fromHold = fromHold};
    ++m_spawns;
    m_autoShift.cut();
    m_board->spawn(*findShape(m_setup.shapes, letter), turns, m_boardEvents);
}

void Game::hold(int turns) {
    const char released = std::exchange(m_state.held, m_attempt.letter);
    if (m_newEvents)
        m_newEvents->held = true;
    spawn(released != 0 ? released : m_state.queue.take(), turns, true);
}

bool Game::canHold() const {
    return m_setup.rules.hold && !m_attempt.fromHold &&
           (m_state.held != 0 || !m_state.queue.coming().empty());
}

/// Goes back to just before the latest piece that has landed, or has been dropped, was dealt.
void Game::undo() {
    if (m_undoPoints.size() > 1 && m_undoPoints.top().tally.pieces == tally().pieces &&
        (hasPiece() || m_ending))
        m_undoPoints.pop();
    restoreCheckpoint(m_undoPoints.pop());
}

Checkpoint Game::checkpoint() const {
    BoardView view;
    m_board->describe(view);
    Checkpoint now{m_state, restingPile(view)};
    if (view.piece)
        now.state.queue.putBack(view.piece->letter);
    return now;
}

void Game::goTo(const Checkpoint& checkpoint) {
    m_undoPoints = {};
    restoreCheckpoint(checkpoint);
    resolveEvents();
}

void Game::restoreCheckpoint(const Checkpoint& checkpoint) {
    m_board->setPile(checkpoint.pile);
    const Tally before = std::exchange(m_state, checkpoint.state).tally;
    m_state.tally.ticks = before.ticks;
    m_history.resize(std::clamp<std::ptrdiff_t>(std::ssize(m_history) - before.pieces + tally().pieces, 0,
                                                std::ssize(m_history)));
    m_guardTicks = 0;
    m_ending.reset();
}

// Consequences --------------------------------------------------------------------------------------------

void Game::resolveEvents() {
    if (m_ending)
        return;
    countEvents();
    if (m_board->phase() == Phase::Ready && std::exchange(m_lockedWithoutClear, false))
        admitGarbage();
    m_ending = dueEnding();
    if (m_dealing == Dealing::Automatic && wantsPiece())
        deal();
    else if (m_ending)
        measurePile();
}

void Game::end(Ending ending) {
    m_ending = ending;
    measurePile();
}

void Game::countEvents() {
    for (const Event& happened : m_boardEvents)
        std::visit(Overloaded{[&](const event::Locked& lock) { countLock(lock); },
                              [&](const event::RowsCleared& clear) { countClear(clear); },
                              [&](const event::Dropped& drop) {
                                  m_state.tally.score += m_state.scoring.dropped(drop);
                              },
                              [&](const event::Raised& rise) { m_state.tally.received += rise.rows; },
                              [&](const event::SummitHeld&) { m_summitHeld = true; }, [](const auto&) {}},
                   happened);
    if (m_newEvents)
        std::ranges::move(m_boardEvents, std::back_inserter(m_newEvents->events));
    m_boardEvents.clear();
}

void Game::countLock(const event::Locked& lock) {
    ++m_state.tally.pieces;
    m_lockedWithoutClear = true;
    m_history.push_back({.cells = lock.cells});
    if (m_newEvents && goal().staged && tally().pieces % towerPiecesPerLevel == 0)
        m_newEvents->levelledUp = true;
    m_guardTicks = lock.automatic ? hardDropGuardTicks : 0;
    const bool clearsRows = std::ranges::any_of(m_boardEvents, [](const Event& happened) {
        return std::holds_alternative<event::RowsCleared>(happened);
    });
    award(m_state.scoring.locked(lock.spin, clearsRows, level()));

    if (judgesFinesse(m_setup.goal, m_view.traits) && m_attempt.dropsStraight) {
        const Shape& shape = *findShape(m_setup.shapes, m_attempt.letter);
        if (const auto fewest = fewestPresses(m_setup.rules, shape, lock.cells, m_attempt.halfTurned))
            m_state.tally.wastedKeys += std::max(0, m_attempt.steeringPresses - *fewest);
    }
}

void Game::countClear(const event::RowsCleared& clear) {
    const int levelBefore = level();
    award(m_state.scoring.cleared(clear, levelBefore));
    countAttack();
    m_lockedWithoutClear = false;
    m_state.tally.lines += static_cast<int>(clear.rows.size());
    if (goal().splits)
        m_rowTicks.resize(std::min(tally().lines, goal().rows(m_setup.rules)), tally().ticks);
    m_state.tally.chains += clear.chain > 0 ? 1 : 0;
    if (m_newEvents && level() > levelBefore)
        m_newEvents->levelledUp = true;
    if (goal().digs)
        measurePile();
}

void Game::countAttack() {
    const Clear& clear = m_state.scoring.lastClear();
    const int pressure = pressureAt(m_setup.versus ? tally().ticks : 0);
    const int byTable = attackOf(clear, m_setup.versus.value_or(VersusRules{}).table, pressure);
    m_state.tally.attack += byTable;
    if (!m_setup.versus)
        return;
    // Sliced rows clear one at a time, which by the attack table would earn nothing.
    const int bonus = m_view.traits.slices ? std::max(0, clear.rows * pressure / pressureAt(0) - byTable) : 0;
    const int lines = byTable + bonus;
    const int sent = cancel(m_incoming, lines);
    m_state.tally.attack += bonus;
    m_state.tally.bonus += bonus;
    m_state.tally.sent += sent;
    m_state.tally.bonusSent += std::min(sent, bonus);
    if (sent > 0)
        m_attacks.push_back(sent);
    if (m_newEvents) {
        m_newEvents->sent += sent;
        m_newEvents->cancelled += lines - sent;
    }
}

void Game::admitGarbage() {
    if (const std::vector<int> holes = takeDueRows(m_incoming, tally().ticks); !holes.empty()) {
        m_board->raise(holes, m_boardEvents);
        countEvents();
    }
}

void Game::award(const Award& award) {
    m_state.tally.score += award.points;
    if (m_newEvents && award.points > 0)
        m_newEvents->awards.push_back(award);
}

void Game::mirror(RemoteState remote) {
    m_state.tally = remote.snapshot.tally;
    m_ending = remote.snapshot.ending;
    m_incoming = remote.snapshot.incoming;
    m_view.occupancy = remote.snapshot.board.occupancy;
    if (remote.history)
        m_history = std::move(*remote.history);
    if (m_newEvents)
        m_newEvents->append(remote.events);
    m_mirrored = std::pair(std::move(remote.snapshot), remote.checksum);
}

void Game::measurePile() {
    if (m_mirrored)
        return;
    m_board->describe(m_view);
    if (goal().digs)
        m_garbageRows = garbageRowsLeft(m_view, m_setup.rulesVersion);
    if (m_history.empty())
        return;
    recordPile(m_view, m_history.back());
    if (m_view.tower)
        m_history.back().stackHeight = chartedHeight(*m_view.tower, m_history);
    m_history.back().score = tally().score;
}

std::optional<int> Game::rowsToGoal() const {
    if (goal().digs)
        return m_garbageRows;
    const int rows = m_setup.versus ? 0 : goal().rows(m_setup.rules);
    return rows > 0 ? std::optional(std::max(0, rows - tally().lines)) : std::nullopt;
}

std::optional<Ending> Game::dueEnding() const {
    if (m_summitHeld || rowsToGoal() == 0 || (goal().ticks > 0 && tally().ticks >= goal().ticks))
        return Ending::Goal;
    if (m_board->phase() == Phase::ToppedOut)
        return Ending::ToppedOut;
    if ((m_setup.maxTicks && tally().ticks >= *m_setup.maxTicks) ||
        (m_setup.maxPieces && tally().pieces >= *m_setup.maxPieces && m_board->atRest()))
        return Ending::Limit;
    return std::nullopt;
}

// Reading -------------------------------------------------------------------------------------------------

int Game::level() const {
    if (goal().staged)
        return m_setup.level + tally().pieces / towerPiecesPerLevel;
    if (m_setup.versus)
        return m_setup.level + std::max(0, tally().ticks - ticksBeforePressure) / versusTicksPerLevel;
    return m_setup.level + (goal().practice ? 0 : tally().lines / rowsPerLevel);
}

FallSpeed Game::levelSpeed() const {
    return m_setup.rules.fallSpeed(goal().steady && m_setup.rulesVersion >= 2 ? m_setup.level : level());
}

void Game::describe(Snapshot& snapshot) const {
    if (m_mirrored) {
        snapshot = m_mirrored->first;
        snapshot.ending = m_ending;
        return;
    }
    m_board->describe(snapshot.board);
    snapshot.tally = tally();
    snapshot.level = level();
    snapshot.next = m_state.queue.previews();
    snapshot.held = m_state.held;
    snapshot.canHold = canHold();
    snapshot.rowsToGoal = rowsToGoal();
    snapshot.ending = m_ending;
    snapshot.incoming = m_incoming;
}

Situation Game::situation() const {
    return {.board = *m_board,
            .rules = m_setup.rules,
            .shapes = m_setup.shapes,
            .next = m_state.queue.previews(),
            .held = m_state.held,
            .canHold = canHold(),
            .spawns = m_spawns,
            .fallSpeed = gravity(),
            .rowsToGoal = rowsToGoal(),
            .ticks = tally().ticks,
            .bag = m_state.queue.restOfBag(),
            .table = m_setup.versus.value_or(VersusRules{}).table,
            .streak = m_state.scoring.streak(),
            .backToBack = m_state.scoring.backToBack(),
            .waiting = linesIn(m_incoming),
            .rivalLoad = m_rivalLoad};
}

std::uint64_t Game::checksum() const {
    if (m_mirrored)
        return m_mirrored->second;
    Checksum sum;
    sum.add(m_board->checksum()).add(tally().ticks).add(tally().pieces).add(tally().lines).add(tally().score);
    sum.add(m_state.held);
    for (const char letter : m_state.queue.previews())
        sum.add(letter);
    for (const Incoming& attack : m_incoming)
        sum.add(attack.lines).add(attack.hole).add(attack.due);
    return sum.value();
}

GameEvents Game::takeEvents() {
    return std::exchange(m_newEvents, GameEvents{}).value_or(GameEvents{});
}

} // namespace tumblegrid::inline grid
