#include "libgrid/replay/recorder.hpp"

#include "libpuzzle/base/checksum.hpp"

#include <cstddef>
#include <utility>

namespace tumblegrid::inline grid {

Recorder::Recorder(const MatchSetup& setup, bool keepsTrack) : m_tickCheckBase(tickCheckBase(setup)) {
    if (keepsTrack && setup.hasPhysics())
        m_track.emplace(setup.sideCount());
}

Recorder Recorder::fork() const {
    Recorder next;
    next.m_tickCheckBase = m_tickCheckBase;
    next.m_firstTick = ticks();
    next.m_runningChecksum = m_runningChecksum;
    return next;
}

void Recorder::addTick(std::span<const std::uint64_t> checksums) {
    Checksum running;
    running.add(m_runningChecksum);
    for (const std::uint64_t checksum : checksums)
        running.add(checksum);
    m_runningChecksum = running.value();
    m_tickChecks.push_back(static_cast<std::uint8_t>(m_runningChecksum % m_tickCheckBase));
}

void Recorder::addFrame(Frame frame) {
    for (SideFrame& side : frame) // Velocities are needed only to resume a game from the track's last frame.
        side.snapshot.board.motion.clear();
    write(*m_track, std::move(frame));
}

std::string Recorder::trackEndingIn(Frame last) const {
    TrackWriter closed = *m_track;
    write(closed, std::move(last));
    return closed.takeBytes();
}

void Recorder::write(TrackWriter& track, Frame frame) const {
    track.beginFrame(ticks());
    for (int side = 0; side < std::ssize(frame); ++side)
        track.addSide(side, std::move(frame[side].snapshot), std::move(frame[side].events),
                      *frame[side].history);
}

ReplayMark Recorder::mark() const {
    return {ticks(), m_inputs.size(), m_track ? m_track->bytes().size() : 0};
}

Continuation Recorder::since(const ReplayMark& from) const {
    return {.from = from,
            .inputs = {m_inputs.begin() + static_cast<std::ptrdiff_t>(from.inputs), m_inputs.end()},
            .tickChecks = {m_tickChecks.begin() + from.ticks, m_tickChecks.end()},
            .track = m_track ? m_track->bytes().substr(from.trackBytes) : ""};
}

} // namespace tumblegrid::inline grid
