#include "apps/sandbox/controller.hpp"

#include "assets/assets.hpp"
#include "libphysics/scene/file/scene_file.hpp"

namespace tumblegrid::sandbox {
namespace {

double maxValueOf(SandboxController::Dial dial) {
    return dial == SandboxController::Dial::Gravity ? 50 : dial == SandboxController::Dial::Friction ? 2 : 1;
}

/// Returns the item `step` places after the one called `name`, wrapping round. If no item has that name,
/// returns the first.
template <class Item, class Name>
const Item& following(const std::vector<Item>& items, const std::string& name, Name nameOf, int step) {
    const auto place = std::ranges::find(items, name, nameOf) - items.begin();
    return place == std::ssize(items) ? items.front()
                                      : items[(place + step + std::ssize(items)) % std::ssize(items)];
}

} // namespace

std::vector<std::string> sceneNames() {
    std::vector<std::string> names = assets::list("scenes");
    std::ranges::rotate(names, std::ranges::find(names, "pile"));
    return names;
}

SandboxController::SandboxController(SandboxPlan plan, std::vector<physics::Backend> engines)
    : m_plan(std::move(plan)), m_engines(std::move(engines)), m_sides(m_plan.start()),
      m_paused(m_plan.maxTicks == 0) {
    offer({});
}

void SandboxController::offer(const std::vector<std::string>& files) {
    m_sources = sceneNames();
    m_sources.insert(m_sources.end(), files.begin(), files.end());
    if (std::ranges::find(m_sources, m_plan.source) == m_sources.end())
        m_sources.push_back(m_plan.source);
}

std::vector<SandboxController::Collision> SandboxController::advance(double seconds) {
    // A scene that is too heavy for real time runs slowly, and the window stays alive.
    constexpr std::chrono::milliseconds budget{25};

    std::vector<Collision> collisions;
    const auto deadline = engineTime() + budget;
    m_clock.advanceBy(std::min(seconds, 6 * tickSeconds));
    while (m_clock.takeTick()) {
        if (m_paused || engineTime() >= deadline)
            continue;
        tick();
        for (int side = 0; side < m_sides.size(); ++side)
            for (const physics::Sandbox::Collision& collision : m_sides[side].collisions())
                collisions.push_back({collision, side});
    }
    return collisions;
}

std::chrono::nanoseconds SandboxController::engineTime() const {
    std::chrono::nanoseconds total{};
    for (const physics::Sandbox& side : m_sides)
        total += side.world().engineTime();
    return total;
}

void SandboxController::tick() {
    const std::array before{sandbox().world().engineTime(), sandbox(m_sides.size() - 1).world().engineTime()};
    m_sides.tick();
    for (int side = 0; side < m_sides.size(); ++side) {
        const physics::World& world = sandbox(side).world();
        const std::chrono::duration<double, std::milli> spent = world.engineTime() - before[side];
        m_stepMilliseconds[side] = std::lerp(
            m_stepMilliseconds[side], spent.count() / world.settings().stepsPerTick(), m_paused ? 1 : 0.08);
    }
    m_paused = m_paused || sandbox().ticks() == m_plan.maxTicks;
}

void SandboxController::stepOnce() {
    m_paused = true;
    tick();
}

void SandboxController::open(const std::string& source) {
    adopt(source, physics::loadScene(source, "scenes"));
}

void SandboxController::adopt(std::string source, physics::Scene scene) {
    SandboxPlan plan = m_plan;
    plan.scene = std::move(scene);
    plan.source = std::move(source);
    start(std::move(plan), false);
}

void SandboxController::start(SandboxPlan plan, bool keepsBodies) {
    physics::Sandboxes sides = plan.start();
    sides.choose(sandbox().toy());
    if (keepsBodies)
        sides.copyStateOf(sandbox());
    m_sides = std::move(sides);
    m_plan = std::move(plan);
}

void SandboxController::nextScene(int step) {
    open(following(m_sources, m_plan.source, std::identity(), step));
}

void SandboxController::nextBackend(int step, int side) {
    if (m_engines.empty() || side >= m_sides.size())
        return;
    physics::Backend& backend = m_plan.backends.at(side);
    backend = following(m_engines, backend.name, &physics::Backend::name, step);
    m_sides.switchBackend(side, backend);
}

void SandboxController::toggleSideBySide() {
    if (sideBySide()) {
        m_plan.backends.pop_back();
        m_sides.keepFirst();
        return;
    }
    SandboxPlan plan = m_plan;
    const physics::Backend& first = m_plan.backends.front();
    plan.backends.push_back(m_engines.empty() ? first
                                              : following(m_engines, first.name, &physics::Backend::name, 1));
    start(std::move(plan), m_sides.isChanged());
}

double SandboxController::valueOf(Dial dial) const {
    const physics::WorldSettings& settings = sandbox().world().settings();
    if (dial == Dial::Gravity)
        return length(settings.gravity);
    return dial == Dial::Friction ? settings.material.friction : settings.material.restitution;
}

double SandboxController::fractionOf(Dial dial) const {
    return std::min(1.0, valueOf(dial) / maxValueOf(dial));
}

void SandboxController::setFraction(Dial dial, double fraction) {
    WorldOverrides& overrides = m_plan.overrides;
    const double value = maxValueOf(dial) * std::round(std::clamp(fraction, 0.0, 1.0) * notches) / notches;
    (dial == Dial::Gravity    ? overrides.gravity
     : dial == Dial::Friction ? overrides.friction
                              : overrides.restitution) = value;
    applyOverrides();
}

void SandboxController::toggleSleeping() {
    m_plan.overrides.sleeping = !sandbox().world().settings().sleeping;
    applyOverrides();
}

} // namespace tumblegrid::sandbox
