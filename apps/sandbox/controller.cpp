#include "apps/sandbox/controller.hpp"

#include "assets/assets.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/scene/file/scene_file.hpp"

namespace tumblegrid::sandbox {
namespace {

double topOf(SandboxController::Dial dial) {
    return dial == SandboxController::Dial::Gravity ? 50 : dial == SandboxController::Dial::Friction ? 2 : 1;
}

/// The item `step` places on from one that has the name, going round.
template <class Item, class Name>
const Item& following(const std::vector<Item>& items, const std::string& name, Name nameOf, int step) {
    const auto place = std::ranges::find(items, name, nameOf) - items.begin();
    return items[(place + step + std::ssize(items)) % std::ssize(items)];
}

} // namespace

std::vector<std::string> sceneNames() {
    std::vector<std::string> names = assets::list("scenes");
    std::ranges::rotate(names, std::ranges::find(names, "pile"));
    return names;
}

SandboxController::SandboxController(SandboxPlan plan)
    : m_plan(std::move(plan)), m_sources(sceneNames()), m_sandbox(m_plan.start()),
      m_paused(m_plan.maxTicks == 0) {
    if (std::ranges::find(m_sources, m_plan.source) == m_sources.end())
        m_sources.push_back(m_plan.source);
}

std::vector<physics::Sandbox::Knock> SandboxController::advance(double seconds) {
    // A scene that is too heavy for real time runs slowly, and the window stays alive.
    constexpr std::chrono::milliseconds budget{25};

    std::vector<physics::Sandbox::Knock> knocks;
    const auto deadline = m_sandbox.world().engineTime() + budget;
    m_clock.advanceBy(std::min(seconds, 6 * tickSeconds));
    while (m_clock.takeTick()) {
        if (m_paused || m_sandbox.world().engineTime() >= deadline)
            continue;
        tick();
        knocks.insert(knocks.end(), m_sandbox.knocks().begin(), m_sandbox.knocks().end());
    }
    return knocks;
}

void SandboxController::tick() {
    const physics::World& world = m_sandbox.world();
    const auto before = world.engineTime();
    m_sandbox.tick();
    const double spent = std::chrono::duration<double, std::milli>(world.engineTime() - before).count();
    m_stepMilliseconds =
        std::lerp(m_stepMilliseconds, spent / world.settings().stepsPerTick(), m_paused ? 1 : 0.08);
    m_paused = m_paused || m_sandbox.ticks() == m_plan.maxTicks;
}

void SandboxController::stepOnce() {
    m_paused = true;
    tick();
}

void SandboxController::open(const std::string& source) {
    SandboxPlan plan = m_plan;
    plan.scene = physics::loadScene(source, "scenes");
    plan.source = source;
    const physics::Toy toy = m_sandbox.toy();
    m_sandbox = plan.start();
    m_plan = std::move(plan);
    m_sandbox.choose(toy);
}

void SandboxController::nextScene(int step) {
    open(following(m_sources, m_plan.source, std::identity(), step));
}

void SandboxController::nextBackend(int step) {
    const std::vector<physics::Backend> engines = physics::makeBackends().dynamic();
    if (engines.empty())
        return;
    m_plan.backend = following(engines, m_plan.backend.name, &physics::Backend::name, step);
    m_sandbox.switchBackend(m_plan.backend);
}

double SandboxController::valueOf(Dial dial) const {
    const physics::WorldSettings& settings = m_sandbox.world().settings();
    if (dial == Dial::Gravity)
        return length(settings.gravity);
    return dial == Dial::Friction ? settings.material.friction : settings.material.restitution;
}

double SandboxController::shareOf(Dial dial) const {
    return std::min(1.0, valueOf(dial) / topOf(dial));
}

void SandboxController::setShare(Dial dial, double share) {
    WorldOverrides& overrides = m_plan.overrides;
    const double value = topOf(dial) * std::round(std::clamp(share, 0.0, 1.0) * notches) / notches;
    (dial == Dial::Gravity    ? overrides.gravity
     : dial == Dial::Friction ? overrides.friction
                              : overrides.restitution) = value;
    applyOverrides();
}

void SandboxController::toggleSleeping() {
    m_plan.overrides.sleeping = !m_sandbox.world().settings().sleeping;
    applyOverrides();
}

} // namespace tumblegrid::sandbox
