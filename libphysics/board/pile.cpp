#include "libphysics/board/pile.hpp"

#include "libphysics/board/coverage.hpp"
#include "libphysics/board/slicing.hpp"
#include "libphysics/scene/solid_parts.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace tumblegrid::physics {

Pile::Pile(const Backend& backend, const WorldSettings& settings, std::uint32_t lastId)
    : m_world(backend, settings), m_lastId(lastId) {}

void Pile::add(Body body, BodyId solid, std::optional<Home> home) {
    if (body.id == 0)
        body.id = newId();
    m_area.spawned += body.area();
    m_bodies.push_back({.body = std::move(body), .solid = solid, .home = home});
    m_ticksSinceChange = 0;
    resetRestingTicks();
}

std::vector<Body> Pile::shown() const {
    std::vector<Body> bodies;
    bodies.reserve(m_bodies.size());
    std::ranges::transform(m_bodies, std::back_inserter(bodies), &Landed::body);
    return bodies;
}

void Pile::countGone(const AreaTotals& earlier) {
    m_area.spawned += earlier.cleared + earlier.discarded;
    m_area.cleared += earlier.cleared;
    m_area.discarded += earlier.discarded;
}

bool Pile::discard(BodyId solid) {
    const auto found = std::ranges::find(m_bodies, solid, &Landed::solid);
    if (found == m_bodies.end())
        return false;
    m_area.discarded += found->body.area();
    m_bodies.erase(found);
    m_world.destroy(solid);
    return true;
}

void Pile::cut(std::span<const int> rows, double inset) {
    std::vector<Landed> kept;
    for (Landed& landed : m_bodies) {
        if (!reachesRows(landed.body, rows)) {
            kept.push_back(std::move(landed));
            continue;
        }
        Slices slices = sliceRows(landed.body, rows);
        m_area.cleared += slices.cleared;
        m_area.discarded += slices.discarded;
        for (Form& form : slices.fragments)
            kept.push_back(fragmentOf(landed, std::move(form), inset));
        if (landed.solid)
            m_world.destroy(landed.solid);
    }
    m_bodies = std::move(kept);
    for (Landed& landed : m_bodies) { // On a grid, what lies above a cleared row comes down by one.
        const double middle = boundsOf(landed.body).centre().y;
        landed.home = landed.home.value_or(Home{landed.body.pose});
        landed.home->pose.position.y -=
            static_cast<double>(std::ranges::count_if(rows, [&](int row) { return row < middle; }));
    }
    m_ticksSinceChange = 0;
    resetRestingTicks();
}

void Pile::crack(std::uint32_t id, double inset) {
    constexpr double slim = 0.03; // So that a whole tile drops into a gap of its own width.
    const Landed whole = *find(id);
    std::erase_if(m_bodies, [&](const Landed& landed) { return landed.body.id == id; });
    for (const Tile& tile : *whole.body.form) {
        if (blocksOf({&tile, 1}).front().isSliver())
            m_area.discarded += area(tile.outline);
        else
            m_bodies.push_back(fragmentOf(whole, std::make_shared<const std::vector<Tile>>(1, tile),
                                          area(tile.outline) > 0.99 ? slim : inset));
    }
    if (whole.solid)
        m_world.destroy(whole.solid);
    m_ticksSinceChange = 0;
}

Landed* Pile::find(std::uint32_t id) {
    const auto found = std::ranges::find(m_bodies, id, [](const Landed& landed) { return landed.body.id; });
    return found != m_bodies.end() ? &*found : nullptr;
}

Landed* Pile::findRestored(const Body& saved) {
    const auto found = std::ranges::find_if(m_bodies, [&](const Landed& landed) {
        return landed.body.pose == saved.pose && landed.body.form == saved.form;
    });
    return found != m_bodies.end() ? &*found : nullptr;
}

Landed Pile::fragmentOf(const Landed& whole, Form form, double inset) {
    Landed fragment{{newId(), whole.body.colour, whole.body.pose, std::move(form)}};
    fragment.home = whole.home;
    if (whole.solid) {
        fragment.solid = m_world.create(solidOf(fragment.body, {inset, inset}));
        m_world.setVelocity(fragment.solid,
                            {m_world.velocityAt(whole.solid, m_world.centreOfMass(fragment.solid)),
                             m_world.state(whole.solid).velocity.angular});
    }
    return fragment;
}

double Pile::top() const {
    double highest = 0;
    for (const Landed& landed : m_bodies)
        highest = std::max(highest, boundsOf(landed.body).max.y);
    return highest;
}

void Pile::lift(int rows) {
    for (Landed& landed : m_bodies) {
        landed.body.pose.position.y += rows;
        landed.home.reset();
        if (landed.solid) {
            m_world.setPose(landed.solid, landed.body.pose);
            m_world.wake(landed.solid);
        }
    }
}

