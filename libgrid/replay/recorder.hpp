#pragma once

#include "libgrid/replay/recording.hpp"
#include "libgrid/replay/track/track_writer.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// Collects what a replay holds while a match is played: the inputs, a check for each tick, and the track.
class Recorder {
public:
    /// One side in a frame of the track.
    struct SideFrame {
        Snapshot snapshot;
        GameEvents events; ///< Since the previous frame.
        const PieceHistory* history = nullptr;
    };
    using Frame = std::vector<SideFrame>;

    /// A match without physics never has a track.
    Recorder(const MatchSetup& setup, bool keepsTrack);

    /// A recorder that goes on from this tick with the same checks, but holds nothing of what came before.
    Recorder fork() const;

    void addInput(int side, const Input& input) { m_inputs.push_back({ticks(), side, input}); }
    /// Takes each side's checksum after a tick.
    void addTick(std::span<const std::uint64_t> checksums);

    bool keepsTrack() const { return m_track.has_value(); }
    bool wantsFrame() const { return m_track && ticks() % ticksPerTrackFrame == 0; }
    void addFrame(Frame frame);

    int ticks() const { return m_firstTick + static_cast<int>(m_tickChecks.size()); }
    const std::vector<RecordedInput>& inputs() const { return m_inputs; }
    const std::vector<std::uint8_t>& tickChecks() const { return m_tickChecks; }

    /// The track so far, closed with a last frame. Recording can continue afterwards.
    std::string trackEndingIn(Frame last) const;

    ReplayMark mark() const;
    /// All but the checksums.
    Continuation since(const ReplayMark& from) const;

private:
    Recorder() = default;
    void write(TrackWriter& track, Frame frame) const;

    int m_tickCheckBase = 0;
    int m_firstTick = 0;
    std::vector<RecordedInput> m_inputs;
    std::vector<std::uint8_t> m_tickChecks;
    std::uint64_t m_runningChecksum = 0;
    std::optional<TrackWriter> m_track;
};

} // namespace tumblegrid::inline grid
