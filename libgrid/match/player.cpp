#include "libgrid/match/player.hpp"

#include "libgrid/bot/bot.hpp"
#include "libgrid/bot/levels.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

class BotPlayer final : public Player {
public:
    explicit BotPlayer(BotConfig config) : m_config(std::move(config)) {}

    void act(const Game& game, int /*tick*/, std::vector<Input>& inputs) override {
        if (!m_controller) {
            BotConfig config = m_config;
            config.seed += 2 * game.setup().seed;
            m_controller = makeBot(game.board().traits(), config);
        }
        if (!game.ending())
            m_controller->act(game.situation(), inputs);
    }

    void beginRound() override { m_controller.reset(); }

private:
    BotConfig m_config;
    std::unique_ptr<BotController> m_controller;
};

class ScriptPlayer final : public Player {
public:
    explicit ScriptPlayer(std::vector<TimedInput> script) : m_script(std::move(script)) {
        for (std::size_t i = 0; i < m_script.size(); ++i)
            if (m_script[i].input == Input::press(Action::Undo))
                m_untilLastUndo = i + 1;
    }

    void act(const Game& /*game*/, int tick, std::vector<Input>& inputs) override {
        for (; m_done < m_script.size() && m_script[m_done].tick <= tick; ++m_done)
            // A resumed match has already had the earlier inputs.
            if (m_started || m_script[m_done].tick == tick)
                inputs.push_back(m_script[m_done].input);
        m_started = true;
    }

    void beginRound() override { m_done = 0; }
    bool meansToUndo() const override { return m_done < m_untilLastUndo; }

private:
    std::vector<TimedInput> m_script;
    std::size_t m_done = 0;
    bool m_started = false;
    std::size_t m_untilLastUndo = 0;
};

} // namespace

Players playersOf(const MatchSetup& setup, ClockMode clock, const MoveSourceFactory& makeMoveSource) {
    Players players(setup.sides.size());
    for (int index = 0; index < setup.steeredSides(); ++index) {
        const Side& side = setup.sides[index];
        BotConfig config{.level = side.player == PlayerKind::Outside ? botLevels : side.bot.level,
                         .piecesPerSecond = setup.botLimits.piecesPerSecond,
                         .thinkMilliseconds = setup.botLimits.thinkMilliseconds,
                         .fights = setup.traits().hasRounds(),
                         .clock = clock,
                         // In a comparison both boards get the very same player.
                         .seed = setup.traits().isComparison() ? 0 : static_cast<std::uint64_t>(index)};
        if (side.player == PlayerKind::Outside && makeMoveSource && !side.program.empty())
            config.moveSource = makeMoveSource(side.program);
        if (side.player == PlayerKind::Script)
            players[index] = std::make_unique<ScriptPlayer>(side.script);
        else if (side.player == PlayerKind::Bot || side.player == PlayerKind::Outside)
            players[index] = std::make_unique<BotPlayer>(std::move(config));
    }
    return players;
}

} // namespace tumblegrid::inline grid