void Pile::toss(int rows, double x) {
    const double speed = std::min(1.5 + 0.4 * rows, 4.0); // cells a second
    constexpr double fading = 0.05;                       // for each cell away from x
    for (const Landed& landed : m_bodies) {
        if (!landed.solid || m_world.def(landed.solid).kind != BodyKind::Dynamic)
            continue;
        Velocity velocity = m_world.state(landed.solid).velocity;
        velocity.linear.y += speed / (1 + fading * std::abs(m_world.centreOfMass(landed.solid).x - x));
        m_world.setVelocity(landed.solid, velocity);
    }
}

void Pile::follow(Events& events) {
    constexpr double restingPace = 0.1;
    const Landed* hardestHit = nullptr;
    double maxLost = impactPace;
    ++m_restingTicks;
    ++m_ticksSinceChange;
    for (Landed& landed : m_bodies) {
        if (!landed.solid)
            continue;
        const BodyState& state = m_world.state(landed.solid);
        const double pace = paceOf(state.velocity);
        if (landed.pace - pace > maxLost) {
            maxLost = landed.pace - pace;
            hardestHit = &landed;
        }
        if (pace > restingPace)
            resetRestingTicks();
        landed.home = landed.home.value_or(Home{landed.body.pose});
        landed.body.pose = state.pose;
        landed.pace = pace;
    }
    if (hardestHit != nullptr) {
        const Rect box = boundsOf(hardestHit->body);
        events.emplace_back(event::Impact{{box.centre().x, box.min.y}, maxLost});
    }
    reportStrays(events);
}

/// Once one body has strayed, those that are on their way with it are reported too. A body that has come to
/// rest elsewhere has its home there.
void Pile::reportStrays(Events& events) {
    constexpr double movingPace = 0.15;
    constexpr double onItsWay = 0.3;
    constexpr int ticksToSettle = 30;
    std::optional<event::Strayed::How> how;
    for (Landed& landed : m_bodies) {
        if (!landed.solid)
            continue;
        Home& home = *landed.home;
        if (home.left) {
            home.stillTicks = landed.pace < movingPace ? home.stillTicks + 1 : 0;
            if (home.stillTicks >= ticksToSettle)
                home = {landed.body.pose};
        } else if (!how && landed.pace > 0) {
            how = strayingOf(landed.body.pose, home.pose);
        }
    }
    if (!how)
        return;
    event::Strayed report{*how};
    for (Landed& landed : m_bodies)
        if (landed.solid && !landed.home->left &&
            strayingOf(landed.body.pose, landed.home->pose, landed.pace > movingPace ? onItsWay : 1))
            addStray(report, landed.body, *landed.home);
    events.emplace_back(std::move(report));
}

void Pile::measureRows(int width, std::span<double> fill) const {
    std::ranges::fill(fill, 0);
    for (const Landed& landed : m_bodies)
        addRowAreas(landed.body, fill);
    for (double& fraction : fill)
        fraction = std::clamp(fraction / width, 0.0, 1.0);
}

void Pile::describe(BoardView& view) const {
    view.pile.clear();
    view.motion.clear();
    view.occupancy = Occupancy(view.width);
    view.area = m_area;
    for (const Landed& landed : m_bodies) {
        view.pile.push_back(landed.body);
        if (landed.solid && m_world.state(landed.solid).awake) {
            const Velocity& velocity = m_world.state(landed.solid).velocity;
            view.motion.push_back({landed.body.id, velocity.linear, velocity.angular});
        }
        view.area.present += landed.body.area();
        fillCoveredCells(landed.body, view.occupancy);
    }
    view.rowFill.resize(view.height);
    measureRows(view.width, view.rowFill);
}

Diagnostics Pile::diagnose() const {
    Diagnostics found;
    const auto isFixed = [&](BodyId body) { return m_world.def(body).kind != BodyKind::Dynamic; };
    for (const Contact& contact : m_world.contacts()) {
        // Normals are shown pointing out of the well's sides, and otherwise up: the way that weight is borne.
        const bool flip = isFixed(contact.first) || (!isFixed(contact.second) && contact.normal.y < 0);
        for (const Vec2 point : contact.points())
            found.contacts.push_back({point, flip ? -contact.normal : contact.normal});
    }
    for (const Landed& landed : m_bodies)
        if (!landed.solid || !m_world.state(landed.solid).awake)
            found.sleeping.push_back(landed.body.id);
    return found;
}

void Pile::addTo(Checksum& sum) const {
    sum.add(m_area.spawned).add(m_area.cleared).add(m_area.discarded);
    for (const Landed& landed : m_bodies)
        sum.add(landed.body.pose).add(landed.body.form->size()).add(landed.pace);
}

} // namespace tumblegrid::physics
