#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "apps/jigsaw/table/table_scene.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <optional>
#include <tuple>
#include <utility>

namespace tumblegrid::jigsaw {

/// Draws the minimap and the reference picture that float over the table, and repaints each only when it has
/// changed.
class TableInsets {
public:
    /// The scene must outlive this.
    explicit TableInsets(TableScene& scene) : m_scene(scene) {}

    void draw(Ui& ui, Pixel cloth);

private:
    void drawMinimap(Canvas& canvas, const Rect& place, Pixel cloth);
    void drawReference(Ui& ui);

    TableScene& m_scene;
    std::optional<desktop::Texture> m_map;
    /// What m_map was painted for: the table's version, the cloth and the size.
    std::tuple<int, Pixel, Vec2> m_mapShows;
    std::optional<desktop::Texture> m_reference;
    /// What m_reference was painted for: the whole picture's rectangle, relative to the visible part's
    /// corner, that part's size, and the width of the sharpest picture.
    std::tuple<Rect, Vec2, int> m_referenceShows;
};

} // namespace tumblegrid::jigsaw
