#include "libphysics/scene/live_scene.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::physics {
namespace {

void accelerate(World& world, BodyId body, Vec2 acceleration) {
    if (world.def(body).kind == BodyKind::Dynamic && acceleration != Vec2{})
        world.applyLoad(body, {acceleration * world.massProperties(body).mass});
}

double widestJointGap(const World& world) {
    double widest = 0;
    for (const JointView& joint : world.joints())
        widest = std::max(widest, joint.gap);
    return widest;
}

/// Box2D and Chipmunk cannot separate two bodies with the same centre, so the later one is moved slightly.
void separateCoincident(World& world, const std::vector<BodyId>& bodies) {
    constexpr Vec2 hair{0.0005, 0.002};
    std::map<std::pair<double, double>, std::vector<BodyId>> centred;
    for (const BodyId body : bodies) {
        const Vec2 centre = world.centreOfMass(body);
        std::vector<BodyId>& earlier = centred[{centre.x, centre.y}];
        const Pose pose = world.state(body).pose;
        const auto isEarlier = [&](const Overlap& overlap) {
            return std::ranges::count(earlier, overlap.body) > 0;
        };
        if (!earlier.empty() && world.def(body).kind == BodyKind::Dynamic &&
            std::ranges::any_of(world.overlaps(body, pose), isEarlier))
            world.setPose(body, {pose.position + hair * static_cast<double>(earlier.size()), pose.angle});
        if (world.def(body).kind == BodyKind::Dynamic)
            earlier.push_back(body);
    }
}

} // namespace

LiveScene::LiveScene(Scene scene, World& world) : m_scene(std::move(scene)) {
    for (const SceneBody& body : m_scene.bodies) {
        m_bodies.push_back(world.create(body.def));
        m_indexOf.emplace(m_bodies.back(), static_cast<int>(m_bodies.size()) - 1);
    }
    for (const SceneJoint& joint : m_scene.joints)
        m_joints.push_back(world.join({.kind = joint.kind,
                                       .first = m_bodies.at(joint.first),
                                       .second = joint.second ? m_bodies.at(*joint.second) : BodyId{},
                                       .anchor = joint.anchor,
                                       .secondAnchor = joint.secondAnchor}));
    separateCoincident(world, m_bodies);
    m_minGap = m_gap = widestJointGap(world);
}

void LiveScene::step(World& world, Vec2 gust) {
    m_seconds += world.settings().stepSeconds();
    followPaths(world);
    applyWind(world, gust);
    breakJoints(world);
    world.step();
    for (const TriggerEvent& event : world.triggers())
        applyEffect(world, event);
    m_gap = widestJointGap(world);
    m_minGap = m_torn ? m_gap : std::min(m_minGap, m_gap);
}

std::string LiveScene::fault(const World& world, const CrushWatch& watch) const {
    constexpr double burst = 0.75;
    const int rate = world.settings().stepRate;
    if (strain() > burst)
        return tr("a joint has come apart, at {} steps a second: its chain is too long, too fine, or "
                  "too light for its load",
                  rate);
    if (!watch.crush())
        return {};
    const auto [light, lightMass, heavyMass] = *watch.crush();
    const SceneBody* body = describe(light);
    return tr("{} of mass {:g} is being crushed by one of mass {:g}, at {} steps a second: masses so far "
              "apart are beyond the engine",
              body != nullptr && !body->name.empty() ? tr("the body '{}'", body->name) : tr("a body"),
              lightMass, heavyMass, rate);
}

void requireSceneHolds(const Scene& scene, const Backend& backend, const WorldSettings& settings) {
    const auto isDynamic = [](const SceneBody& body) { return body.def.kind == BodyKind::Dynamic; };
    if ((scene.joints.empty() && std::ranges::count_if(scene.bodies, isDynamic) < 2) || !backend.dynamics)
        return;
    World world(backend, settings);
    LiveScene live(scene, world);
    CrushWatch watch;
    for (int step = 0; step < 10 * settings.stepRate; ++step) {
        watch.findLoads(world);
        live.step(world);
        watch.measure(world);
        if (const std::string fault = live.fault(world, watch); !fault.empty())
            throw InputError(fault);
    }
}

void LiveScene::skipTo(double seconds, World& world) {
    m_seconds = seconds;
    for (std::size_t i = 0; i < m_bodies.size(); ++i)
        if (const SceneBody& body = m_scene.bodies[i]; body.path)
            world.setPose(m_bodies[i], body.path->at(body.def.pose, seconds));
}

const SceneBody* LiveScene::describe(BodyId body) const {
    const auto found = m_indexOf.find(body);
    return found == m_indexOf.end() ? nullptr : &m_scene.bodies[found->second];
}

Vec2 LiveScene::wind() const {
    return m_scene.wind ? m_scene.wind->at(m_seconds) * m_windFactor : Vec2{};
}

bool LiveScene::hasPendingMotion() const {
    return m_scene.wind ||
           std::ranges::any_of(m_scene.bodies, [](const SceneBody& body) { return body.path.has_value(); }) ||
           std::ranges::any_of(m_scene.joints,
                               [this](const SceneJoint& joint) { return joint.breaksAfter > m_seconds; });
}

// A body is steered along its path and never placed there, so that it carries what stands on it.
void LiveScene::followPaths(World& world) const {
    const double rate = world.settings().stepRate;
    for (std::size_t i = 0; i < m_bodies.size(); ++i) {
        const SceneBody& body = m_scene.bodies[i];
        if (!body.path || !world.exists(m_bodies[i]))
            continue;
        const Pose now = world.state(m_bodies[i]).pose;
        const Pose next = body.path->at(body.def.pose, m_seconds);
        world.setVelocity(m_bodies[i],
                          {(next.position - now.position) * rate, (next.angle - now.angle) * rate});
    }
}

void LiveScene::applyWind(World& world, Vec2 gust) const {
    if (const Vec2 acceleration = wind() + gust; acceleration != Vec2{})
        for (const BodyId body : world.bodies())
            accelerate(world, body, acceleration);
}

void LiveScene::breakJoints(World& world) const {
    for (std::size_t i = 0; i < m_joints.size(); ++i) {
        const std::optional<double>& due = m_scene.joints[i].breaksAfter;
        if (due && m_seconds >= *due && world.exists(m_joints[i]))
            world.destroy(m_joints[i]);
    }
}

void LiveScene::applyEffect(World& world, const TriggerEvent& event) {
    const SceneBody* trigger = describe(event.trigger);
    if (trigger == nullptr || event.touch == Touch::Exit ||
        world.def(event.visitor).kind != BodyKind::Dynamic)
        return;
    const TriggerEffect& effect = trigger->effect;
    accelerate(world, event.visitor, effect.push);
    if (event.touch != Touch::Enter)
        return;
    if (effect.group)
        world.setFilter(event.visitor, m_scene.groups.filterOf(*effect.group));
    if (const SceneBody* visitor = describe(event.visitor); visitor != nullptr && effect.returns) {
        world.setPose(event.visitor, visitor->def.pose);
        world.setVelocity(event.visitor, visitor->def.velocity);
        world.setFilter(event.visitor, visitor->def.filter);
        m_torn = m_torn || widestJointGap(world) > m_gap + 0.1;
    }
}

} // namespace tumblegrid::physics
