#include "libphysics/board/tower_casting.hpp"

#include "libphysics/board/coverage.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <span>

namespace tumblegrid::physics {
namespace {

using PowerStep = event::Powered::Step;

Shape doubled(const Shape& shape) {
    std::vector<Cell> cells;
    for (const Cell cell : shape.cells())
        for (const Cell quarter : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}})
            cells.push_back(cell + cell + quarter);
    return {shape.letter(), 2 * shape.side(), cells};
}

} // namespace

bool TowerCasting::cast(Power power, bool landing, Events& events) {
    if (power == Power::Gust) {
        if (m_state.gustLeft == 0)
            m_state.gustWay = m_pile.bodies().size() % 2 == 0 ? 1 : -1;
        m_state.gustLeft = TowerPowers::gustWarningTicks + TowerPowers::gustTicks;
    } else if (isHostile(power)) {
        if (m_state.coming.size() < TowerPowers::maxComing)
            m_state.coming.push_back(power);
    } else if (power == Power::Glue || landing) {
        if (m_state.own)
            return false;
        m_state.own = power;
    } else if (!act(power, events)) {
        return false;
    }
    events.emplace_back(event::Powered{power, isHostile(power) ? PowerStep::Struck : PowerStep::Cast});
    return true;
}

/// A hostile power stays until a piece has landed with it, so Hold is no way round it.
void TowerCasting::beginPiece() {
    if (!m_state.hostile && !m_state.coming.empty()) {
        m_state.hostile = m_state.coming.front();
        m_state.coming.erase(m_state.coming.begin());
    }
}

Shape TowerCasting::shapeOf(const Shape& dealt) const {
    return m_state.hostile == Power::Giant ? doubled(dealt) : dealt;
}

void TowerCasting::landed(int way, Events& events) {
    constexpr double skidSpeed = 1.6;
    if (std::exchange(m_state.hostile, std::nullopt) == Power::Ice)
        freeze(m_pile.bodies().back(), way * skidSpeed);
    if (const std::optional<Power> own = std::exchange(m_state.own, std::nullopt))
        act(*own, events);
}

bool TowerCasting::act(Power power, Events& events) {
    const std::vector<Landed*> loose = loosePieces();
    if (loose.size() < (power == Power::Brace ? 2U : 1U))
        return false;
    const Landed& last = *loose.back();
    events.emplace_back(event::Powered{power, PowerStep::Acted, boundsOf(last.body).centre()});
    if (power == Power::Glue)
        glue(last);
    else if (power == Power::Stone)
        m_bedrock.set(last);
    else if (power == Power::Brace)
        brace(loose);
    else if (power == Power::TakeBack && m_pile.discard(last.solid))
        ++m_removed;
    return true;
}

/// Welds the piece to whatever lies along a side of one of its tiles. A corner is not enough.
void TowerCasting::glue(const Landed& piece) {
    constexpr double reach = 1.2;
    constexpr double breadth = 0.8;
    World& world = m_pile.world();
    std::set<BodyId> touched;
    for (const Tile& tile : *piece.body.form)
        for (const Vec2 size : {Vec2{reach, breadth}, Vec2{breadth, reach}})
            for (const Overlap& overlap :
                 world.overlaps(Box{size, {tile.centre}}, piece.body.pose, {.ignored = piece.solid}))
                touched.insert(overlap.body);

    world.setVelocity(piece.solid, m_bedrock.driftAt(world.centreOfMass(piece.solid)));
    for (const std::span<const Landed> others :
         {std::span<const Landed>(m_pile.bodies()), std::span(m_scenery)})
        for (const Landed& other : others)
            if (touched.contains(other.solid))
                tie(Power::Glue, piece, other);
}

void TowerCasting::brace(std::vector<Landed*> pieces) {
    constexpr std::size_t maxBraced = 6;
    constexpr double longestBar = 2;
    std::ranges::stable_sort(pieces, std::greater(),
                             [](const Landed* piece) { return boundsOf(piece->body).centre().y; });
    for (std::size_t i = 1; i < std::min(pieces.size(), maxBraced); ++i)
        if (boundsOf(pieces[i - 1]->body).grown(longestBar).overlaps(boundsOf(pieces[i]->body)))
            tie(Power::Brace, *pieces[i - 1], *pieces[i]);
}

