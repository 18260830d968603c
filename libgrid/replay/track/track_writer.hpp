#pragma once

#include "libgrid/game/game_events.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/replay/track/frame.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// Builds a track. Places are kept to 1/128 of a cell, and angles to 1/1024 of a turn.
class TrackWriter {
public:
    explicit TrackWriter(int sides) : m_sides(sides) {}

    /// Call this, then addSide() for each side in order.
    void beginFrame(int tick);
    void addSide(int side, Snapshot snapshot, GameEvents gameEvents, const PieceHistory& history);

    const std::string& bytes() const { return m_bytes; }
    /// The bytes written since the last call.
    std::string takeBytes() { return std::exchange(m_bytes, {}); }

private:
    struct SideWriter {
        TrackFrame frame;
        std::map<Numbers, int> formsByContent;
        std::map<Form, int> recentForms;
        PieceHistory history;

        int indexOf(const Form& form, Numbers& newForms);
        Numbers newRecords(const PieceHistory& now);
    };

    std::vector<SideWriter> m_sides;
    int m_tick = 0;
    std::string m_bytes;
};

} // namespace tumblegrid::inline grid
