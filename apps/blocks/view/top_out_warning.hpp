#pragma once

#include "apps/ui/audio/sound.hpp"
#include "apps/ui/render/tiles.hpp"
#include "libgrid/game/snapshot.hpp"

#include <optional>

namespace tumblegrid::blocks {

/// Returns the danger of topping out, from 0 to 1 as the pile grows through the well's last rows. Always 0
/// for a tower.
double threatOf(const BoardView& view);
/// The same, or 1 if the garbage that is waiting would end the game.
double threatOf(const Snapshot& now);

/// Draws the line that the pile must stay under once the pile is near it, and the time left while the pile is
/// over it.
void drawTopOutWarning(Canvas& canvas, const CellView& cells, const BoardView& view);

/// The warning sounds of a high pile: a heartbeat that quickens with threatOf(), and an alarm that quickens
/// and rises with the top-out countdown. They follow the game's ticks, so a pause is silent.
class Siren {
public:
    std::optional<Cue> update(const Snapshot& now);

private:
    std::optional<int> m_lastTick;
};

} // namespace tumblegrid::blocks
