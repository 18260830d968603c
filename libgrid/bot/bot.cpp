#include "libgrid/bot/bot.hpp"

#include "libgrid/bot/errand.hpp"
#include "libgrid/bot/lattice_pilot.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/bot/paced_pilot.hpp"
#include "libgrid/bot/physics_pilot.hpp"

#include <chrono>
#include <stop_token>

namespace tumblegrid::inline grid {
namespace {

class OwnAdviser final : public Adviser {
public:
    OwnAdviser(const BotLevel& level, std::uint64_t seed) : m_level(level), m_random(seed, Stream::Player) {}

    void ask(const Position& position) override {
        m_errand.order([this, position] { return choosePlans(m_tactician, position, m_level, m_random); });
    }
    std::optional<std::vector<Plan>> answer(Clock clock) override { return m_errand.result(clock); }

private:
    BotLevel m_level;
    Random m_random;
    Tactician m_tactician;
    Errand<std::vector<Plan>> m_errand; ///< Last, so that its thread ends before the rest is destroyed.
};

std::unique_ptr<Pilot> makeSurvivor(const BoardTraits& traits, Clock clock) {
    if (traits.steering == Steering::Exact)
        return std::make_unique<LatticePilot>();
    return std::make_unique<PhysicsPilot>(traits.pileLives ? skylineAimer() : latticeAimer(),
                                          PhysicsPilot::Manner{.clock = clock});
}

std::unique_ptr<Pilot> makeFighter(const BoardTraits& traits, const BotOrder& order, std::stop_token stop) {
    BotLevel level = botLevel(*order.level);
    level.thinking.stop = std::move(stop);
    if (order.thinkMilliseconds)
        level.thinking.time = std::chrono::milliseconds(*order.thinkMilliseconds);
    const double pace = traits.rigidBodies ? level.bodiesPerSecond : level.piecesPerSecond;
    const Tempo tempo(order.piecesPerSecond.value_or(pace), order.piecesPerSecond.has_value(), order.seed);
    if (traits.steering == Steering::Exact)
        return std::make_unique<PacedPilot>(order.adviser ? order.adviser
                                                          : std::make_shared<OwnAdviser>(level, order.seed),
                                            tempo, order.clock);
    PhysicsPilot::Manner manner{.clock = order.clock, .tempo = tempo, .random = {order.seed, Stream::Player}};
    if (tempo.strict() || !traits.pileLives)
        manner.patience = 0;
    if (!traits.pileLives)
        return std::make_unique<PhysicsPilot>(latticeAimer(level, order.seed), manner);
    // On a living pile there is no deep search, so every second level learns one thing more.
    const SkylineSkill skill{.looksAhead = *order.level >= 3, .keepsLow = *order.level >= 5};
    manner.holds = *order.level >= 7;
    manner.slips = traits.slices ? level.fumbles : level.slips + level.lapses / 2;
    return std::make_unique<PhysicsPilot>(skylineAimer(skill), manner);
}

/// Calls its thinking off when it goes, so that nobody waits for a move that is no longer wanted.
class Fighter final : public Pilot {
public:
    Fighter(const BoardTraits& traits, const BotOrder& order)
        : m_pilot(makeFighter(traits, order, m_stop.get_token())) {}
    ~Fighter() override { m_stop.request_stop(); }

    void act(const Situation& situation, std::vector<Input>& inputs) override {
        m_pilot->act(situation, inputs);
    }

private:
    std::stop_source m_stop;
    std::unique_ptr<Pilot> m_pilot;
};

} // namespace

std::unique_ptr<Pilot> makeBot(const BoardTraits& traits, const BotOrder& order) {
    if (order.level)
        return std::make_unique<Fighter>(traits, order);
    return makeSurvivor(traits, order.clock);
}

} // namespace tumblegrid::inline grid
