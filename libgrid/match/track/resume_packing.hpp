#pragma once

#include "libgrid/game/resume_state.hpp"
#include "libgrid/match/track/track_reader.hpp"

#include <string>
#include <string_view>

namespace tumblegrid::inline grid {

/// What one side of a track comes to. If its game went on from `before`, that is where its events begin.
ResumeState resumeStateOf(TrackReader track, int side, const Events& before = {});

/// As a track of one side and two frames, so that a memory holds whatever a track does.
std::string packResumeState(const ResumeState& memory);

/// Throws InputError if the bytes are no track.
inline ResumeState unpackResumeState(std::string_view bytes, const ShapeSet& shapes) {
    return resumeStateOf({bytes, shapes, 1}, 0);
}

} // namespace tumblegrid::inline grid
