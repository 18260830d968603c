#pragma once

#include "libgrid/game/snapshot.hpp"
#include "libgrid/replay/track/track_reader.hpp"

#include <string>
#include <string_view>

namespace tumblegrid::inline grid {

/// Reads a track to its end, and returns the state of one side. If that side's game was itself resumed,
/// `before` holds the events of the earlier game, which the result's events start with.
ResumeState resumeStateOf(TrackReader track, int side, const Events& before = {});

/// Packs the state as a track of one side and two frames, so that it can hold whatever a track can.
std::string packResumeState(const ResumeState& saved);

/// Throws InputError if the bytes are not a valid track.
inline ResumeState unpackResumeState(std::string_view bytes, const ShapeSet& shapes) {
    return resumeStateOf({bytes, shapes, 1}, 0);
}

} // namespace tumblegrid::inline grid
