#include "libphysics/world/tunnelling.hpp"

#include "libphysics/world/proximity.hpp"

namespace tumblegrid::physics {
namespace {

/// A body is stopped at this gap, which is inside the skins, so that the engine sees a contact.
constexpr double stoppingGap = skin;
/// A graze that sinks no deeper is left to the engine, so that rolling and sliding stay smooth.
constexpr double harmlessDepth = 1.5 * skin;
constexpr double precision = skin / 4;

/// A body that is stopped is in the way of those behind it, so the search is repeated.
constexpr int maxRounds = 8;
constexpr int maxAdvances = 40;

/// One part's motion relative to an obstacle, with the obstacle held where it is now.
class Approach {
public:
    Approach(const Flight& flight, const Part& part, Vec2 way, const Part& obstacle)
        : m_flight(flight), m_part(part), m_way(way), m_obstacle(obstacle), m_placed(part) {}

    /// Returns the fraction of the flight that the part can make before it must be stopped.
    double freeFraction() {
        const double startGap = separationAt(0).gap;
        if (m_obstacle.isSegment() && dot(m_placed.middle() - m_obstacle.corner[0], m_obstacle.normal[0]) < 0)
            return 1;
        const double harmful = fractionUntil(std::min(startGap, 0.0) - harmlessDepth);
        // A part that was already in contact must be allowed to move a little, or it would never move again.
        return harmful < 1 && startGap > 2 * skin ? fractionUntil(stoppingGap) : harmful;
    }

private:
    Separation separationAt(double fraction) {
        m_placed.place(m_part, Rotation::of(m_flight.start.angle + m_flight.turn() * fraction),
                       m_flight.body->frame.position - m_way * (1 - fraction));
        return separation(m_placed, m_obstacle);
    }

    /// Conservative advancement: go on by as much as could not possibly close the gap, and look again.
    double fractionUntil(double gap) {
        const double swing = std::abs(m_flight.turn()) * m_part.reach();
        double fraction = 0;
        for (int i = 0; i < maxAdvances; ++i) {
            const Separation now = separationAt(fraction);
            if (now.gap < gap + precision)
                break;
            const double fastestClosing = swing - dot(m_way, now.normal);
            if (fastestClosing * (1 - fraction) <= now.gap - gap)
                return 1;
            fraction += (now.gap - gap) / fastestClosing;
        }
        return fraction;
    }

    const Flight& m_flight;
    const Part& m_part;
    Vec2 m_way;
    const Part& m_obstacle;
    Part m_placed;
};

void cutShort(const Flight& flight, double fraction, Engine& engine) {
    BodyRecord& body = *flight.body;
    body.setFrame(
        {flight.start.position + flight.way() * fraction, flight.start.angle + flight.turn() * fraction});
    // Takes off the speed that gravity added in the lost part of the step, or every bounce would be a little
    // too high.
    body.state.velocity.linear -= flight.fall * (1 - fraction);
    engine.syncFrame(body);
    engine.syncVelocity(body);
}

/// The flights that have not been cut short yet.
class FlightSet {
public:
    explicit FlightSet(std::vector<Flight> flights) : m_flights(std::move(flights)) {
        std::ranges::sort(m_flights, {}, idOf);
        for (const Flight& flight : m_flights)
            m_longest = std::max(m_longest, length(flight.way()));
    }

    /// Cuts each flight short at its first hit. Returns whether any was cut short.
    bool stopFirstHits(Engine& engine) {
        std::vector<double> fractions;
        fractions.reserve(m_flights.size());
        for (const Flight& flight : m_flights)
            fractions.push_back(freeFraction(flight, engine));

        std::vector<Flight> flying;
        for (std::size_t i = 0; i < m_flights.size(); ++i) {
            if (fractions[i] < 1)
                cutShort(m_flights[i], fractions[i], engine);
            else
                flying.push_back(m_flights[i]);
        }
        m_flights = std::move(flying);
        return m_flights.size() < fractions.size();
    }

private:
    static BodyId idOf(const Flight& flight) { return flight.body->id; }

    /// Slow bodies count as having stood still.
    Vec2 wayOf(const BodyRecord& body) const {
        const auto found = std::ranges::lower_bound(m_flights, body.id, {}, idOf);
        return found != m_flights.end() && found->body == &body ? found->way() : Vec2{};
    }

    double freeFraction(const Flight& flight, const Engine& engine) const {
        const BodyRecord& body = *flight.body;
        const Rect region = sweptBounds(body.bounds, -flight.way(), flight.swing() + m_longest);
        double fraction = 1;
        for (const BodyRecord* other : bodiesIn(engine, region))
            if (other != &body && body.collidesWith(*other) && !body.isJoinedTo(*other))
                fraction = std::min(fraction, freeFraction(flight, *other));
        return fraction;
    }

    double freeFraction(const Flight& flight, const BodyRecord& other) const {
        const BodyRecord& body = *flight.body;
        const Vec2 way = flight.way() - wayOf(other);
        double fraction = 1;
        for (std::size_t i = 0; i < body.parts.size(); ++i) {
            const Rect path = sweptBounds(body.worldParts[i].bounds, -way, flight.swing());
            for (const Part& obstacle : other.worldParts)
                if (path.overlaps(obstacle.bounds))
                    fraction =
                        std::min(fraction, Approach(flight, body.parts[i], way, obstacle).freeFraction());
        }
        return fraction;
    }

    std::vector<Flight> m_flights; ///< Sorted by id.
    double m_longest = 0;
};

} // namespace

void stopTunnelling(std::vector<Flight> flights, Engine& engine) {
    FlightSet remaining(std::move(flights));
    for (int round = 0; round < maxRounds; ++round)
        if (!remaining.stopFirstHits(engine))
            break;
}

} // namespace tumblegrid::physics
