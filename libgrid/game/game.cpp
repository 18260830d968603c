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
/// A survival runs this many levels up, so that leaving each piece in the air gains little time.
constexpr int survivalLevels = 4;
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
int chartedHeight(const TowerView& tower, const PieceHistory& history) {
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
        m_board->setPile(
            withGarbage(m_setup.field, m_setup.rules, m_view.clearAt, m_setup.seed, garbageRowsAtStart()));
    else if (!m_setup.field.empty())
        m_board->setPile(m_setup.field);
    measurePile();
    if (saved)
        m_history = saved->history;
    if (wantsPiece())
        deal();
    resolveEvents();
}

/// Resumes the game from the state that a track recorded.
void Game::restore(const ResumeState& saved) {
    const Snapshot& last = saved.last;
    BoardResumeState board{last.board, saved.earlier.board, last.tally.ticks - saved.earlier.tally.ticks,
                           last.tally.ticks - m_setup.start.ticks};
    for (auto happened = saved.scored.begin(); happened != saved.scored.end(); ++happened) {
        if (const auto* clear = std::get_if<event::RowsCleared>(&*happened)) {
            m_state.scoring.cleared(*clear, 1);
            board.sinceLock = *clear;
        } else if (const auto* lock = std::get_if<event::Locked>(&*happened)) {
            m_state.scoring.locked(lock->spin,
                                   happened + 1 != saved.scored.end() &&
                                       std::holds_alternative<event::RowsCleared>(happened[1]),
                                   1);
            board.sinceLock.reset();
        }
    }
    if (board.last.tower) // A track of version 1 has the height reached only in the history.
        board.last.tower->reached = std::max(board.last.tower->reached, peakOf(saved.history));
    const char letter = last.board.piece ? last.board.piece->letter : '\0';
    m_board->restore(board, findShape(m_setup.shapes, letter));

    // Advance the queue past each piece that has landed, is in play or is held, and past one more if the last
    // piece found no room.
    const auto count = [](char piece) { return piece != 0 ? 1 : 0; };
    for (auto dealt = std::ssize(saved.history) + count(letter) + count(last.held) - count(m_setup.held);
         dealt > 0; --dealt)
        m_state.queue.take();
    if (last.ending && m_state.queue.previews() != last.next)
        m_state.queue.take();
    m_state.tally = last.tally;
    m_state.held = last.held;
    m_state.powers = last.powers.value_or(PowerSlot{});
    m_attempt = {.letter = letter, .fromHold = !last.canHold};
    for (const Incoming& attack : last.incoming)
        m_attacks.receive({attack.lines, std::min(attack.hole, m_setup.rules.width - 1), attack.due});
    if (letter == 0 && !saved.scored.empty() && std::holds_alternative<event::Locked>(saved.scored.back()))
        m_attacks.countLock();
    m_ending = last.ending;
}

// Input ---------------------------------------------------------------------------------------------------

void Game::apply(const Input& input, bool keepEarly) {
    if (input.kind == Input::Kind::Step)
        return tick();
    if (input.kind == Input::Kind::Receive)
        return m_attacks.receiveDelayed(input.x, input.y % m_setup.rules.width, tally().ticks);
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
    else if (input.kind == Input::Kind::Struck)
        m_board->cast(static_cast<Power>(input.x), m_boardEvents);
    else if (hasPiece())
        applyPointer(input);
    resolveEvents();
}

