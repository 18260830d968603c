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
    explicit ScriptPlayer(std::vector<TimedInput> script) : m_script(std::move(script)) {}

    void act(const Game& /*game*/, int tick, std::vector<Input>& inputs) override {
        pressUpTo(tick + m_waited, inputs);
    }

    /// The script's own time runs on to its next undo, as a person's does while the game stands still.
    void reconsider(int tick, std::vector<Input>& inputs) override {
        const auto undo = std::ranges::find(m_script.begin() + m_done, m_script.end(),
                                            Input::press(Action::Undo), &TimedInput::input);
        if (undo == m_script.end())
            return;
        m_waited = std::max(m_waited, undo->tick - tick);
        pressUpTo(undo->tick, inputs);
    }

private:
    void pressUpTo(int tick, std::vector<Input>& inputs) {
        for (; m_done < std::ssize(m_script) && m_script[m_done].tick <= tick; ++m_done)
            inputs.push_back(m_script[m_done].input);
    }

    std::vector<TimedInput> m_script;
    int m_done = 0;
    int m_waited = 0;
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
