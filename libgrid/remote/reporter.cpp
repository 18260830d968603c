#include "libgrid/remote/reporter.hpp"

#include <utility>

namespace tumblegrid::inline grid {

std::uint64_t checksumToTell(const Match& match, int side) {
    constexpr std::uint64_t fitsAByte = 64;
    const std::uint64_t checksum = match.game(side).checksum();
    return match.setup().sides[side].board.isPhysics() ? checksum : checksum % fitsAByte;
}

std::optional<std::string> Reporter::report(Match& match, std::vector<Shot> shots) {
    if (m_ended)
        return std::nullopt;
    m_ended = match.game(m_side).ending().has_value();
    Beat& beat = m_dispatch.beats.emplace_back(
        Beat{.shots = std::move(shots), .checksum = checksumToTell(match, m_side), .last = m_ended});
    for (; m_inputsTold < match.inputs().size(); ++m_inputsTold)
        if (const RecordedInput& recorded = match.inputs()[m_inputsTold]; recorded.side == m_side)
            beat.inputs.push_back(recorded.input);

    const bool due = m_ended || !beat.shots.empty() || m_dispatch.beats.size() == Dispatch::mostBeats;
    const bool framed = m_beats++ % ticksPerTrackFrame == 0 || due;
    if (framed && match.setup().sides[m_side].board.isPhysics())
        addFrame(match);
    if (!due)
        return std::nullopt;
    m_dispatch.track = m_track.takeBytes();
    return packDispatch(std::exchange(m_dispatch, {}));
}

void Reporter::addFrame(Match& match) {
    Snapshot snapshot;
    match.game(m_side).describe(snapshot);
    snapshot.board.motion.clear();
    m_track.beginFrame(m_beats);
    m_track.addSide(0, std::move(snapshot), match.takeEvents(m_side, Match::Listener::Remote),
                    match.game(m_side).history());
}

void Reporter::beginRound() {
    m_track = TrackWriter(1);
    m_beats = 0;
    m_ended = false;
}

} // namespace tumblegrid::inline grid
