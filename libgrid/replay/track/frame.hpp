#pragma once

#include "libpuzzle/base/numbers.hpp"

#include <array>
#include <cstdint>

/// A track records what a match looked like, for builds whose physics would play it differently. It is a
/// sequence of frames. Each frame holds the ticks since the previous one, then for each side the changes to a
/// few lists of numbers, so whatever lies still takes no space.
namespace tumblegrid::inline grid {

inline constexpr int ticksPerTrackFrame = 3;

/// One side at one moment. Each thing that varies in length has its own list, so that it does not shift the
/// numbers of another.
struct TrackFrame {
    enum List : std::uint8_t {
        NewForms,
        NewRecords,
        NewEvents,
        Figures,
        Rows,
        Pile,
        Falling,
        Tower,
        ListCount
    };
    std::array<Numbers, ListCount> lists;

    /// Clears the lists that hold only what is new in this frame, so that the next frame is not coded as a
    /// change to them.
    void forgetTransients() {
        for (const List list : {NewForms, NewRecords, NewEvents})
            lists[list].clear();
    }
};

} // namespace tumblegrid::inline grid
