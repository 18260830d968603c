#pragma once

#include "libgrid/game/game_events.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/replay/track/frame.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid {

/// Plays a track back. For any bytes, it either gives values in range or throws InputError.
class TrackReader {
public:
    /// The bytes must outlive the reader, which starts at tick 0.
    TrackReader(std::string_view bytes, const ShapeSet& shapes, int sides);

    /// Seeks forwards or backwards. Skipping frames builds no snapshots, so it is quick.
    void seek(int tick);

    /// For a track that arrives in parts: continues with `bytes` after the bytes already read. The reader can
    /// no longer seek backwards.
    void continueWith(std::string_view bytes) { m_rest = bytes; }

    int tick() const { return m_tick; }
    bool atEnd() const { return m_rest.empty(); }

    /// Fills in a snapshot of the current tick. Bodies are interpolated between the frames before and after
    /// it.
    void describe(int side, Snapshot& snapshot) const;
    const PieceHistory& history(int side) const { return m_sides[side].history; }

    /// How many numbers have gone into the side's forms and records, which are kept to the end.
    std::size_t numbersKept(int side) const { return m_sides[side].numbersKept; }

    /// The events of the frames that the last seek reached. Empty if that seek went further than one frame.
    GameEvents takeEvents(int side);

private:
    struct SideReader {
        TrackFrame frame;
        SharedVector<Form> forms;
        PieceHistory history;
        GameEvents gameEvents;
        std::size_t numbersKept = 0;
    };

    void rewind();
    int nextFrameTick() const;
    void readFrame(bool withEvents);
    std::optional<TrackFrame> peek(int side) const;
    void build(const TrackFrame& frame, const SharedVector<Form>& forms, Snapshot& snapshot) const;

    std::string_view m_bytes;
    std::string_view m_rest;
    std::string m_letters;
    std::vector<SideReader> m_sides;
    int m_frameTick = 0;
    int m_tick = 0;
};

} // namespace tumblegrid::inline grid
