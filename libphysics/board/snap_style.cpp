#include "libgrid/board/balance.hpp"
#include "libgrid/board/loads.hpp"
#include "libphysics/board/collapse.hpp"
#include "libphysics/board/lattice.hpp"
#include "libphysics/board/row_flash.hpp"
#include "libphysics/board/style.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::physics {
namespace {

constexpr int groundedTicksToLock = 30;

/// A piece that is still tipping is left to finish. One that was dropped need not wait for its player.
bool hasSettled(const PieceInPlay& piece) {
    constexpr int stillTicksAfterDrop = 4;
    const LandingClock& clock = piece.clock();
    return (clock.grounded() >= groundedTicksToLock && clock.still() > 0) ||
           (piece.dropped() && clock.still() >= stillTicksAfterDrop) || piece.overdue();
}

/// The style in which pieces tumble, ease onto the lattice and freeze. Full rows are cleared, and what was
/// above them collapses. So does whatever cannot carry its load.
class SnapStyle final : public Style {
public:
    SnapStyle(const Rules& rules, Pile& pile);

    CarryRules carryRules() const override;
    std::optional<Pose> entry(const Shape& shape, int turns, const Clearance& clearance) const override;
    void lay(const std::vector<Body>& bodies) override;
    bool receive(PieceInPlay& piece, Events& events) override;
    double locking(const PieceInPlay& piece) const override;
    void restore(const BoardResumeState& saved) override;
    void raise(std::span<const int> holes) override;
    void judge(Events& events) override;
    bool pileRests() const override { return true; }
    void describe(BoardView& view) const override { m_flash.describe(view); }
    void addTo(Checksum& sum) const override;

private:
    void loosen() override;
    void setFrozen(const Occupancy& cells);
    void freezeAll();
    void collapseAbove(int row);
    void beginCollapse();
    void clearFullRows(Events& events);
    bool bearsLoad() const { return rules().bearsLoad && world().backend().dynamics; }
    Loads loads() const { return {rules().width, pile().shown()}; }
    Pose placeFor(const Body& piece) const;
    void topple(const Fall& fall, Events& events);

