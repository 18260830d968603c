#pragma once

#include "apps/ui/render/tiles.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::inline ui {

/// Describes the sprite of one tile. The sprite is a cut-out from the picture of the whole body, so it
/// depends on the neighbouring tiles.
struct TileArt {
    static constexpr int margin = 1; ///< Pixels around the tile's square, for filtering to read.

    std::vector<Tile> tiles; ///< The tile and its neighbours, with the tile's centre at the origin, y up.
    TilePainter::Look look = TilePainter::Look::Solid;
    int side = 0;    ///< The side of the tile's square, in pixels.
    double tilt = 0; ///< The angle at which the sprite will be shown. The light is turned back by as much.
    Rgba ink;
    double shadeAbove = 0; ///< The shade at the tile's top and at its bottom. See tintOfShade().
    double shadeBelow = 0;
    std::optional<Colour> mark;

    void paint(cairo_t* cairo) const;
};

/// Returns the colour of a bevel's edge that faces along `normal`, y up, under light from overhead.
Rgba bevelColour(Rgba face, Vec2 normal);

/// Returns the colour that a face is multiplied by, for that amount of shade.
Rgba tintOfShade(double shade);

/// Returns the colour of the line around a body whose face has that colour.
Rgba rimColour(Rgba face);

} // namespace tumblegrid::inline ui
