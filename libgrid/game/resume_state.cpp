// Resumes a Game from the state that a track recorded.

#include "libgrid/game/game.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {

void Game::restore(const ResumeState& saved) {
    const Snapshot& last = saved.last;
    BoardResumeState board{last.board, saved.earlier.board, last.tally.ticks - saved.earlier.tally.ticks,
                           last.tally.ticks - m_setup.start.ticks};
    for (auto happened = saved.scored.begin(); happened != saved.scored.end(); ++happened) {
        if (const auto* clear = std::get_if<event::RowsCleared>(&*happened)) {
            m_state.scoring.cleared(*clear, 1);
            board.sinceLock = *clear;
        } else if (const auto* lock = std::get_if<event::Locked>(&*happened)) {
            m_state.scoring.locked(lock->spin,
                                   happened + 1 != saved.scored.end() &&
                                       std::holds_alternative<event::RowsCleared>(happened[1]),
                                   1);
            board.sinceLock.reset();
        }
    }
    if (board.last.tower) // A track of version 1 has the height reached only in the history.
        board.last.tower->reached = std::max(board.last.tower->reached, peakOf(saved.history));
    const char letter = last.board.piece ? last.board.piece->letter : '\0';
    m_board->restore(board, findShape(m_setup.shapes, letter));

    // Advance the queue past each piece that has landed, is in play or is held, and past one more if the last
    // piece found no room.
    const auto count = [](char piece) { return piece != 0 ? 1 : 0; };
    for (auto dealt = std::ssize(saved.history) + count(letter) + count(last.held) - count(m_setup.held);
         dealt > 0; --dealt)
        m_state.queue.take();
    if (last.ending && m_state.queue.previews() != last.next)
        m_state.queue.take();
    m_state.tally = last.tally;
    m_state.held = last.held;
    m_attempt = {.letter = letter, .fromHold = !last.canHold};
    m_incoming = last.incoming;
    for (Incoming& attack : m_incoming)
        attack.hole = std::min(attack.hole, m_setup.rules.width - 1);
    m_lockedWithoutClear =
        letter == 0 && !saved.scored.empty() && std::holds_alternative<event::Locked>(saved.scored.back());
    m_ending = last.ending;
}

} // namespace tumblegrid::inline grid
