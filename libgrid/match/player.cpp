#include "libgrid/match/player.hpp"

#include "libgrid/bot/bot.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

class BotPlayer final : public Player {
public:
    void act(const Game& game, int /*tick*/, std::vector<Input>& inputs) override {
        if (!m_pilot)
            m_pilot = makeBot(game.board().traits());
        if (!game.ending())
            m_pilot->act(game.situation(), inputs);
    }

private:
    std::unique_ptr<Pilot> m_pilot;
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
            inputs.push_back(m_script[m_done].input);
    }

    bool meansToUndo() const override { return m_done < m_untilLastUndo; }

private:
    std::vector<TimedInput> m_script;
    std::size_t m_done = 0;
    std::size_t m_untilLastUndo = 0;
};

} // namespace

Players playersOf(const MatchSetup& setup) {
    Players players(setup.sides.size());
    for (std::size_t side = 0; side < (setup.inLockstep() ? 1 : players.size()); ++side) {
        if (setup.sides[side].player == PlayerKind::Bot)
            players[side] = std::make_unique<BotPlayer>();
        else if (setup.sides[side].player == PlayerKind::Script)
            players[side] = std::make_unique<ScriptPlayer>(setup.script);
    }
    return players;
}

} // namespace tumblegrid::inline grid
