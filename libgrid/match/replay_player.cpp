#include "libgrid/match/replay_player.hpp"

#include "libgrid/board/pile_cells.hpp"
#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::inline grid {
namespace {

/// Physics is too slow to simulate for a seek, so the track shows at once and the simulation follows at
/// this many ticks a step.
constexpr int catchUpTicks = 4;

} // namespace

ReplayPlayer::ReplayPlayer(Replay replay, BoardMaker makeBoard)
    : m_replay(std::move(replay)), m_makeBoard(std::move(makeBoard)) {
    if (!m_replay.track.empty())
        m_track = readerOf(m_replay);
    try {
        restartSimulation();
    } catch (const InputError&) {
        if (!m_track)
            throw;
        m_firstDifference = 0;
    }
}

void ReplayPlayer::restartSimulation() {
    m_playback.emplace(m_replay, m_makeBoard);
    dropEvents();
    simulate(0);
}

void ReplayPlayer::step() {
    if (atEnd())
        return;
    const bool wasSimulated = !showsTrack();
    ++m_tick;
    if (m_track)
        m_track->seek(m_tick);
    simulate(catchUpTicks);
    if (!wasSimulated)
        dropEvents();
}

void ReplayPlayer::seek(int tick) {
    m_tick = std::clamp(tick, 0, m_replay.ticks());
    if (m_track) {
        m_keyframes.approach(*m_track, m_tick);
        m_track->seek(m_tick);
        for (int side = 0; side < sides(); ++side)
            m_track->takeEvents(side);
    } else {
        m_keyframes.approach(*m_playback, m_tick);
    }
    // With a track, a simulation that is ahead can simply wait: all earlier ticks are already verified.
    if (m_playback && m_playback->tick() > m_tick && (!m_track || m_tick == 0))
        restartSimulation();
    simulate(m_track ? catchUpTicks : m_tick);
    dropEvents();
}

void ReplayPlayer::catchUp() {
    simulate(ticksPerSecond);
    dropEvents();
}

void ReplayPlayer::simulate(int maxTicks) {
    if (!m_playback)
        return;
    for (int i = 0; i < maxTicks && m_playback->tick() < m_tick; ++i)
        m_playback->step();
    if (m_playback->firstDifference()) {
        m_firstDifference = m_playback->firstDifference();
        if (m_track)
            m_playback.reset();
    }
}

void ReplayPlayer::dropEvents() {
    for (int side = 0; m_playback && side < sides(); ++side)
        m_playback->match().takeEvents(side);
}

bool ReplayPlayer::showsTrack() const {
    return !m_playback || m_playback->tick() != m_tick;
}

ReplayPlayer::Source ReplayPlayer::source() const {
    if (!m_playback)
        return Source::Recorded;
    if (showsTrack())
        return Source::CatchingUp;
    return m_playback->firstDifference() ? Source::Diverged : Source::Simulated;
}

void ReplayPlayer::describe(int side, Snapshot& snapshot) const {
    if (showsTrack())
        m_track->describe(side, snapshot);
    else
        m_playback->match().describe(side, snapshot);
}

GameEvents ReplayPlayer::takeEvents(int side) {
    return showsTrack() ? m_track->takeEvents(side) : m_playback->match().takeEvents(side);
}

std::span<const Parting> ReplayPlayer::partings() const {
    return m_replay.partings.empty() && m_playback ? m_playback->match().partings() : m_replay.partings;
}

std::span<const int> ReplayPlayer::rowTicks(int side) const {
    return showsTrack() ? std::span<const int>() : m_playback->match().game(side).rowTicks();
}

Checkpoint ReplayPlayer::checkpoint(int side) const {
    if (!showsTrack())
        return m_playback->match().game(side).checkpoint();
    Snapshot now;
    m_track->describe(side, now);
    GameSetup seen = m_replay.setup.game;
    seen.field = restingPile(now.board);
    std::erase_if(seen.field, std::not_fn(isSound));
    seen.queue = now.board.piece ? now.board.piece->letter + now.next : now.next;
    seen.held = now.held;
    seen.start = now.tally;
    return Checkpoint::atStartOf(seen);
}

Outcome ReplayPlayer::outcome() const {
    return showsTrack() ? recordedOutcome(m_replay, *m_track) : m_playback->match().outcome();
}

} // namespace tumblegrid::inline grid
