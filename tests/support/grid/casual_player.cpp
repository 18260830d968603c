#include "tests/support/grid/casual_player.hpp"

#include "libgrid/bot/skyline.hpp"

#include <cmath>
#include <limits>

namespace tumblegrid {

void CasualPlayer::act(const Game& game, int tick, std::vector<Input>& inputs) {
    constexpr int ticksPerTap = ticksPerSecond / 5;
    constexpr int ticksDown = 5;
    if (tick == m_lastTapTick + ticksDown)
        inputs.push_back(Input::release(m_lastTap));
    if (game.board().phase() != Phase::Falling || tick < m_lastTapTick + ticksPerTap)
        return;

    if (game.situation().spawns != m_spawns) {
        m_spawns = game.situation().spawns;
        BoardView view;
        game.board().describe(view);
        plan(view);
        m_lastTapTick = tick; // A look takes as long as a tap.
    } else if (!m_taps.empty()) {
        m_lastTap = m_taps.front();
        m_taps.pop_front();
        m_lastTapTick = tick;
        inputs.push_back(Input::press(m_lastTap));
    }
}

/// The lowest place that leaves little under the piece, in whole columns and quarter turns.
void CasualPlayer::plan(const BoardView& view) {
    Skyline skyline(view.width, 0);
    for (const Body& body : view.pile)
        skyline.add(body);

    const Body& piece = view.piece->body;
    double least = std::numeric_limits<double>::infinity();
    int turns = 0;
    long columns = 0;
    for (const int clockwise : {0, 1, -1, 2}) {
        const Silhouette shape(piece.form, piece.pose.angle - clockwise * quarterTurn);
        for (int first = 0; first + shape.strips() <= skyline.strips(); first += stripsPerCell) {
            const Skyline::Landing landing = skyline.landing(shape, first);
            if (const double cost = landing.y + shape.centre.y + landing.gap; cost < least) {
                least = cost;
                turns = clockwise;
                columns = std::lround(static_cast<double>(first) / stripsPerCell - shape.left -
                                      piece.pose.position.x);
            }
        }
    }
    if (m_random.below(10) == 0)
        columns += 2 * m_random.below(2) - 1;

    m_taps.assign(std::abs(turns), turns < 0 ? Action::Anticlockwise : Action::Clockwise);
    m_taps.insert(m_taps.end(), std::abs(columns), columns < 0 ? Action::Left : Action::Right);
    m_taps.push_back(Action::HardDrop);
}

} // namespace tumblegrid
