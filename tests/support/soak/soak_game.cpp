#include "tests/support/soak/soak_game.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/bot/bot.hpp"
#include "libgrid/game/game.hpp"
#include "libphysics/board/coverage.hpp"
#include "libphysics/board/lattice.hpp"
#include "libphysics/world/world.hpp"
#include "libpuzzle/base/random.hpp"

#include <fmt/format.h>

#include <bit>

namespace tumblegrid::physics {
namespace {

constexpr int ticksBetweenInspections = 15;
/// A hard knock presses one body into another for a moment.
constexpr double giveOnImpact = 0.25;
constexpr int longestWaitForALock = 60 * ticksPerSecond;

/// Presses and releases keys, and drags the piece about, with no plan at all.
class RandomKeys final : public BotController {
public:
    explicit RandomKeys(std::uint64_t seed) : m_random(seed, Stream::Player) {}

    void act(const Situation& situation, std::vector<Input>& inputs) override {
        constexpr std::array steering{Action::Left,          Action::Right, Action::Clockwise,
                                      Action::Anticlockwise, Action::Flip,  Action::SoftDrop};
        const Action action = steering[m_random.below(steering.size())];
        const Vec2 point{m_random.between(-5, situation.rules.width + 5), m_random.between(-5, 30)};
        const int roll = m_random.below(200);
        if (roll < 16)
            inputs.push_back(Input::press(action));
        else if (roll < 44)
            inputs.push_back(Input::release(action));
        else if (roll < 46)
            tap(Action::HardDrop, inputs);
        else if (roll < 47)
            tap(Action::Hold, inputs);
        else if (roll < 49)
            inputs.push_back(Input::pointerAt(Input::Kind::Grab, point));
        else if (roll < 60)
            inputs.push_back(Input::pointerAt(roll < 53 ? Input::Kind::LetGo : Input::Kind::Drag, point));
    }

private:
    Random m_random;
};

class RandomPowers final : public BotController {
public:
    RandomPowers(std::uint64_t seed, Board& board)
        : m_board(board), m_bot(makeBot(board.traits())), m_keys(seed), m_random(seed, Stream::Powers) {}

