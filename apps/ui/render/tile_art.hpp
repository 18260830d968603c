#pragma once

#include "apps/ui/render/tiles.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::inline ui {

/// The picture of one tile is a window on the picture of its body, so it depends on the tiles around it.
struct TileArt {
    static constexpr int margin = 1; ///< Pixels around the tile's square, for filtering to read.

    std::vector<Tile> tiles; ///< It and its neighbours, with its centre at the origin, y up.
    TilePainter::Look look = TilePainter::Look::Solid;
    int side = 0;    ///< Of its square, in pixels.
    double tilt = 0; ///< How far it will be turned when shown. The light is turned back by as much.
    Rgba ink;
    double shadeAbove = 0; ///< At its top and its foot. See tintOfShade().
    double shadeBelow = 0;
    std::optional<Colour> mark;

    void paint(cairo_t* cairo) const;
};

/// What an edge of a bevel looks like that faces this way, y up, under the light from overhead.
Rgba bevelColour(Rgba face, Vec2 normal);

/// What a face is multiplied by, that far into the shade.
Rgba tintOfShade(double shade);

/// The line around a body of that colour.
Rgba rimColour(Rgba face);

} // namespace tumblegrid::inline ui
