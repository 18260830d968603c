#include "libgrid/match/track/memory.hpp"

#include "libgrid/match/track/track_writer.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {

GameMemory memoryOf(TrackReader track, int side, const Events& before) {
    GameMemory memory{.scored = before};
    int tick = 0;
    for (; !track.atEnd(); ++tick) {
        track.seek(tick + 1);
        for (Event& happened : track.takeEvents(side).events)
            if (std::holds_alternative<event::Locked>(happened) ||
                std::holds_alternative<event::RowsCleared>(happened))
                memory.scored.push_back(std::move(happened));
    }
    track.describe(side, memory.last);
    memory.history = track.history(side);
    track.seek(std::max(0, tick - ticksPerTrackFrame));
    track.describe(side, memory.earlier);
    return memory;
}

std::string packMemory(const GameMemory& memory) {
    TrackWriter track(1);
    track.beginFrame(0);
    track.addSide(0, memory.earlier, {}, {});
    track.beginFrame(ticksPerTrackFrame);
    track.addSide(0, memory.last, {.events = memory.scored}, memory.history);
    return track.bytes();
}

} // namespace tumblegrid::inline grid
