#include "libphysics/board/collapse.hpp"

#include "libgrid/board/tipping.hpp"
#include "libphysics/board/coverage.hpp"
#include "libphysics/board/landing_clock.hpp"
#include "libphysics/board/lattice.hpp"
#include "libphysics/scene/solid_parts.hpp"

#include <algorithm>
#include <functional>

namespace tumblegrid::physics {
namespace {

/// Returns the inset of a falling body's colliders. The body is made narrow, to slide down a shaft of its own
/// width. It keeps its full height, or a tall stack would sink by half a cell and round to the wrong row.
Vec2 shaftInset(const Pose& pose) {
    constexpr double narrowing = 0.03;
    const bool onItsSide = std::lround(pose.angle / quarterTurn) % 2 != 0;
    return onItsSide ? Vec2{skin, narrowing} : Vec2{narrowing, skin};
}

/// Left to itself, a leaning stack often sheds its top before its foot has visibly moved. So a stack that
/// would fall as one body starts to, and only then comes apart.
Fall asOneBody(Fall fall, std::span<const Landed> pile) {
    const Tip tip = tipOf(fall).value();
    double overhang = 0;
    for (const Sway& sway : fall)
        overhang += (sway.centre.x - tip.pivot.x) * tip.direction * pile[sway.body].body.area();
    if (overhang > 0)
        for (Sway& sway : fall) {
            sway.angular = -tip.direction;
            sway.linear = perpendicular(sway.centre - tip.pivot) * sway.angular;
        }
    return fall;
}

} // namespace

int ticksToEase(const Body& body, const Pose& place) {
    constexpr double ticksPerCell = 6;
    constexpr int longest = 24;
    return std::clamp(static_cast<int>(ticksPerCell * displacement(body, place)), easeTicks, longest);
}

Collapse::Collapse(Pile& pile, const Rules& rules, int row)
    : m_pile(pile), m_bearsLoad(rules.bearsLoad), m_ground(rules.width) {
    std::vector<bool> above;
    for (const Landed& landed : pile.bodies())
        above.push_back(std::ranges::max(cellsUnder(landed.body), {}, &Cell::y).y > row);
    wake(above);
}

/// An engine left to itself might hold a weight that is right over an edge for ever, or drop it seconds
/// later. The first push makes it go at once, and the same way on every engine.
Collapse::Collapse(Pile& pile, const Rules& rules, const Fall& fall)
    : m_pile(pile), m_bearsLoad(true), m_toppled(true), m_ground(rules.width) {
    constexpr double firstPace = 3;
    const Fall push = asOneBody(fall, pile.bodies());
    std::vector<bool> givesWay(pile.bodies().size());
    double fastest = 0;
    for (const Sway& sway : push) {
        givesWay[sway.body] = true;
        fastest = std::max(fastest, paceOf({sway.linear, sway.angular}));
    }
    wake(givesWay);
    const double scale = firstPace / fastest;
    for (const Sway& sway : push)
        pile.world().setVelocity(pile.bodies()[sway.body].solid, {sway.linear * scale, sway.angular * scale});
}

void Collapse::wake(const std::vector<bool>& loose) {
    std::vector<Landed*> below;
    std::vector<Body> belowBodies;
    for (std::size_t i = 0; i < loose.size(); ++i) {
        Landed& landed = m_pile.bodies()[i];
        if (loose[i]) {
            m_loose.push_back(&landed);
        } else {
            below.push_back(&landed);
            belowBodies.push_back(landed.body);
        }
    }
    const std::vector<bool> supported = findSupported(belowBodies, m_ground);
    for (std::size_t i = 0; i < below.size(); ++i) {
        if (supported[i])
            occupy(m_ground, belowBodies[i]);
        else
            m_loose.push_back(below[i]);
    }

    const bool tumbles = m_pile.world().backend().dynamics;
    for (Landed* landed : m_loose) {
        BodyDef def = solidOf(landed->body, shaftInset(landed->body.pose));
        def.kind = tumbles ? BodyKind::Dynamic : BodyKind::Kinematic;
        landed->solid = m_pile.world().create(std::move(def));
    }
    m_pile.resetRestingTicks();
}

bool Collapse::advance() {
    constexpr int restingTicksNeeded = 4;
    constexpr int glideTicks = 14;
    ++m_ticks;
    if (m_places.empty() && !m_loose.empty()) {
        if (!m_pile.world().backend().dynamics)
            startEasing(glideTicks);
        else if (m_pile.restingTicks() >= restingTicksNeeded || m_ticks >= LandingClock::timeout)
            startEasing(easeTicks);
        else
            return false;
    }
    if (m_easeTicksLeft == 0) {
        freeze();
        return true;
    }
    for (std::size_t i = 0; i < m_loose.size(); ++i)
        easeWithinWalls(*m_loose[i], m_places[i].pose);
    --m_easeTicksLeft;
    return false;
}

/// Eases a body towards its place for one tick. A body that turns as it eases could swing a corner through a
/// wall or the floor, so it is pushed back inside.
void Collapse::easeWithinWalls(const Landed& landed, const Pose& place) {
    constexpr double unnoticed = 0.05;
    Pose next = lerp(landed.body.pose, place, 1.0 / m_easeTicksLeft);
    const Rect box = boundsOf({.pose = next, .form = landed.body.form});
    const Vec2 back{std::max(-box.min.x, 0.0) - std::max(box.max.x - m_ground.width(), 0.0),
                    std::max(-box.min.y, 0.0)};
    next.position += back;
    const bool pokesOut = std::abs(back.x) + back.y > unnoticed;
    glide(m_pile.world(), landed.solid, pokesOut ? next : place, pokesOut ? 1 : m_easeTicksLeft);
}

/// Gives each loose body its cells. The best aligned bodies choose first, so that one wedged askew cannot
/// take their cells.
void Collapse::startEasing(int ticks) {
    const Occupancy emptyWell(m_ground.width());
    std::vector<std::pair<double, Landed*>> byFit;
    for (Landed* landed : m_loose) {
        const Pose nearest = nearestLegalPose(landed->body, emptyWell, Support::Optional);
        byFit.emplace_back(displacement(landed->body, nearest), landed);
    }
    std::ranges::stable_sort(byFit, {}, [](const auto& entry) { return entry.first; });

    Occupancy taken = m_ground;
    for (std::size_t i = 0; i < byFit.size(); ++i) {
        m_loose[i] = byFit[i].second;
        Body& place = m_places.emplace_back(m_loose[i]->body);
        place.pose = nearestLegalPose(place, taken, Support::Optional);
        occupy(taken, place);
        m_pile.world().setKind(m_loose[i]->solid, BodyKind::Kinematic);
    }
    dropOnto(m_ground, m_places);
    m_easeTicksLeft = ticks;
    if (!m_bearsLoad || !m_pile.world().backend().dynamics)
        return;
    slideOffOverloads();
    for (std::size_t i = 0; i < m_loose.size(); ++i)
        m_easeTicksLeft = std::max(m_easeTicksLeft, ticksToEase(m_loose[i]->body, m_places[i].pose));
}

/// Bodies that have come to lean on something would ease back to where they could not stand, and fall again.
/// So, from the top down, each one that is still part of a fall slides to a place where it stands.
void Collapse::slideOffOverloads() {
    std::vector<std::size_t> leaning;
    for (std::size_t i = 0; i < m_loose.size(); ++i)
        if (m_toppled || hasTipped(m_loose[i]->body, m_places[i].pose))
            leaning.push_back(i);
    std::ranges::stable_sort(leaning, std::greater(),
                             [&](std::size_t i) { return boundsOf(m_places[i]).centre().y; });

    for (const std::size_t i : leaning) {
        std::vector<Body> bodies = m_places;
        for (const Landed& landed : m_pile.bodies())
            if (!landed.solid)
                bodies.push_back(landed.body);
        const Fall fall = Loads(m_ground.width(), bodies).fallAround(i);
        if (std::ranges::find(fall, i, &Sway::body) == fall.end())
            continue;
        bodies.erase(bodies.begin() + static_cast<std::ptrdiff_t>(i));
        Loads others(m_ground.width(), bodies);
        const auto stands = [&](const std::vector<Cell>& cells) { return others.carries(cells); };
        m_places[i].pose =
            slideOrRollPose(m_loose[i]->body, others.taken(), stands).value_or(m_places[i].pose);
        dropOnto(m_ground, m_places);
    }
}

void Collapse::freeze() {
    for (std::size_t i = 0; i < m_loose.size(); ++i) {
        m_pile.world().destroy(m_loose[i]->solid);
        *m_loose[i] = {m_places[i]};
    }
}

} // namespace tumblegrid::physics
