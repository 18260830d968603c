#include "libgrid/match/landings.hpp"

#include "libgrid/bot/bot_controller.hpp"

#include <utility>

namespace tumblegrid::inline grid {
namespace {

/// Sets the plan's landing and spin from the lock. A turn that locks a piece comes together with the lock, so
/// `plan` may still have the orientation from before that turn.
void land(Plan& plan, const Shape& shape, const event::Locked& lock) {
    for (int more = 0; more < 4; ++more) {
        const int turns = (plan.landing.turns + more) & 3;
        if (const Placement at{lock.cells.front() - shape.cells(turns).front(), turns};
            cellsAt(shape, at) == lock.cells) {
            plan.landing = at;
            break;
        }
    }
    plan.spin = lock.spin;
}

} // namespace

Landings::Landings(const Replay& replay, const BoardMaker& makeBoard, int side)
    : m_playback(replay, makeBoard), m_side(side), m_roundSeed(game().setup().seed) {
    watch({});
}

bool Landings::step(const std::function<void(const Landing&)>& onLanding) {
    return !m_playback.firstDifference() && m_playback.step([&] { watch(onLanding); });
}

void Landings::watch(const std::function<void(const Landing&)>& onLanding) {
    const Game& own = game();
    for (const Event& happened : m_playback.match().takeEvents(m_side).events)
        if (const auto* lock = std::get_if<event::Locked>(&happened); lock != nullptr && m_inPlay) {
            land(m_inPlay->played, *findShape(own.setup().shapes, m_inPlay->played.letter), *lock);
            onLanding(*std::exchange(m_inPlay, std::nullopt));
        }
    if (std::exchange(m_roundSeed, own.setup().seed) != own.setup().seed) {
        m_earlierRounds += m_landed;
        m_inPlay.reset();
    }
    m_landed = static_cast<int>(own.history().size());
    if (!own.hasPiece())
        return;

    if (!m_inPlay || m_inPlay->number != count()) {
        BoardView view;
        own.board().describe(view);
        m_inPlay = {count(), 0, own.checkpoint(), positionOf(own.situation(), view)};
    }
    const Piece piece = own.board().piece().value();
    m_inPlay->tick = m_playback.match().ticks();
    m_inPlay->played = {piece.letter != m_inPlay->position.queue.front(), piece.letter, piece.placement};
}

} // namespace tumblegrid::inline grid
