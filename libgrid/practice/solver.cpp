#include "libgrid/practice/solver.hpp"

#include "libpuzzle/base/lines.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

class Solver final : public Player {
public:
    explicit Solver(std::string_view solution) {
        for (const std::string_view word : wordsOf(solution)) {
            const auto* name = std::ranges::find(actionNames, word.substr(0, word.find('+')));
            m_keys.push_back({static_cast<Action>(name - actionNames.begin()), word.ends_with('+')});
        }
    }

    void act(const Game& game, int /*tick*/, std::vector<Input>& inputs) override {
        if (!game.hasPiece() || m_next == m_keys.size())
            return;
        const auto [action, held] = m_keys[m_next];
        const Placement at = game.board().piece().value().placement;
        m_still = std::exchange(m_at, at) == at ? m_still + 1 : 0;
        if (m_still < (m_down ? stillTicks : pauseTicks))
            return;
        m_still = 0;
        if (!m_down)
            inputs.push_back(Input::press(action));
        m_down = held && !m_down;
        if (!m_down) {
            inputs.push_back(Input::release(action));
            ++m_next;
        }
    }

private:
    static constexpr int pauseTicks = 18;
    static constexpr int stillTicks = 12; ///< More than the delay before a key repeats.

    std::vector<Keystroke> m_keys;
    std::size_t m_next = 0;
    bool m_down = false;
    Placement m_at;
    int m_still = 0; ///< Ticks since the piece or a key last moved.
};

} // namespace

Match solutionOf(const Exercise& exercise, const BoardMaker& makeBoard, bool keepsTrack) {
    MatchSetup setup = exercise.setup;
    for (Side& side : setup.sides)
        side.player = PlayerKind::Script;
    Players players;
    players.push_back(std::make_unique<Solver>(exercise.solution));
    return {setup, makeBoard, std::move(players), {.keepsTrack = keepsTrack}};
}

std::string solutionText(std::span<const Keystroke> keys) {
    std::string text;
    for (const Keystroke& key : keys)
        text.append(actionNames.at(static_cast<std::size_t>(key.action))).append(key.held ? "+ " : " ");
    return text + "hard ";
}

} // namespace tumblegrid::inline grid