/// Whether welds, or the ground, already hold two bodies as one.
bool TowerCasting::areTied(const Landed& first, const Landed& second) const {
    const auto nodeOf = [&](std::uint32_t id) { // All that is not dynamic counts as one body, 0.
        const Landed* body = bodyOrScenery(id);
        return body != nullptr && m_pile.world().def(body->solid).kind != BodyKind::Dynamic ? 0 : id;
    };
    std::set reached{nodeOf(first.body.id)};
    for (std::size_t before = 0; before != reached.size();) {
        before = reached.size();
        for (const TowerPowers::Tie& each : m_state.ties)
            if (reached.contains(nodeOf(each.first)) || reached.contains(nodeOf(each.second)))
                reached.insert({nodeOf(each.first), nodeOf(each.second)});
    }
    return reached.contains(nodeOf(second.body.id));
}

/// A ring of welds holds no better than a chain, and an engine may tear itself apart on one.
void TowerCasting::tie(Power power, const Landed& first, const Landed& second) {
    if (areTied(first, second))
        return;
    World& world = m_pile.world();
    const Vec2 middle = boundsOf(first.body).centre();
    const Rect other = boundsOf(second.body);
    const Vec2 anchor{std::clamp(middle.x, other.min.x, other.max.x),
                      std::clamp(middle.y, other.min.y, other.max.y)};
    world.join({.kind = Fixed{}, .first = first.solid, .second = second.solid, .anchor = anchor});
    m_state.ties.push_back({power, first.body.id, second.body.id});
}

/// A collider's material cannot change, so the piece gets a new body.
void TowerCasting::freeze(Landed& piece, double skid) {
    constexpr Material ice{.friction = 0.01};
    World& world = m_pile.world();
    BodyDef def = world.def(piece.solid);
    def.pose = world.state(piece.solid).pose;
    def.velocity = world.state(piece.solid).velocity;
    def.velocity.linear.x += skid;
    for (Collider& collider : def.colliders)
        collider.material = ice;
    world.destroy(piece.solid);
    piece.solid = world.create(std::move(def));
    m_state.icy.push_back(piece.body.id);
}

void TowerCasting::tick() {
    m_state.gustLeft = std::max(0, m_state.gustLeft - 1);
    // What has fallen off or has set needs no more drawing or restoring.
    const auto isLoose = [&](std::uint32_t id) {
        const Landed* piece = m_pile.find(id);
        return piece != nullptr && !m_bedrock.isSet(*piece);
    };
    std::erase_if(m_state.icy, std::not_fn(isLoose));
    std::erase_if(m_state.ties, [&](const TowerPowers::Tie& each) {
        return bodyOrScenery(each.first) == nullptr || bodyOrScenery(each.second) == nullptr ||
               (!isLoose(each.first) && !isLoose(each.second));
    });
}

/// At its height a gust tips a column that is five times as tall as it is wide. It stays too weak to slide
/// the whole tower off its base.
double TowerCasting::gust() const {
    if (m_state.gustLeft == 0 || m_state.gustLeft >= TowerPowers::gustTicks)
        return 0;
    const WorldSettings& settings = m_pile.world().settings();
    const double peak = length(settings.gravity) * std::min(0.22, settings.material.friction / 2);
    return m_state.gustWay * peak *
           Rotation::of(2 * quarterTurn * m_state.gustLeft / TowerPowers::gustTicks).sin;
}

void TowerCasting::restore(const BoardView& last) {
    const TowerPowers& saved = last.tower->powers;
    m_state = saved;
    m_state.icy.clear();
    m_state.ties.clear();

    std::map<std::uint32_t, const Landed*> restored;
    for (std::size_t i = 0; i < std::min(m_scenery.size(), last.tower->scenery.size()); ++i)
        restored[last.tower->scenery[i].id] = &m_scenery[i];
    for (const Body& body : last.pile)
        if (Landed* piece = m_pile.findRestored(body)) {
            restored[body.id] = piece;
            if (std::ranges::count(saved.icy, body.id) > 0)
                freeze(*piece, 0);
        }
    for (const TowerPowers::Tie& each : saved.ties) {
        const Landed* first = restored[each.first];
        const Landed* second = restored[each.second];
        if (first != nullptr && second != nullptr && first != second &&
            m_pile.find(first->body.id) != nullptr)
            tie(each.power, *first, *second);
    }
}

std::vector<Landed*> TowerCasting::loosePieces() const {
    std::vector<Landed*> loose;
    for (Landed& piece : m_pile.bodies())
        if (!m_bedrock.isSet(piece))
            loose.push_back(&piece);
    return loose;
}

const Landed* TowerCasting::bodyOrScenery(std::uint32_t id) const {
    const auto prop = std::ranges::find(m_scenery, id, [](const Landed& each) { return each.body.id; });
    return prop != m_scenery.end() ? &*prop : m_pile.find(id);
}

} // namespace tumblegrid::physics