    Occupancy m_frozen;
    std::array<BodyId, Occupancy::maxRows> m_rowSolids; ///< A static body for each row's frozen cells.
    RowFlash m_flash;
    std::optional<Collapse> m_collapse;
    Occupancy m_beforeCollapse;
    int m_chain = 0;
    int m_topples = 0; ///< Since the last piece landed.
};

SnapStyle::SnapStyle(const Rules& rules, Pile& pile)
    : Style(rules, pile), m_frozen(rules.width), m_flash(rules.clearTicks) {
    buildWell();
}

CarryRules SnapStyle::carryRules() const {
    return {.inset = 0.03};
}

std::optional<Pose> SnapStyle::entry(const Shape& shape, int turns, const Clearance& /*clearance*/) const {
    Placement at{rules().spawn(shape).box, turns};
    if (!m_frozen.fits(shape, at))
        return std::nullopt;
    if (rules().spawnAbove && m_frozen.fits(shape, at.moved(oneDown)))
        at = at.moved(oneDown);
    return poseOf(shape, at);
}

void SnapStyle::lay(const std::vector<Body>& bodies) {
    Occupancy taken(rules().width);
    for (const Body& body : bodies) {
        const Body laid{0, body.colour, nearestLegalPose(body, taken, Support::Optional), body.form};
        occupy(taken, laid);
        pile().add(laid);
    }
    setFrozen(taken);
}

/// Bodies that were tumbling are laid on the nearest cells, and collapse on from there.
void SnapStyle::restore(const BoardResumeState& saved) {
    Style::restore(saved);
    if (phase() == Phase::Ready || phase() == Phase::ToppedOut)
        return;
    if (!saved.sinceLock || saved.sinceLock->rows.empty()) {
        enter(Phase::Ready);
        if (bearsLoad()) {
            collapseAbove(Occupancy::maxRows);
            m_beforeCollapse = Occupancy(rules().width); // Any part of the pile may have been falling.
        }
        return;
    }
    m_chain = saved.sinceLock->chain + 1;
    m_flash.restore(saved.last);
    if (m_flash.showing())
        enter(Phase::Clearing);
    else
        collapseAbove(saved.sinceLock->rows.front());
}

/// All of the old pile wakes, so bodies that stayed up only because they were frozen now fall.
void SnapStyle::raise(std::span<const int> holes) {
    const auto rows = static_cast<int>(holes.size());
    pile().lift(rows);
    for (const Body& slab : garbageSlabs(holes, 1))
        pile().add(slab);
    collapseAbove(rows - 1);
    pile().toss(rows, holes.back());
}

void SnapStyle::loosen() {
    m_chain = std::max(m_chain, 1);
    m_topples = 0;
    collapseAbove(-1);
}

void SnapStyle::collapseAbove(int row) {
    m_collapse.emplace(pile(), rules(), row);
    beginCollapse();
}

void SnapStyle::beginCollapse() {
    m_beforeCollapse = m_frozen;
    setFrozen(m_collapse->ground());
    enter(Phase::Settling);
}

double SnapStyle::locking(const PieceInPlay& piece) const {
    return piece.easing() ? 1 : static_cast<double>(piece.clock().grounded()) / groundedTicksToLock;
}

bool SnapStyle::receive(PieceInPlay& piece, Events& events) {
    if (!piece.easing() && hasSettled(piece)) {
        const Pose place = placeFor(piece.headed());
        piece.easeTo(place, bearsLoad() ? ticksToEase(piece.headed(), place) : easeTicks);
    }
    if (!piece.eased())
        return false;

    const event::Locked lock = piece.locked(&m_frozen);
    events.emplace_back(lock);
    const Fall fall = bearsLoad() ? loads().fallWith(lock.cells) : Fall{};
    pile().add(piece.headed());
    freezeAll();
    m_chain = 0;
    m_topples = 0;
    if (rules().spawnAbove && std::ranges::min(lock.cells, {}, &Cell::y).y >= rules().height)
        topOut(events);
    else if (!fall.empty())
        topple(fall, events);
    else
        clearFullRows(events);
    return true;
}

/// A piece freezes at the nearest legal pose that is supported. But if it has tipped and would not stand
/// there, it moves on to where it does.
Pose SnapStyle::placeFor(const Body& piece) const {
    const Pose nearest = nearestLegalPose(piece, m_frozen, Support::Needed);
    if (!hasTipped(piece, nearest))
        return nearest;
    Loads under = loads();
    const Stands stands = [&](const std::vector<Cell>& cells) {
        return bearsLoad() ? under.carries(cells) : balancesOn(m_frozen, cells);
    };
    if (stands(cellsUnder({.pose = nearest, .form = piece.form})))
        return nearest;
    return (bearsLoad() ? slideOrRollPose : slidePose)(piece, m_frozen, stands).value_or(nearest);
}

void SnapStyle::topple(const Fall& fall, Events& events) {
    event::Toppled toppled{.pieces = static_cast<int>(fall.size())};
    for (const Sway& sway : fall)
        toppled.point += sway.centre / toppled.pieces;
    events.emplace_back(toppled);
    ++m_topples;
    if (toppled.pieces > 1) // A row that the pile fills by toppling counts as a chain.
        m_chain = std::max(m_chain, 1);
    m_collapse.emplace(pile(), rules(), fall);
    beginCollapse();
}

void SnapStyle::judge(Events& events) {
    if (phase() == Phase::Clearing && !m_flash.showing()) {
        collapseAbove(m_flash.rows().front());
    } else if (m_collapse && !shaking() && m_collapse->advance()) {
        m_collapse.reset();
        freezeAll();
        clearFullRows(events);
        constexpr int mostTopples = 3; // Bodies with nowhere to stand must not hold up the game.
        if (phase() == Phase::Ready && bearsLoad() && m_topples < mostTopples)
            if (const Fall fall = loads().fallSince(m_beforeCollapse); !fall.empty())
                topple(fall, events);
    }
    m_flash.tick();
}

void SnapStyle::clearFullRows(Events& events) {
    std::vector<int> rows;
    for (int y = 0; y < Occupancy::maxRows; ++y)
        if (m_frozen.row(y) == m_frozen.fullRow())
            rows.push_back(y);
    enter(rows.empty() ? Phase::Ready : Phase::Clearing);
    if (rows.empty())
        return;
    pile().cut(rows, carryRules().inset);
    events.emplace_back(event::RowsCleared{rows, m_chain++, pile().bodies().empty()});
    m_flash.start(std::move(rows));
}

void SnapStyle::freezeAll() {
    Occupancy cells(rules().width);
    for (const Landed& landed : pile().bodies())
        occupy(cells, landed.body);
    setFrozen(cells);
}

/// Each run of cells in a row is one box, because a piece sliding over single cells snags on their seams.
void SnapStyle::setFrozen(const Occupancy& cells) {
    for (int y = 0; y < Occupancy::maxRows; ++y) {
        if (cells.row(y) == m_frozen.row(y))
            continue;
        if (m_rowSolids[y])
            world().destroy(m_rowSolids[y]);
        BodyDef def{.kind = BodyKind::Static};
        for (const Rect& run : runsIn(cells, y))
            def.colliders.push_back({Box::covering(run)});
        m_rowSolids[y] = def.colliders.empty() ? BodyId{} : world().create(std::move(def));
    }
    m_frozen = cells;
}

void SnapStyle::addTo(Checksum& sum) const {
    sum.add(m_flash.ticksLeft()).add(m_collapse ? m_collapse->ticks() : 0);
}

} // namespace

std::unique_ptr<Style> makeSnapStyle(const PhysicsBoardSettings& settings, Pile& pile) {
    return std::make_unique<SnapStyle>(settings.rules, pile);
}

} // namespace tumblegrid::physics
