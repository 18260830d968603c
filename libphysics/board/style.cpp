#include "libphysics/board/style.hpp"

#include "libgrid/board/garbage_row.hpp"
#include "libphysics/board/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace tumblegrid::physics {

void Style::topOut(Events& events) {
    m_phase = Phase::ToppedOut;
    events.emplace_back(event::ToppedOut{});
}

void Style::lay(const std::vector<Body>& bodies) {
    const double inset = carryRules().inset;
    for (const Body& body : bodies) {
        // Only a saved pile that was tampered with has a body of nothing but slivers.
        if (BodyDef def = solidOf(body, {inset, inset}); !def.colliders.empty())
            m_pile.add({0, body.colour, body.pose, body.form}, world().create(std::move(def)));
    }
}

void Style::restore(const BoardResumeState& saved) {
    std::vector<Body> bodies;
    std::ranges::copy_if(saved.last.pile, std::back_inserter(bodies), isSound);
    lay(bodies);
    for (const Landed& landed : m_pile.bodies()) {
        const auto same = [&](const Body& body) {
            return body.pose == landed.body.pose && body.form == landed.body.form;
        };
        const auto last = std::ranges::find_if(bodies, same);
        if (!landed.solid || last == bodies.end())
            continue;
        const std::vector<Motion>& motion = saved.last.motion;
        if (const auto own = std::ranges::find(motion, last->id, &Motion::id); own != motion.end())
            world().setVelocity(landed.solid, {own->velocity, own->spin});
        else // A version 1 track has only poses.
            keepMoving(landed.solid, *last, saved.earlier.pile, saved.ticksApart);
    }
    m_pile.countGone(saved.last.area);
    enter(saved.last.piece || saved.last.phase == Phase::Falling ? Phase::Ready : saved.last.phase);
}

void Style::keepMoving(BodyId solid, const Body& last, std::span<const Body> earlier, int ticksApart) const {
    const auto before = std::ranges::find(earlier, last.id, &Body::id);
    if (before == earlier.end() || ticksApart == 0)
        return;
    const Vec2 centre = world().massProperties(solid).centre;
    const double seconds = ticksApart * tickSeconds;
    world().setVelocity(solid,
                        {(last.pose.toWorld(centre) - before->pose.toWorld(centre)) / seconds,
                         std::remainder(last.pose.angle - before->pose.angle, 4 * quarterTurn) / seconds});
}

bool Style::cast(Power power, const PieceInPlay* piece, Events& events) {
    if (power != Power::Shake || piece != nullptr || phase() != Phase::Ready)
        return false;
    events.emplace_back(event::Powered{power, event::Powered::Step::Cast});
    m_shake.start(m_pile, m_rules.width, carryRules().inset, events);
    enter(Phase::Settling);
    loosen();
    return true;
}

void Style::simulate(Events& events) {
    for (int step = 0; step < world().settings().stepsPerTick(); ++step) {
        m_shake.rattle(m_pile);
        world().step();
    }
    m_pile.follow(events);
}

double Style::locking(const PieceInPlay& piece) const {
    constexpr double afterDrop = 5;
    constexpr double afterLanding = 18;
    constexpr double whileSteered = 36;
    return piece.clock().sinceLanding() / (piece.dropped()   ? afterDrop
                                           : piece.keyHeld() ? whileSteered
                                                             : afterLanding);
}

bool Style::receive(PieceInPlay& piece, Events& events) {
    if (locking(piece) < 1 && !piece.overdue())
        return false;
    if (piece.betweenPlaces()) {
        piece.takeFromPlayer();
        return false;
    }
    events.emplace_back(piece.locked());
    const BodyId solid = piece.handOver();
    m_pile.add(piece.headed(), solid, piece.home());
    return true;
}

std::vector<Body> Style::garbageSlabs(std::span<const int> holes, double clearAt) const {
    const int width = m_rules.width;
    const int gap = garbageGap(width, clearAt);
    std::vector<Body> slabs;
    std::vector<Body> cells;
    for (int row = 0, rows = static_cast<int>(holes.size()); row < rows; ++row) {
        addGarbageRow(cells, rows - 1 - row, holes[row] * (width - gap + 1) / width, width, clearAt);
        if (row + 1 == rows || holes[row + 1] != holes[row])
            std::ranges::move(weldCells(std::exchange(cells, {})), std::back_inserter(slabs));
    }
    return slabs;
}

void Style::buildWell() const {
    constexpr double thickness = 4;
    constexpr double wallTop = 2.0 * Occupancy::maxRows;
    // The walls stand back by a skin, as the pieces' sides do, so that a full row fits between them.
    const double left = -skin;
    const double right = m_rules.width + skin;
    const auto build = [&](const Rect& slab, std::optional<Material> material) {
        world().create({.kind = BodyKind::Static, .colliders = {{Box::covering(slab), material}}});
    };
    constexpr Material slippery{.friction = 0};
    build({{left - thickness, -thickness}, {right + thickness, 0}}, std::nullopt);
    build({{left - thickness, -thickness}, {left, wallTop}}, slippery);
    build({{right, -thickness}, {right + thickness, wallTop}}, slippery);
}

} // namespace tumblegrid::physics
