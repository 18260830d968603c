#include "libphysics/board/shake.hpp"

#include "libphysics/board/coverage.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <map>
#include <vector>

namespace tumblegrid::physics {
namespace {

constexpr double shakeSeconds = 1;
constexpr std::size_t maxCracked = 3;

/// The ids of the bodies that lie over gaps. Those over the rows that lack least come first.
std::vector<std::uint32_t> roofsOf(const Pile& pile, int width) {
    Occupancy filled(width);
    for (const Landed& landed : pile.bodies())
        fillCoveredCells(landed.body, filled);

    std::multimap<int, std::uint32_t, std::greater<>> byFill;
    for (const Landed& landed : pile.bodies()) {
        int fullest = -1;
        for (const Cell cell : cellsUnder(landed.body))
            if (const Cell under{cell.x, cell.y - 1}; under.y < Occupancy::maxRows && !filled.filled(under))
                fullest = std::max(fullest, std::popcount(filled.row(under.y)));
        if (fullest >= 0 && landed.body.form->size() > 1)
            byFill.emplace(fullest, landed.body.id);
    }
    std::vector<std::uint32_t> ids;
    for (const auto& [fill, id] : byFill)
        ids.push_back(id);
    return ids;
}

/// A damped spring towards the nearest column and quarter turn. Real grains find their order in thousands of
/// shakes. In one second, without this, a pile only gets looser.
Load squaringLoad(const World& world, const Landed& landed) {
    constexpr double rate = 14; // radians a second
    constexpr double nearEnough =
        0.005; // Chipmunk cannot tell apart faces that are all but exactly parallel.
    const auto pull = [](double offset, double speed) {
        return std::abs(offset) < nearEnough ? 0 : -rate * (rate * offset + 2 * speed);
    };
    const BodyState& state = world.state(landed.solid);
    const MassProperties& mass = world.massProperties(landed.solid);
    const double tilt = std::remainder(state.pose.angle, quarterTurn);
    const Vec2 tile = world.centreOfMass(landed.solid) +
                      Rotation::of(state.pose.angle - tilt)(landed.body.form->front().centre - mass.centre);
    return {{pull(std::remainder(tile.x - 0.5, 1), state.velocity.linear.x) * mass.mass, 0},
            pull(tilt, state.velocity.angular) * mass.inertia};
}

} // namespace

void Shake::start(Pile& pile, int width, double inset, Events& events) {
    std::vector<std::uint32_t> roofs = roofsOf(pile, width);
    roofs.resize(std::min(roofs.size(), maxCracked));
    for (const std::uint32_t id : roofs) {
        events.emplace_back(event::Powered{Power::Shake, event::Powered::Step::Acted,
                                           boundsOf(pile.find(id)->body).centre()});
        pile.crack(id, inset);
    }
    m_secondsLeft = shakeSeconds;
}

/// The walls stay still, and the bodies feel the acceleration that they would in a well that moved. Each wave
/// starts at its crest and runs whole periods, so it leaves no speed behind.
void Shake::rattle(Pile& pile) {
    constexpr Vec2 peak{12, 32}; // cells a second squared
    constexpr Vec2 hertz{3, 6};
    if (!running())
        return;
    World& world = pile.world();
    m_secondsLeft -= world.settings().stepSeconds();
    const Vec2 phase = hertz * (4 * quarterTurn * m_secondsLeft);
    const Vec2 acceleration{peak.x * Rotation::of(phase.x).cos, peak.y * Rotation::of(phase.y).cos};
    for (const Landed& landed : pile.bodies()) {
        if (!landed.solid)
            continue;
        Load load = squaringLoad(world, landed);
        load.force += acceleration * world.massProperties(landed.solid).mass;
        world.applyLoad(landed.solid, load);
    }
    pile.resetRestingTicks();
}

} // namespace tumblegrid::physics
