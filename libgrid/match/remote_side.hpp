#pragma once

#include "libgrid/game/side_state.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// A side that only another machine simulates, since physics differs between builds. It holds the latest
/// state that the other machine has reported.
class RemoteSide final : public SideState {
public:
    /// `start` is the game as both machines begin it.
    explicit RemoteSide(const SideState& start)
        : m_checksum(start.checksum()), m_fingerprint(start.fingerprint()) {
        start.describe(m_snapshot);
    }

    void update(Snapshot snapshot, std::uint64_t checksum, const GameEvents& events,
                const PieceHistory& history) {
        m_snapshot = std::move(snapshot);
        m_checksum = checksum;
        if (history != m_history)
            m_history = history;
        if (newEvents() != nullptr)
            newEvents()->append(events);
    }

    /// The inputs are recorded, so that a replay can simulate the side. Only those that end the game act
    /// here.
    bool respondsTo(const Input& input) const override {
        return !ending() || input.kind == Input::Kind::Tune || input.kind == Input::Kind::Halt;
    }
    void apply(const Input& input) override {
        if (input.kind == Input::Kind::Stop || input.kind == Input::Kind::Halt)
            end(input.kind == Input::Kind::Stop ? Ending::Stopped : Ending::Limit);
    }
    void end(Ending ending) override { m_snapshot.ending = ending; }

    const BoardView& view() const { return m_snapshot.board; }
    const Tally& tally() const override { return m_snapshot.tally; }
    std::optional<Ending> ending() const override { return m_snapshot.ending; }
    const PieceHistory& history() const override { return m_history; }
    int load() const override { return view().occupancy.stackHeight() + linesIn(m_snapshot.incoming); }
    void describe(Snapshot& snapshot) const override { snapshot = m_snapshot; }
    std::uint64_t checksum() const override { return m_checksum; }
    std::string fingerprint() const override { return m_fingerprint; }

private:
    Snapshot m_snapshot;
    std::uint64_t m_checksum;
    std::string m_fingerprint;
    PieceHistory m_history;
};

} // namespace tumblegrid::inline grid
