#pragma once

#include "libgrid/match/match.hpp"
#include "libgrid/remote/packet.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// The checksum that a TickInput carries. For a grid it is only a few bits: the other machine simulates a
/// grid itself, and needs only to check the result.
std::uint64_t checksumToSend(const Match& match, int side);

/// Reports our own side to the other machine: its inputs, and for a physics board its poses too.
class Reporter {
public:
    explicit Reporter(int side) : m_side(side) {}

    /// Call just before each of the side's steps. Returns a packed Packet when one is due.
    std::optional<std::string> report(Match& match, std::vector<RemoteAttack> attacks);
    void beginRound();

private:
    void addFrame(Match& match);

    int m_side;
    std::size_t m_inputsSent = 0;
    Packet m_packet;
    TrackWriter m_track{1};
    int m_ticks = 0;
    bool m_ended = false;
};

} // namespace tumblegrid::inline grid
