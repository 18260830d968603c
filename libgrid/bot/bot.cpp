#include "libgrid/bot/bot.hpp"

#include "libgrid/bot/grid_controller.hpp"
#include "libgrid/bot/latest_job.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/bot/paced_controller.hpp"
#include "libgrid/bot/personas.hpp"
#include "libgrid/bot/physics_controller.hpp"
#include "libgrid/bot/planner.hpp"

#include <chrono>
#include <stop_token>

namespace tumblegrid::inline grid {
namespace {

class OwnSearch final : public MoveSource {
public:
    OwnSearch(const BotLevel& level, const tactics::Weights& weights, std::uint64_t seed)
        : m_level(level), m_random(seed, Stream::Player), m_attackSearch(weights) {}

    void ask(const Position& position) override {
        m_task.submit([this, position] { return choosePlans(m_attackSearch, position, m_level, m_random); });
    }
    std::optional<std::vector<Plan>> answer(ClockMode clock) override { return m_task.result(clock); }

private:
    BotLevel m_level;
    Random m_random;
    AttackSearch m_attackSearch;
    LatestJob<std::vector<Plan>> m_task; ///< Last, so that its thread ends before the rest is destroyed.
};

std::unique_ptr<BotController> makeSurvivor(const BoardTraits& traits, ClockMode clock) {
    if (traits.steering == Steering::Exact)
        return std::make_unique<GridController>();
    return std::make_unique<PhysicsController>(traits.pileLives ? skylineAimer() : latticeAimer(),
                                               PhysicsController::BotSettings{.clock = clock});
}

std::unique_ptr<BotController> makeVersusController(const BoardTraits& traits, const BotConfig& config,
                                                    std::stop_token stop) {
    BotLevel level = botLevel(*config.level);
    level.limits.stop = std::move(stop);
    if (config.thinkMilliseconds)
        level.limits.time = std::chrono::milliseconds(*config.thinkMilliseconds);
    const double pace = !traits.rigidBodies ? level.piecesPerSecond
                        : traits.pileLives  ? level.freePace
                                            : level.snapPace;
    const Tempo tempo(config.piecesPerSecond.value_or(pace), config.piecesPerSecond.has_value(), config.seed);
    const tactics::Weights weights =
        config.fights ? personaOf(*config.level).weights() : tactics::tunedWeights;
    if (traits.steering == Steering::Exact)
        return std::make_unique<PacedController>(
            config.moveSource ? config.moveSource : std::make_shared<OwnSearch>(level, weights, config.seed),
            tempo, config.clock);
    PhysicsController::BotSettings settings{
        .clock = config.clock, .tempo = tempo, .random = {config.seed, Stream::Player}};
    settings.powers = *config.level < 3   ? PowerSkill::None
                      : *config.level < 6 ? PowerSkill::Hasty
                                          : PowerSkill::Timely;
    if (tempo.strict() || !traits.pileLives)
        settings.timeout = 0;
    if (!traits.pileLives) {
        settings.slips = config.fights ? level.snapSlips : 0;
        return std::make_unique<PhysicsController>(latticeAimer(level, config.seed), settings);
    }
    // A pile that never freezes has no deep search: the bot looks one piece ahead at most.
    const SkylineSkill skill{.looksAhead = level.limits.previews > 0, .keepsLow = true};
    settings.holds = level.holds;
    // Outside versus it errs as often as on the grid, so that a study compares the boards and not the bots.
    const int mistakes = config.fights ? level.fumbles : level.slips + level.lapses;
    settings.slips = traits.slices ? mistakes : level.slips + level.lapses / 2;
    return std::make_unique<PhysicsController>(skylineAimer(skill), settings);
}

/// Wraps a controller and cancels its search on destruction, so that nobody waits for a move that is no
/// longer wanted.
class VersusBot final : public BotController {
public:
    VersusBot(const BoardTraits& traits, const BotConfig& config)
        : m_controller(makeVersusController(traits, config, m_stop.get_token())) {}
    ~VersusBot() override { m_stop.request_stop(); }

    void act(const Situation& situation, std::vector<Input>& inputs) override {
        m_controller->act(situation, inputs);
    }

private:
    std::stop_source m_stop;
    std::unique_ptr<BotController> m_controller;
};

} // namespace

std::unique_ptr<BotController> makeBot(const BoardTraits& traits, const BotConfig& config) {
    if (config.level)
        return std::make_unique<VersusBot>(traits, config);
    return makeSurvivor(traits, config.clock);
}

std::optional<Plan> hintFor(const Situation& situation) {
    BoardView view;
    situation.board.describe(view);
    return view.piece ? Planner().plan(positionOf(situation, view)) : std::nullopt;
}

} // namespace tumblegrid::inline grid
