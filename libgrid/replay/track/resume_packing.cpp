#include "libgrid/replay/track/resume_packing.hpp"

#include "libgrid/replay/track/track_writer.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

void keepLastPieces(Events& scored, std::size_t pieces) {
    auto first = scored.end();
    while (pieces > 0 && first != scored.begin())
        pieces -= std::holds_alternative<event::Locked>(*--first) ? 1 : 0;
    scored.erase(scored.begin(), first);
}

} // namespace

ResumeState resumeStateOf(TrackReader track, int side, const Events& before) {
    ResumeState saved{.scored = before};
    int tick = 0;
    for (; !track.atEnd(); ++tick) {
        track.seek(tick + 1);
        for (Event& happened : track.takeEvents(side).events)
            if (std::holds_alternative<event::Locked>(happened) ||
                std::holds_alternative<event::RowsCleared>(happened) ||
                std::holds_alternative<event::Raised>(happened))
                saved.scored.push_back(std::move(happened));
    }
    track.describe(side, saved.last);
    saved.history = track.history(side);
    if (!saved.last.earlierRounds.empty())
        keepLastPieces(saved.scored, saved.history.size());
    track.seek(std::max(0, tick - ticksPerTrackFrame));
    track.describe(side, saved.earlier);
    return saved;
}

std::string packResumeState(const ResumeState& saved) {
    TrackWriter track(1);
    track.beginFrame(0);
    track.addSide(0, saved.earlier, {}, {});
    track.beginFrame(ticksPerTrackFrame);
    track.addSide(0, saved.last, {.events = saved.scored}, saved.history);
    return track.bytes();
}

} // namespace tumblegrid::inline grid
