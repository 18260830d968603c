#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "apps/jigsaw/screens/table_hud.hpp"

#include <optional>
#include <tuple>
#include <utility>

namespace tumblegrid::jigsaw {

/// Draws the two small pictures that float over the table, and paints each again only when it has changed.
class TableInsets {
public:
    void drawMinimap(const TableHud& hud, Pixel cloth);
    void drawReference(const TableHud& hud);

private:
    std::optional<desktop::Texture> m_map;
    std::tuple<int, Pixel, Vec2> m_mapShows; ///< The table's version, the cloth and the size.
    std::optional<desktop::Texture> m_reference;
    std::pair<Rect, Vec2>
        m_referenceShows; ///< All of the picture from the corner of the part in sight, and that part's size.
};

} // namespace tumblegrid::jigsaw
