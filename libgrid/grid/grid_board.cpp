#include "libgrid/grid/grid_board.hpp"

#include "libgrid/board/joined_cells.hpp"
#include "libgrid/board/moves.hpp"
#include "libgrid/board/pile_cells.hpp"
#include "libpuzzle/base/checksum.hpp"
#include "libpuzzle/base/overloaded.hpp"

#include <algorithm>
#include <stdexcept>

namespace tumblegrid::inline grid {
namespace {

constexpr FallSpeed wholeRow = rowPerSecond * ticksPerSecond;

int lowestRowOf(const Shape& shape, Placement at) {
    return at.box.y + std::ranges::min(shape.cells(at.turns), {}, &Cell::y).y;
}

} // namespace

GridBoard::GridBoard(const Rules& rules)
    : m_rules(rules), m_field(rules.width, rules.height + rules.hiddenRows) {}

bool GridBoard::grounded() const {
    return !fitTest()(m_piece->at.moved(oneDown));
}

void GridBoard::spawn(const Shape& shape, int turns, Events& events) {
    if (m_phase != Phase::Ready)
        throw std::logic_error("a piece can only spawn on a board that is ready");
    Placement at{m_rules.spawn(shape).box, turns & 3};
    if (!m_field.fits(shape, at))
        at.turns = 0;
    if (!m_field.fits(shape, at)) {
        topOut(events);
        return;
    }
    if (m_rules.spawnAbove && m_field.fits(shape, at.moved(oneDown)))
        at = at.moved(oneDown);
    bringIn(shape, at);
}

void GridBoard::bringIn(const Shape& shape, Placement at) {
    m_piece = Falling{.shape = shape,
                      .form = formOf(shape),
                      .id = ++m_lastId,
                      .at = at,
                      .lowestRow = lowestRowOf(shape, at)};
    m_phase = Phase::Falling;
}

void GridBoard::withdraw() {
    if (m_phase != Phase::Falling)
        throw std::logic_error("there is no piece to withdraw");
    m_piece.reset();
    m_phase = Phase::Ready;
}

void GridBoard::steer(const Intent& intent, Events& events) {
    if (!m_piece)
        return;
    std::visit(Overloaded{[&](Shift by) { shift(by, events); }, [&](Turn by) { turn(by.quarters, events); },
                          [&](HardDrop) { hardDrop(events); },
                          [&](DragTo drag) {
                              m_piece->dragTarget = nearestPlacement(m_piece->shape, {drag.target}).box;
                              followDrag(events);
                          },
                          [&](LetGo) { m_piece->dragTarget.reset(); }, [](Nudge) {}},
               intent);
}

void GridBoard::step(const Controls& controls, Events& events) {
    if (m_phase == Phase::Clearing && ++m_clearingTicks >= m_rules.clearTicks) {
        m_clearingRows.clear();
        m_phase = Phase::Ready;
    }
    if (m_piece && m_piece->dragTarget)
        followDrag(events);
    if (m_piece)
        fall(controls, events);
}

void GridBoard::shift(Shift by, Events& events) {
    const Cell way{by.direction, 0};
    const auto fits = fitTest();
    Placement to = m_piece->at.moved(way);
    while (by.toWall && fits(to) && fits(to.moved(way)) && !(by.stopsOverGap && fits(to.moved(oneDown))))
        to = to.moved(way);
    shiftTo(to, events);
}

void GridBoard::shiftTo(Placement to, Events& events) {
    if (to == m_piece->at || !fitTest()(to))
        return;
    place(to);
    events.emplace_back(event::Moved{});
    spendReset(events);
}

void GridBoard::turn(int quarters, Events& events) {
    const auto result = turned(m_rules, m_piece->shape, m_piece->at, quarters, fitTest());
    if (!result)
        return;
    place(result->placement);
    if (m_rules.spins(m_piece->shape))
        m_piece->spin =
            spinAt(m_piece->at, result->usedLastKick, [&](Cell cell) { return m_field.filled(cell); });
    events.emplace_back(event::Turned{});
    spendReset(events);
}

void GridBoard::hardDrop(Events& events) {
    const Placement rest = slid(m_piece->at, oneDown, fitTest());
    const int rows = m_piece->at.box.y - rest.box.y;
    if (rows > 0)
        place(rest);
    events.emplace_back(event::Dropped{rows, true});
    lock(false, events);
}

void GridBoard::followDrag(Events& events) {
    const Cell target = *m_piece->dragTarget;
    while (m_piece->at.box.y > target.y && !grounded())
        place(m_piece->at.moved(oneDown));

    // A column is legal only if the piece can slide there: the pointer may cross a tower, the piece may not.
    const Placement at = m_piece->at;
    const int left = slid(at, {-1, 0}, fitTest()).box.x;
    const int right = slid(at, {1, 0}, fitTest()).box.x;
    shiftTo({{std::clamp(target.x, left, right), at.box.y}, at.turns}, events);
}

void GridBoard::fall(const Controls& controls, Events& events) {
    Falling& piece = *m_piece;
    const bool wasGrounded = grounded();
    int rows = 0;
    for (piece.progress += controls.fallSpeed; piece.progress >= wholeRow && !grounded(); ++rows) {
        piece.progress -= wholeRow;
        place(piece.at.moved(oneDown));
    }
    if (rows > 0 && controls.softDrop)
        events.emplace_back(event::Dropped{rows, false});

    if (!m_rules.locksAlone) {
        piece.progress = grounded() ? 0 : piece.progress;
    } else if (m_rules.lockDelay == 0) {
        if (piece.progress >= wholeRow)
            lock(true, events);
    } else if (grounded()) {
        piece.progress = 0; // Otherwise a piece that slid off a ledge would fall at once.
        piece.restingTicks = wasGrounded ? piece.restingTicks + 1 : 0;
        lockIfDue(events);
    }
}

void GridBoard::place(Placement at) {
    Falling& piece = *m_piece;
    piece.at = at;
    piece.spin = Spin::None;
    piece.restingTicks = 0;
    if (const int lowest = lowestRowOf(piece.shape, at); lowest < piece.lowestRow) {
        piece.lowestRow = lowest;
        piece.resetsUsed = 0;
    }
}

void GridBoard::spendReset(Events& events) {
    if (m_rules.lockDelay == 0 || !m_rules.locksAlone)
        return;
    ++m_piece->resetsUsed;
    if (grounded())
        lockIfDue(events);
}

void GridBoard::lockIfDue(Events& events) {
    if (m_piece->restingTicks >= m_rules.lockDelay || m_piece->resetsUsed >= m_rules.lockResets)
        lock(true, events);
}

void GridBoard::lock(bool automatic, Events& events) {
    const Falling piece = std::move(*m_piece);
    m_piece.reset();
    const std::vector<Cell> cells = cellsAt(piece.shape, piece.at);
    constexpr int tags = 251; // A prime, since ids go up in strides.
    const auto tag = static_cast<std::uint8_t>(piece.id % tags + 1);
    for (const Cell cell : cells)
        m_field.fill(cell, {piece.shape.colour(), cellId(++m_lastId, tag)});
    m_cellsSpawned += static_cast<int>(cells.size());
    events.emplace_back(event::Locked{cells, piece.shape.colour(), piece.spin, automatic});

    m_phase = Phase::Ready;
    if (m_rules.spawnAbove && lowestRowOf(piece.shape, piece.at) >= m_rules.height) {
        topOut(events);
    } else if (const std::vector<int> rows = m_field.removeFullRows(); !rows.empty()) {
        events.emplace_back(event::RowsCleared{.rows = rows, .perfect = m_field.cellCount() == 0});
        if (m_rules.clearTicks > 0) {
            m_clearingRows = rows;
            m_clearingTicks = 0;
            m_phase = Phase::Clearing;
        }
    }
    m_fieldChecksum = m_field.checksum();
}

void GridBoard::topOut(Events& events) {
    m_phase = Phase::ToppedOut;
    events.emplace_back(event::ToppedOut{});
}

void GridBoard::raise(std::span<const int> holes, Events& events) {
    if (m_phase != Phase::Ready)
        throw std::logic_error("rows can only rise on a board that is ready");
    int rows = 0;
    for (; rows < std::ssize(holes) && m_field.lift(); ++rows)
        for (int x = 0; x < m_rules.width; ++x)
            if (x != holes[rows])
                m_field.fill({x, 0}, {garbageColour, cellId(++m_lastId, 0)});
    m_cellsSpawned += rows * (m_rules.width - 1);
    m_fieldChecksum = m_field.checksum();
    events.emplace_back(event::Raised{rows});
    if (rows < std::ssize(holes))
        topOut(events);
}

void GridBoard::setPile(const std::vector<Body>& bodies) {
    m_field = Field(m_rules.width, m_rules.height + m_rules.hiddenRows);
    for (const Body& cell : nearestCells(bodies, m_rules.width, m_rules.height + m_rules.hiddenRows))
        m_field.fill(Cell::holding(cell.pose.position),
                     {cell.colour, cellId(++m_lastId, pieceTagOf(cell.id))});
    m_fieldChecksum = m_field.checksum();
    m_cellsSpawned = m_field.cellCount();
    m_piece.reset();
    m_clearingRows.clear();
    m_phase = Phase::Ready;
}

void GridBoard::restore(const BoardResumeState& saved, const Shape* piece) {
    const BoardView& last = saved.last;
    setPile(restingPile(last));
    m_cellsSpawned += static_cast<int>(last.area.cleared);

    if (piece != nullptr && m_field.fits(*piece, last.piece->placement)) {
        bringIn(*piece, last.piece->placement);
        const double sunk = poseOf(*piece, m_piece->at).position.y - last.piece->body.pose.position.y;
        const double due =
            grounded() && m_rules.lockDelay == 0 ? last.piece->locking : std::clamp(sunk, 0.0, 1.0);
        m_piece->progress = static_cast<FallSpeed>(due * wholeRow);
        m_piece->restingTicks = static_cast<int>(std::lround(last.piece->locking * m_rules.lockDelay));
    } else if (last.phase == Phase::ToppedOut || (last.phase == Phase::Clearing && m_rules.clearTicks > 0)) {
        m_phase = last.phase;
        m_clearingRows = last.clearingRows;
        m_clearingTicks = static_cast<int>(std::lround(last.clearing * m_rules.clearTicks));
    }
}

double GridBoard::clearingFraction() const {
    return m_phase == Phase::Clearing ? static_cast<double>(m_clearingTicks) / m_rules.clearTicks : 0;
}

/// How far above its row to draw a cell during a clear. The field has already moved its rows down, but they
/// are shown falling, gathering speed.
double GridBoard::heightAboveRest(int y) const {
    int oldY = y;
    for (const int cleared : m_clearingRows)
        oldY += cleared <= oldY ? 1 : 0;
    return (oldY - y) * (1 - clearingFraction() * clearingFraction());
}

void GridBoard::describe(BoardView& view) const {
    std::vector<Body> pile = std::move(view.pile);
    pile.clear();
    view = {.width = m_rules.width,
            .height = m_rules.height,
            .phase = m_phase,
            .traits = traits(),
            .pile = std::move(pile),
            .piece = piece(),
            .occupancy = Occupancy(m_rules.width),
            .rowFill = std::vector<double>(m_rules.height),
            .clearingRows = m_clearingRows,
            .clearing = clearingFraction()};
    for (int y = 0; std::ssize(view.pile) < m_field.cellCount(); ++y) {
        const double lift = heightAboveRest(y);
        for (int x = 0; x < m_rules.width; ++x) {
            if (!m_field.filled({x, y}))
                continue;
            const Field::Look look = m_field.look({x, y});
            view.pile.push_back(Body::ofCell({x, y}, look.colour, look.id));
            view.pile.back().pose.position.y += lift;
            view.occupancy.fill({x, y});
        }
        if (y < m_rules.height)
            view.rowFill[y] = std::popcount(view.occupancy.row(y)) / static_cast<double>(m_rules.width);
    }
    view.area.spawned = m_cellsSpawned;
    view.area.present = m_field.cellCount();
    view.area.cleared = m_cellsSpawned - m_field.cellCount();
}

std::optional<Piece> GridBoard::piece() const {
    if (!m_piece)
        return std::nullopt;
    const Falling& falling = *m_piece;
    Piece shown{.letter = falling.shape.letter(),
                .body = {falling.id, falling.shape.colour(), poseOf(falling.shape, falling.at), falling.form},
                .placement = falling.at,
                .ghost = poseOf(falling.shape, slid(falling.at, oneDown, fitTest()))};
    const double due = static_cast<double>(falling.progress) / wholeRow;
    if (grounded())
        shown.locking =
            m_rules.lockDelay == 0 ? due : static_cast<double>(falling.restingTicks) / m_rules.lockDelay;
    else if (m_rules.smoothFall)
        shown.body.pose.position.y -= due;
    return shown;
}

std::uint64_t GridBoard::checksum() const {
    Checksum sum;
    sum.add(m_fieldChecksum)
        .add(static_cast<int>(m_phase))
        .add(m_phase == Phase::Clearing ? m_clearingTicks : 0);
    if (m_piece) {
        const Falling& piece = *m_piece;
        sum.add(piece.shape.letter()).add(piece.at.box.x).add(piece.at.box.y).add(piece.at.turns);
        sum.add(piece.progress).add(piece.restingTicks).add(piece.resetsUsed).add(piece.lowestRow);
        sum.add(static_cast<int>(piece.spin));
    }
    return sum.value();
}

} // namespace tumblegrid::inline grid
