#include "libphysics/sandbox/sandbox.hpp"

#include <utility>

namespace tumblegrid::physics {
namespace {

World worldFor(const Scene& scene, const Backend& backend, const WorldSettings& settings) {
    requireSupport(backend, scene);
    return World(backend, settings);
}

bool isGround(const BodyDef& def) {
    return std::ranges::any_of(def.colliders, [](const Collider& collider) {
        return std::holds_alternative<HalfPlane>(collider.geometry) ||
               std::holds_alternative<Chain>(collider.geometry);
    });
}

} // namespace

void requireSupport(const Backend& backend, const Scene& scene) {
    for (const SceneBody& body : scene.bodies)
        if (body.def.kind == BodyKind::Dynamic)
            backend.requireDynamics("this scene");
}

Sandbox::Sandbox(const Scene& scene, const Backend& backend, const WorldSettings& settings,
                 std::uint64_t seed)
    : m_world(worldFor(scene, backend, settings)), m_live(scene, m_world), m_random(seed, Stream::Pieces) {
    choose(m_toy);
    for (const BodyId body : m_live.bodies())
        m_actors.emplace(body, Actor{BodyLook(*m_live.describe(body)), m_world.state(body).pose});
}

// The joints were made at the scene's start, so they keep their lengths and limits wherever the bodies go.
void Sandbox::copyStateOf(const Sandbox& other) {
    m_ticks = other.m_ticks;
    m_live.skipTo(1.0 * m_ticks / ticksPerSecond, m_world);
    std::map<BodyId, BodyId> twins;
    for (std::size_t i = 0; i < m_live.bodies().size(); ++i) {
        if (const BodyId body = other.m_live.bodies()[i]; other.m_world.exists(body))
            twins[body] = m_live.bodies()[i];
        else
            remove(m_live.bodies()[i]);
    }
    for (const BodyId body : other.m_world.bodies()) {
        const BodyDef& def = other.m_world.def(body);
        const BodyState& state = other.m_world.state(body);
        const BodyId twin = twins.contains(body) ? twins.at(body) : m_world.create(def);
        m_world.setKind(twin, def.kind);
        m_world.setFilter(twin, def.filter);
        m_world.setPose(twin, state.pose);
        m_world.setVelocity(twin, state.velocity);
        m_actors.insert_or_assign(twin, other.actor(body));
    }
    if (other.m_strained)
        shortenStep();
}

void Sandbox::tick() {
    m_collisions.clear();
    for (auto& [body, actor] : m_actors)
        actor.before = m_world.state(body).pose;
    watchMasses();
    for (int i = 0; i < m_world.settings().stepsPerTick(); ++i) {
        if (m_hand)
            m_hand->pull(m_world);
        m_live.step(m_world);
        m_crushes.measure(m_world);
        noteEvents();
    }
    removeStrays();
    watchJoints();
    ++m_ticks;
}

bool Sandbox::isStill() const {
    return !m_hand && !m_live.hasPendingMotion() &&
           std::ranges::none_of(m_world.bodies(), [this](BodyId body) { return m_world.state(body).awake; });
}

Pose Sandbox::poseOf(BodyId body, double fraction) const {
    const Pose& before = actor(body).before;
    const Pose& now = m_world.state(body).pose;
    const bool teleported = distance(before.position, now.position) > maxSpeed / ticksPerSecond;
    return teleported ? now : lerp(before, now, fraction);
}

void Sandbox::noteEvents() {
    for (const CollisionEvent& event : m_world.collisions()) {
        if (event.touch != Touch::Enter)
            continue;
        const auto lightness = [this](BodyId body) {
            const double mass = m_world.massProperties(body).mass;
            return mass > 0 ? 1 / mass : 0;
        };
        const Contact hardest = std::ranges::max(event.contacts, {}, &Contact::impulse);
        m_collisions.push_back({lerp(hardest.points().front(), hardest.points().back(), 0.5),
                                hardest.impulse * std::max(lightness(event.first), lightness(event.second))});
    }
    // A body takes the colour of the trigger that changed its group, until a trigger returns it to its start.
    for (const TriggerEvent& event : m_world.triggers()) {
        if (event.touch != Touch::Enter)
            continue;
        const SceneBody& trigger = *m_live.describe(event.trigger);
        BodyLook& look = m_actors.at(event.visitor).look;
        if (const auto* original = m_live.describe(event.visitor);
            original != nullptr && trigger.effect.returns)
            look = BodyLook(*original);
        else if (trigger.effect.group && trigger.colour)
            look.colour = trigger.colour;
    }
}

void Sandbox::removeStrays() {
    // In a wide scene, bodies can roll and swing further than Scene::strayDistance.
    const Rect range = scene().extent.grown(length(scene().extent.size()) + 100);
    for (const BodyId body : std::vector(m_world.bodies())) {
        const Rect home = scene().view.including(m_world.def(body).pose.position).grown(Scene::strayDistance);
        if (const Vec2 place = m_world.state(body).pose.position;
            !home.contains(place) && !range.contains(place))
            remove(body);
    }
}

// What strains a joint (a long chain's whip, a heavy load, strong gravity) shows only as the scene runs.
void Sandbox::watchJoints() {
    const double maxStrain = m_world.settings().stepRate < 120 ? 0.4 : 0.2;
    if (m_hand)
        m_live.resetStrain();
    if (m_live.strain() > maxStrain)
        shortenStep();
}

void Sandbox::watchMasses() {
    m_crushes.findLoads(m_world);
    if (m_hand) // A hand can push harder than any weight.
        m_crushes.resetBaseline();
    else if (m_crushes.isStrained())
        shortenStep();
}

void Sandbox::shortenStep() {
    if (std::exchange(m_strained, true))
        return;
    m_live.resetStrain();
    m_crushes.resetBaseline();
    setSettings(m_world.settings());
}

void Sandbox::setSettings(WorldSettings settings) {
    if (m_strained)
        settings.stepRate = strainedStepRate;
    m_world.setSettings(settings);
}

void Sandbox::remove(BodyId body) {
    if (m_hand && m_hand->body() == body)
        m_hand.reset();
    m_actors.erase(body);
    m_world.destroy(body);
}

BodyId Sandbox::bodyAt(Vec2 point) const {
    BodyId best;
    std::pair bestRank{false, 0.0};
    for (const Overlap& overlap : m_world.overlaps(Circle{0.15}, {point})) {
        const BodyDef& def = m_world.def(overlap.body);
        const std::pair rank{def.kind == BodyKind::Dynamic, overlap.depth};
        if (!isGround(def) && rank > bestRank) {
            best = overlap.body;
            bestRank = rank;
        }
    }
    return best;
}

void Sandbox::grab(BodyId body, Vec2 grip) {
    m_hand.emplace(m_world, body, m_world.state(body).pose.toWorld(grip));
}

void Sandbox::moveHand(Vec2 point, bool paused) {
    if (!m_hand)
        return;
    m_hand->moveTo(point);
    if (paused)
        m_hand->carry(m_world);
}

void Sandbox::letGo() {
    if (m_hand)
        m_hand->letGo(m_world);
    m_hand.reset();
}

void Sandbox::choose(Toy toy) {
    m_toy = toy;
    m_next = makeToy(toy, m_random);
    m_next.def.filter = scene().groups.filterOf(0);
}

bool Sandbox::hasRoom(Vec2 point) const {
    return m_world.backend().dynamics && m_world.bodies().size() < Scene::maxBodies &&
           std::ranges::all_of(
               m_next.def.colliders,
               [&](const Collider& collider) {
                   const auto overlaps =
                       m_world.overlaps(collider.geometry, {point}, {m_next.def.filter.mask});
                   // The engine pushes a slight overlap apart.
                   return std::ranges::all_of(overlaps, [](const Overlap& each) { return each.depth < 0.3; });
               });
}

Vec2 Sandbox::landingOf(Vec2 point) const {
    const Vec2 way{0, -Scene::strayDistance};
    double fraction = 1;
    for (const Collider& collider : m_next.def.colliders)
        if (const auto hit = m_world.sweep(collider.geometry, {point}, way, {m_next.def.filter.mask}))
            fraction = std::min(fraction, hit->fraction);
    return point + way * fraction;
}

void Sandbox::drop(Vec2 point) {
    m_next.def.pose = {point};
    m_actors.emplace(m_world.create(m_next.def), Actor{BodyLook(m_next), m_next.def.pose});
    choose(m_toy);
}

void Sandbox::togglePin(BodyId body) {
    bool& pinned = m_actors.at(body).pinned;
    if (pinned || m_world.def(body).kind == BodyKind::Dynamic) {
        pinned = !pinned;
        m_world.setKind(body, pinned ? BodyKind::Static : BodyKind::Dynamic);
    }
}

void Sandbox::blast(Vec2 point) {
    constexpr double blastSpeed = 45;
    // The push is off centre, so that the bodies tumble. The offset is drawn once for all bodies, or two
    // sides would use their random numbers differently and go on to drop different toys.
    const Vec2 offCentre{m_random.between(-0.2, 0.2), m_random.between(-0.2, 0.2)};
    for (const Overlap& overlap : m_world.overlaps(Circle{blastRadius}, {point})) {
        const Vec2 centre = m_world.centreOfMass(overlap.body);
        const double strength = std::max(0.1, 1 - distance(point, centre) / blastRadius);
        const Vec2 push =
            normalised(centre - point) * (blastSpeed * strength * m_world.massProperties(overlap.body).mass);
        m_world.applyImpulse(overlap.body, push, centre + offCentre);
    }
}

} // namespace tumblegrid::physics
