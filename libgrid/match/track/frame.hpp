#pragma once

#include "libpuzzle/base/numbers.hpp"

#include <array>
#include <cstdint>

/// A track holds what was to be seen of a match, for builds whose physics would play it differently.
/// It is a run of frames. Each is the ticks since the last, then for each side the changes to a few lists
/// of numbers, so whatever lies still costs nothing.
namespace tumblegrid::inline grid {

inline constexpr int ticksPerTrackFrame = 3;

/// One side at one moment. Things that vary in length have a list each, so that none shifts another.
struct TrackFrame {
    enum List : std::uint8_t {
        NewForms,
        NewRecords,
        Happenings,
        Figures,
        Rows,
        Pile,
        Falling,
        Tower,
        ListCount
    };
    std::array<Numbers, ListCount> lists;

    /// These tell only what is new since the last frame, so the next one does not build on them.
    void forgetTransients() {
        for (const List list : {NewForms, NewRecords, Happenings})
            lists[list].clear();
    }
};

} // namespace tumblegrid::inline grid
