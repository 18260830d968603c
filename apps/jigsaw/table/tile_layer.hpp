#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "apps/jigsaw/view/camera.hpp"
#include "apps/jigsaw/view/pixel_box.hpp"
#include "apps/platform/desktop/window.hpp"

#include <cmath>
#include <functional>
#include <map>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

/// An image painted at one scale, and cached as square textures. Areas are in table units.
class TileLayer {
public:
    static constexpr int sideBits = 7;
    static constexpr int side = 1 << sideBits; ///< The side of a tile, in pixels.

    /// Several threads may call it at once.
    using Paint = std::function<Picture(const PixelBox&)>;

    explicit TileLayer(double scale) : m_scale(scale) {}

    double scale() const { return m_scale; }
    /// Whether the layer has `scale`, allowing for the rounding errors of zooming in and out.
    bool hasScale(double scale) const { return std::abs(scale / m_scale - 1) < 1e-9; }

    /// Marks an area, and `margin` pixels around it, to be painted again.
    void invalidate(const Rect& area, int margin);
    void invalidateAll();

    /// Repaints the stale parts of `area`. Then adds its missing tiles, from the middle outwards, for as long
    /// as `mayAdd` returns true.
    void refresh(const Rect& area, const Paint& paint, const std::function<bool()>& mayAdd);
    bool covers(const Rect& area) const;

    /// Frees the tiles that are well away from the area.
    void trim(const Rect& area);

    /// Draws the cached tiles of `area`, stretched if the view has another scale.
    void draw(desktop::Window& target, const TableView& view, const Rect& area, bool blended);

private:
    using Place = std::pair<int, int>;
    struct Tile {
        desktop::Texture texture{side, side};
        PixelBox stale;
    };

    static std::vector<Place> placesIn(const PixelBox& box);
    static PixelBox boxOf(Place place);

    double m_scale;
    std::map<Place, Tile> m_tiles;
};

} // namespace tumblegrid::jigsaw
