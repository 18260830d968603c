#pragma once

#include "apps/ui/audio/sound.hpp"
#include "apps/ui/render/tiles.hpp"
#include "libgrid/game/snapshot.hpp"

#include <optional>

namespace tumblegrid::blocks {

/// From 0 to 1 as the pile grows through the last rows of a well. Always 0 for a tower.
double threatOf(const BoardView& view);

/// The line that the pile must stay under, once it is near; and the time left, while it is over.
void drawTopOutWarning(Canvas& canvas, const Theme& theme, const CellView& cells, const BoardView& view);

/// A heartbeat that quickens with the threat, and an alarm that quickens and rises with the countdown.
/// It goes by the game's ticks, so a pause is silent.
class Siren {
public:
    std::optional<Cue> listen(const Snapshot& now);

private:
    std::optional<int> m_lastTick;
};

} // namespace tumblegrid::blocks
