#include "libgrid/remote/reporter.hpp"

#include <utility>

namespace tumblegrid::inline grid {

std::uint64_t checksumToSend(const Match& match, int side) {
    constexpr std::uint64_t fitsAByte = 64;
    const std::uint64_t checksum = match.game(side).checksum();
    return match.setup().sides[side].board.isPhysics() ? checksum : checksum % fitsAByte;
}

std::optional<std::string> Reporter::report(Match& match, std::vector<RemoteAttack> attacks) {
    if (m_ended)
        return std::nullopt;
    m_ended = match.game(m_side).ending().has_value();
    TickInput& tickInput = m_packet.tickInputs.emplace_back(
        TickInput{.attacks = std::move(attacks), .checksum = checksumToSend(match, m_side), .last = m_ended});
    for (; m_inputsSent < match.inputs().size(); ++m_inputsSent)
        if (const RecordedInput& recorded = match.inputs()[m_inputsSent]; recorded.side == m_side)
            tickInput.inputs.push_back(recorded.input);

    const bool due =
        m_ended || !tickInput.attacks.empty() || m_packet.tickInputs.size() == Packet::maxTickInputs;
    const bool framed = m_ticks++ % ticksPerTrackFrame == 0 || due;
    if (framed && match.setup().sides[m_side].board.isPhysics())
        addFrame(match);
    if (!due)
        return std::nullopt;
    m_packet.track = m_track.takeBytes();
    return packPacket(std::exchange(m_packet, {}));
}

void Reporter::addFrame(Match& match) {
    Snapshot snapshot;
    match.game(m_side).describe(snapshot);
    snapshot.board.motion.clear();
    m_track.beginFrame(m_ticks);
    m_track.addSide(0, std::move(snapshot), match.takeEvents(m_side, Match::Listener::Remote),
                    match.game(m_side).history());
}

void Reporter::beginRound() {
    m_track = TrackWriter(1);
    m_ticks = 0;
    m_ended = false;
}

} // namespace tumblegrid::inline grid
