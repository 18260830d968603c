#include "world/tunnelling.hpp"

#include "world/proximity.hpp"

namespace tumblegrid::physics {
namespace {

/// Inside the skins, so that the engine sees a contact; but less than the gap of bodies at rest, so that one
/// which slides along a floor is not stopped at its seams.
constexpr double stoppingGap = 0.9 * skin;
constexpr double contactGap = 1.9 * skin;

/// A body that is stopped is in the way of those behind it, so the search is repeated.
constexpr int maxRounds = 8;

/// The flights that have not been cut short yet, sorted by id.
class Airspace {
public:
    explicit Airspace(std::vector<Flight> flights) : m_flights(std::move(flights)) {
        std::ranges::sort(m_flights, {}, [](const Flight& flight) { return flight.body->id; });
    }

    /// Gives whether any flight was cut short.
    bool stopFirstHits(Engine& engine) {
        m_longest = 0;
        for (const Flight& flight : m_flights)
            m_longest = std::max(m_longest, length(wayOf(flight)));

        std::vector<double> shares;
        shares.reserve(m_flights.size());
        for (const Flight& flight : m_flights)
            shares.push_back(freeShare(flight, engine));

        std::vector<Flight> flying;
        for (std::size_t i = 0; i < m_flights.size(); ++i) {
            const Flight& flight = m_flights[i];
            if (shares[i] >= 1) {
                flying.push_back(flight);
                continue;
            }
            flight.body->setFrame(
                {flight.start.position + wayOf(flight) * shares[i], flight.body->frame.angle});
            engine.takeFrame(*flight.body);
        }
        m_flights.swap(flying);
        return m_flights.size() < flying.size();
    }

private:
    static Vec2 wayOf(const Flight& flight) { return flight.body->frame.position - flight.start.position; }

    /// Slow bodies count as having stood still.
    Vec2 wayOf(const BodyRecord& body) const {
        const auto found = std::ranges::lower_bound(m_flights, body.id, {},
                                                    [](const Flight& each) { return each.body->id; });
        return found != m_flights.end() && found->body == &body ? wayOf(*found) : Vec2{};
    }

    /// How much of the flight is clear.
    double freeShare(const Flight& flight, const Engine& engine) const {
        const BodyRecord& body = *flight.body;
        double share = 1;
        for (const BodyRecord* other : bodiesIn(engine, sweptBounds(body.bounds, -wayOf(flight), m_longest)))
            if (other != &body && body.collidesWith(*other) && !body.isJoinedTo(*other))
                share = std::min(share, freeShare(flight, *other));
        return share;
    }

    /// Works as seen from the other body, where that is now.
    double freeShare(const Flight& flight, const BodyRecord& other) const {
        const BodyRecord& body = *flight.body;
        const Vec2 way = wayOf(flight) - wayOf(other);
        double share = 1;
        if (length(way) < Flight::minDistance)
            return share;
        const Vec2 start = body.frame.position - way;
        for (std::size_t i = 0; i < body.parts.size(); ++i) {
            const Rect path = sweptBounds(body.worldParts[i].bounds, -way, stoppingGap);
            for (const Part& obstacle : other.worldParts) {
                if (!path.overlaps(obstacle.bounds))
                    continue;
                Part part = body.worldParts[i];
                part.place(part, {}, -way);
                const auto impact = slide(part, way, obstacle, stoppingGap);
                if (!impact || impact->fraction >= share)
                    continue;
                // What was in contact before the step, the engine has already dealt with.
                part.place(body.parts[i], Rotation::of(flight.start.angle), start);
                if (separation(part, obstacle).gap > contactGap)
                    share = impact->fraction;
            }
        }
        return share;
    }

    std::vector<Flight> m_flights;
    double m_longest = 0;
};

} // namespace

void stopTunnelling(std::vector<Flight> flights, Engine& engine) {
    Airspace airspace(std::move(flights));
    for (int round = 0; round < maxRounds; ++round)
        if (!airspace.stopFirstHits(engine))
            break;
}

} // namespace tumblegrid::physics
