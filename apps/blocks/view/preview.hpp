#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/game/setup.hpp"

#include <span>

namespace tumblegrid::blocks {

/// Draws the bottom of a game's starting field, as large as fits, with the cells of `guide` filled in.
void drawStartingField(Canvas& canvas, const Theme& theme, const Rect& rect, const GameSetup& game,
                       std::span<const Body> guide = {});

/// Draws the cells that the player has yet to fill, faintly.
void drawGuide(Canvas& canvas, const Theme& theme, const CellView& cells, std::span<const Body> guide);

} // namespace tumblegrid::blocks
