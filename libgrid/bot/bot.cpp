#include "libgrid/bot/bot.hpp"

#include "libgrid/bot/grid_controller.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/bot/paced_controller.hpp"
#include "libgrid/bot/physics_controller.hpp"
#include "libgrid/bot/task.hpp"

#include <chrono>
#include <stop_token>

namespace tumblegrid::inline grid {
namespace {

class OwnSearch final : public MoveSource {
public:
    OwnSearch(const BotLevel& level, std::uint64_t seed) : m_level(level), m_random(seed, Stream::Player) {}

    void ask(const Position& position) override {
        m_task.order([this, position] { return choosePlans(m_attackSearch, position, m_level, m_random); });
    }
    std::optional<std::vector<Plan>> answer(ClockMode clock) override { return m_task.result(clock); }

private:
    BotLevel m_level;
    Random m_random;
    AttackSearch m_attackSearch;
    Task<std::vector<Plan>> m_task; ///< Last, so that its thread ends before the rest is destroyed.
};

std::unique_ptr<BotController> makeSurvivor(const BoardTraits& traits, ClockMode clock) {
    if (traits.steering == Steering::Exact)
        return std::make_unique<GridController>();
    return std::make_unique<PhysicsController>(traits.pileLives ? skylineAimer() : latticeAimer(),
                                               PhysicsController::BotSettings{.clock = clock});
}

std::unique_ptr<BotController> makeFighter(const BoardTraits& traits, const BotConfig& order,
                                           std::stop_token stop) {
    BotLevel level = botLevel(*order.level);
    level.thinking.stop = std::move(stop);
    if (order.thinkMilliseconds)
        level.thinking.time = std::chrono::milliseconds(*order.thinkMilliseconds);
    const double pace = traits.rigidBodies ? level.bodiesPerSecond : level.piecesPerSecond;
    const Tempo tempo(order.piecesPerSecond.value_or(pace), order.piecesPerSecond.has_value(), order.seed);
    if (traits.steering == Steering::Exact)
        return std::make_unique<PacedController>(
            order.moveSource ? order.moveSource : std::make_shared<OwnSearch>(level, order.seed), tempo,
            order.clock);
    PhysicsController::BotSettings settings{
        .clock = order.clock, .tempo = tempo, .random = {order.seed, Stream::Player}};
    if (tempo.strict() || !traits.pileLives)
        settings.timeout = 0;
    if (!traits.pileLives)
        return std::make_unique<PhysicsController>(latticeAimer(level, order.seed), settings);
    // A pile that never freezes has no deep search, so every second level adds one skill instead.
    const SkylineSkill skill{.looksAhead = *order.level >= 3, .keepsLow = *order.level >= 5};
    settings.holds = *order.level >= 7;
    settings.slips = traits.slices ? level.fumbles : level.slips + level.lapses / 2;
    return std::make_unique<PhysicsController>(skylineAimer(skill), settings);
}

/// Wraps a controller and cancels its search on destruction, so that nobody waits for a move that is no
/// longer wanted.
class Fighter final : public BotController {
public:
    Fighter(const BoardTraits& traits, const BotConfig& order)
        : m_controller(makeFighter(traits, order, m_stop.get_token())) {}
    ~Fighter() override { m_stop.request_stop(); }

    void act(const Situation& situation, std::vector<Input>& inputs) override {
        m_controller->act(situation, inputs);
    }

private:
    std::stop_source m_stop;
    std::unique_ptr<BotController> m_controller;
};

} // namespace

std::unique_ptr<BotController> makeBot(const BoardTraits& traits, const BotConfig& order) {
    if (order.level)
        return std::make_unique<Fighter>(traits, order);
    return makeSurvivor(traits, order.clock);
}

} // namespace tumblegrid::inline grid