    void act(const Situation& situation, std::vector<Input>& inputs) override {
        constexpr std::array keys{Action::Power, Action::Shake, Action::Throw, Action::NudgeLeft,
                                  Action::NudgeRight};
        if (situation.spawns % 3 == 0) {
            m_keys.act(situation, inputs);
        } else {
            for (int action = 0; action <= static_cast<int>(Action::SoftDrop); ++action)
                inputs.push_back(Input::release(static_cast<Action>(action)));
            m_bot->act(situation, inputs);
        }
        if (m_random.below(25) == 0)
            tap(keys[m_random.below(keys.size())], inputs);
        Events ignored;
        if (m_board.traits().staged && m_random.below(60) == 0) {
            m_board.cast(static_cast<Power>(m_random.below(powerCount - 1)), ignored);
        } else if (!m_board.traits().staged && m_board.phase() == Phase::Falling &&
                   m_random.below(300) == 0) {
            m_board.withdraw();
            m_board.cast(Power::Shake, ignored);
        }
    }

private:
    Board& m_board;
    std::unique_ptr<BotController> m_bot;
    RandomKeys m_keys;
    Random m_random;
};

std::unique_ptr<BotController> controllerFor(SoakPlayer player, std::uint64_t seed, Board& board) {
    if (player == SoakPlayer::Powers)
        return std::make_unique<RandomPowers>(seed, board);
    return player != SoakPlayer::RandomKeys ? makeBot(board.traits()) : std::make_unique<RandomKeys>(seed);
}

std::string faultInView(const BoardView& view) {
    const Rect well = Rect{{0, 0}, {1.0 * view.width, Occupancy::maxRows}}.grown(giveOnImpact);
    for (const Body& body : view.pile) {
        if (!std::isfinite(body.pose.position.x + body.pose.position.y + body.pose.angle))
            return "a pose is not finite";
        if (const Rect box = boundsOf(body); !view.tower && !well.contains(box))
            return fmt::format("a body has left the well: x from {:.2f} to {:.2f}, y from {:.2f}", box.min.x,
                               box.max.x, box.min.y);
    }
    const AreaTotals& area = view.area;
    if (std::abs(area.spawned - area.present - area.cleared - area.discarded) > 1e-6)
        return "area is not accounted for";
    return {};
}

std::string faultInFrozenPile(const BoardView& view) {
    int cells = 0;
    for (int y = 0; y < Occupancy::maxRows; ++y)
        cells += std::popcount(view.occupancy.row(y));
    if (std::abs(cells - view.area.present) > 1e-6)
        return "two bodies share a cell";
    if (std::ranges::count(findSupported(view.pile, Occupancy(view.width)), false) > 0)
        return "a frozen body floats";
    return {};
}

/// By something beneath it, or by friction, when a leaning pile clamps it.
bool isHeldUp(const World& world, BodyId body) {
    const auto blocked = [&](Vec2 way) {
        return world.sweep(body, world.state(body).pose, way * skin, 2 * skin).has_value();
    };
    return blocked({0, -1}) || (blocked({-1, 0}) && blocked({1, 0}));
}

std::string faultInLivingPile(const World& world) {
    const bool jointed = !world.joints().empty();
    for (const JointView& joint : world.joints())
        if (joint.gap > 1)
            return fmt::format("a joint has come apart by {:.1f}", joint.gap);
    for (const BodyId body : world.bodies()) {
        if (world.def(body).kind != BodyKind::Dynamic)
            continue;
        const BodyState& state = world.state(body);
        if (!state.awake && !jointed && !isHeldUp(world, body))
            return "a sleeper floats";
        for (const Overlap& overlap : world.overlaps(body, state.pose))
            if (overlap.depth > (state.awake ? giveOnImpact : 0.02))
                return fmt::format("a body lies {:.3f} inside another", overlap.depth);
    }
    return {};
}

std::string inspect(const PhysicsBoard& board, BoardView& view) {
    board.describe(view);
    if (std::string fault = faultInView(view); !fault.empty())
        return fault;
    if (view.traits.pileLives)
        return faultInLivingPile(board.world());
    return view.piece || view.phase == Phase::Ready ? faultInFrozenPile(view) : "";
}

} // namespace

SoakReport soakGame(const PhysicsBoardSettings& settings, SoakPlayer player, std::uint64_t seed,
                    int maxPieces) {
    auto owned = std::make_unique<PhysicsBoard>(settings);
    PhysicsBoard& board = *owned;
    const Goal goal = settings.stage ? Goal::Tower : Goal::Marathon;
    Game game({.rules = settings.rules,
               .shapes = standardShapes(),
               .goal = goal,
               .seed = seed,
               .handling = Handling::of(settings.rules.ruleset),
               .powers = player == SoakPlayer::Powers,
               .maxPieces = maxPieces},
              std::move(owned));
    const std::unique_ptr<BotController> controller = controllerFor(player, seed, board);

    Random siege(seed, Stream::Garbage);
    BoardView view;
    std::string fault;
    std::vector<Input> inputs;
    for (int sinceLock = 0; !game.ending() && fault.empty(); ++sinceLock) {
        const int pieces = game.tally().pieces;
        inputs.clear();
        controller->act(game.situation(), inputs);
        for (const Input& input : inputs)
            game.apply(input);
        game.tick();
        if (game.tally().pieces != pieces) {
            sinceLock = 0;
            if (player == SoakPlayer::Besieged && siege.below(6) == 0)
                game.attacks().receive({1 + siege.below(4), siege.below(settings.rules.width)});
        }
        if (sinceLock > longestWaitForALock)
            fault = "the game has stalled";
        else if (sinceLock % ticksBetweenInspections == 0 || game.ending())
            fault = inspect(board, view);
    }
    return {.tally = game.tally(),
            .area = view.area,
            .toppedOut = game.ending() == Ending::ToppedOut,
            .reachedGoal = game.ending() == Ending::Goal,

            .checksum = game.checksum(),
            .fault = fault.empty() ? "" : fmt::format("tick {}: {}", game.tally().ticks, fault)};
}

} // namespace tumblegrid::physics