bool Game::respondsTo(const Input& input) const {
    constexpr std::size_t maxAttacks = 4096; // Keeps the sum of their lines within an int.
    switch (input.kind) {
    case Input::Kind::Press:
        return input.action != Action::Equalise && (hasPowers() || !needsPowers(input.action)) &&
               !m_keys.held(input.action) && (!m_ending || canUndo());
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
        return !m_ending && input.x > 0 && m_attacks.incoming().size() < maxAttacks;
    case Input::Kind::Struck:
        return !m_ending && hasPowers() && input.x < powerCount && isHostile(static_cast<Power>(input.x));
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
    if (usePower(action))
        return;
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
    } else if ((action == Action::NudgeLeft || action == Action::NudgeRight) && hasPowers()) {
        m_board->steer(Nudge{action == Action::NudgeLeft ? -1 : 1}, m_boardEvents);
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
    if (goal().rises)
        sendRisingRow();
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
    earnPower();
    if (m_undoable)
        m_undoPoints.push(m_state, m_view);
    const std::vector<Action> early = m_keys.takeEarlyPresses(tally().ticks);
    if (m_state.powers.held == Power::Shake &&
        std::ranges::any_of(early, [this](Action action) { return usePower(action); }))
        return countEvents();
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
    if (newEvents() != nullptr)
        newEvents()->held = true;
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
    m_attacks = {};
    restoreCheckpoint(checkpoint);
    resolveEvents();
}

void Game::catchUp(const Game& other, const Checkpoint& checkpoint) {
    for (std::size_t piece = m_history.size(); piece < other.m_history.size(); ++piece)
        m_history.push(other.m_history[piece]);
    m_state.tally = other.tally();
    m_history.truncate(other.m_history.size());
    m_rowTicks = other.m_rowTicks;
    goTo(checkpoint);
}

void Game::restoreCheckpoint(const Checkpoint& checkpoint) {
    m_board->setPile(checkpoint.pile);
    const Tally before = std::exchange(m_state, checkpoint.state).tally;
    m_state.tally.ticks = before.ticks;
    m_history.truncate(std::clamp<std::ptrdiff_t>(std::ssize(m_history) - before.pieces + tally().pieces, 0,
                                                  std::ssize(m_history)));
    m_guardTicks = 0;
    m_ending.reset();
}

// Powers --------------------------------------------------------------------------------------------------

/// Returns true if the action has spent the power that was held. A shake sends the piece in play back to the
/// queue.
bool Game::usePower(Action action) {
    using Step = event::Powered::Step;
    const std::optional<Power> power = m_state.powers.held;
    if (!power)
        return false;

    if (action == Action::Throw && canThrow()) {
        m_thrown.push_back(rulesOf(*power).thrown.value());
        m_boardEvents.emplace_back(event::Powered{m_thrown.back(), Step::Thrown});
    } else if (action == Action::Power || (action == Action::Shake && power == Power::Shake)) {
        if (power == Power::Shake && hasPiece()) {
            m_board->withdraw();
            m_state.queue.putBack(m_attempt.letter);
        }
        if (!m_board->cast(*power, m_boardEvents))
            return false;
    } else {
        return false;
    }
    m_state.powers.held.reset();
    ++m_state.powers.used;
    return true;
}

void Game::earnPower() {
    PowerSlot& slot = m_state.powers;
    if (m_view.tower && tally().pieces <= 1) // A high base earns nothing.
        slot.progress = m_view.tower->reached;
    const bool earned = hasPowers() && slot.advanceTo(m_view.tower ? m_view.tower->reached : tally().lines,
                                                      m_view.traits, m_setup.seed);
    if (earned && newEvents() != nullptr)
        newEvents()->events.emplace_back(event::Powered{*slot.held});
}

// Consequences --------------------------------------------------------------------------------------------

void Game::resolveEvents() {
    if (m_ending)
        return;
    countEvents();
    if (m_board->phase() == Phase::Ready)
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
    if (newEvents() != nullptr)
        std::ranges::move(m_boardEvents, std::back_inserter(newEvents()->events));
    m_boardEvents.clear();
}

void Game::countLock(const event::Locked& lock) {
    ++m_state.tally.pieces;
    m_attacks.countLock();
    m_history.push({.cells = lock.cells});
    if (newEvents() != nullptr && goal().staged && tally().pieces % towerPiecesPerLevel == 0)
        newEvents()->levelledUp = true;
    m_guardTicks = lock.automatic ? hardDropGuardTicks : 0;
    const bool clearsRows = std::ranges::any_of(m_boardEvents, [](const Event& happened) {
        return std::holds_alternative<event::RowsCleared>(happened);
    });
    award(m_state.scoring.locked(lock.spin, clearsRows, level()));

    if (judgesFinesse(m_setup.goal, m_view.traits) && m_attempt.dropsStraight) {
        const Shape& shape = *findShape(m_setup.shapes, m_attempt.letter);
        if (const auto fewest = fewestPresses(m_setup.rules, shape, lock.cells, m_attempt.halfTurned))
            m_state.tally.wastedKeys +=
                std::max(0, m_attempt.steeringPresses - static_cast<int>(fewest->size()));
    }
}

void Game::countClear(const event::RowsCleared& clear) {
    const int levelBefore = level();
    award(m_state.scoring.cleared(clear, levelBefore));
    const Attacks::Lines lines = m_attacks.countClear(m_state.scoring.lastClear(), m_setup.versus,
                                                      m_view.traits.slices, m_state.tally);
    if (newEvents() != nullptr)
        newEvents()->append({.sent = lines.sent, .cancelled = lines.cancelled});
    m_state.tally.lines += static_cast<int>(clear.rows.size());
    if (goal().splits)
        m_rowTicks.resize(std::min(tally().lines, m_setup.goalRows()), tally().ticks);
    m_state.tally.chains += clear.chain > 0 ? 1 : 0;
    earnPower();
    if (newEvents() != nullptr && level() > levelBefore)
        newEvents()->levelledUp = true;
    if (goal().digs)
        measurePile();
}

void Game::admitGarbage() {
    // Slicing takes garbage from under the player's pieces, so there the refill must leave room for those
    // too.
    const int room = m_view.traits.slices ? std::max(garbageRowsAtStart() - m_view.occupancy.stackHeight(),
                                                     m_garbageRows == 0 ? 1 : 0)
                                          : garbageRowsAtStart() - m_garbageRows;
    const int refill = std::min(garbageRowsToCome(), room);
    const std::vector<int> holes =
        refill > 0 ? risingHoles(m_setup.seed, m_setup.rules.width, tally().received, refill)
                   : m_attacks.takeDueRows(tally().ticks);
    if (holes.empty())
        return;
    m_board->raise(holes, m_boardEvents);
    countEvents();
    if (refill > 0)
        measurePile();
}

int Game::garbageRowsAtStart() const {
    return std::min(m_setup.goalRows(), garbageRowsShown(m_setup.rules));
}

int Game::garbageRowsToCome() const {
    return goal().digs ? std::max(0, m_setup.goalRows() - garbageRowsAtStart() - tally().received) : 0;
}

/// No more is sent while enough waits to fill the well.
void Game::sendRisingRow() {
    const int earlier = rowsSentBy(tally().ticks - 1);
    if (rowsSentBy(tally().ticks) > earlier && linesIn(m_attacks.incoming()) < Occupancy::maxRows)
        m_attacks.receiveDelayed(1, risingHoles(m_setup.seed, m_setup.rules.width, earlier, 1).front(),
                                 tally().ticks);
}

void Game::award(const Award& award) {
    m_state.tally.score += award.points;
    if (newEvents() != nullptr && award.points > 0)
        newEvents()->awards.push_back(award);
}

void Game::measurePile() {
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
        return m_garbageRows + garbageRowsToCome();
    const int rows = m_setup.versus ? 0 : m_setup.goalRows();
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
    if (goal().rises)
        return m_setup.level + survivalLevels;
    if (m_setup.versus)
        return m_setup.level + std::max(0, tally().ticks - ticksBeforePressure) / versusTicksPerLevel;
    return m_setup.level + (goal().practice ? 0 : tally().lines / rowsPerLevel);
}

FallSpeed Game::levelSpeed() const {
    return m_setup.rules.fallSpeed(goal().steady && m_setup.rulesVersion >= 2 ? m_setup.level : level());
}

void Game::describe(Snapshot& snapshot) const {
    m_board->describe(snapshot.board);
    snapshot.tally = tally();
    snapshot.feats = m_state.scoring.feats();
    snapshot.level = level();
    snapshot.next = m_state.queue.previews();
    snapshot.held = m_state.held;
    snapshot.canHold = canHold();
    snapshot.rowsToGoal = rowsToGoal();
    snapshot.ending = m_ending;
    snapshot.powers = hasPowers() ? std::optional(m_state.powers) : std::nullopt;
    snapshot.incoming = m_attacks.incoming();
}

Situation Game::situation() const {
    const PlayState play{.held = m_state.held,
                         .canHold = canHold(),
                         .bag = m_state.queue.restOfBag(),
                         .table = m_setup.versus.value_or(VersusRules{}).table,
                         .streak = m_state.scoring.streak(),
                         .backToBack = m_state.scoring.backToBack(),
                         .waiting = linesIn(m_attacks.incoming()),
                         .rivalLoad = m_attacks.rivalLoad(),
                         .rowsToGoal = rowsToGoal()};
    return {play,     *m_board,  m_setup.rules, m_setup.shapes,      m_state.queue.previews(),
            m_spawns, gravity(), tally().ticks, m_state.powers.held, canThrow()};
}

std::uint64_t Game::checksum() const {
    Checksum sum;
    sum.add(m_board->checksum()).add(tally().ticks).add(tally().pieces).add(tally().lines).add(tally().score);
    sum.add(m_state.held);
    for (const char letter : m_state.queue.previews())
        sum.add(letter);
    for (const Incoming& attack : m_attacks.incoming())
        sum.add(attack.lines).add(attack.hole).add(attack.due);
    return sum.value();
}

} // namespace tumblegrid::inline grid
