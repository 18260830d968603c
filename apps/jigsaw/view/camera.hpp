#pragma once

#include "libpuzzle/base/rect.hpp"

#include <cmath>

namespace tumblegrid::jigsaw {

/// Window pixel = origin + scale * table point.
struct TableView {
    double scale = 1;
    Vec2 origin;

    constexpr Vec2 toWindow(Vec2 point) const { return origin + point * scale; }
    constexpr Vec2 toTable(Vec2 pixel) const { return (pixel - origin) / scale; }
    constexpr Rect toTable(const Rect& pixels) const { return {toTable(pixels.min), toTable(pixels.max)}; }
    constexpr bool operator==(const TableView&) const = default;
};

inline Vec2 wholePixels(Vec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

inline Rect wholePixelsOf(const Rect& units, double pixelsPerUnit) {
    return {wholePixels(units.min * pixelsPerUnit), wholePixels(units.max * pixelsPerUnit)};
}

/// Which part of the table is in the window. The view glides to its goal, and comes to rest on whole
/// pixels, so that cached tiles stay sharp. The table never leaves the window.
class Camera {
public:
    /// `shown` is the area to show first. If it is empty, the whole table is shown.
    Camera(const Rect& table, double pieceSide, const Rect& shown = {});

    /// Sets where in the window the table is drawn. The same part of the table stays in view.
    void setViewport(const Rect& pixels);
    /// Sets the viewport when a panel opens or closes. The table stays where it is on screen, unless the
    /// whole table was being shown.
    void resizeViewport(const Rect& pixels);
    const Rect& viewport() const { return m_viewport; }

    const TableView& view() const { return m_view; }
    const TableView& goal() const { return m_goal; }
    bool isMoving() const { return m_view != m_goal; }
    /// The part of the table that the goal shows. Empty if that is all of it.
    const Rect& shown() const { return m_shown; }
    double wholeTableScale() const { return fitting(m_table).scale; }

    void show(const Rect& area);
    void showWholeTable();
    /// Brings a point of the table into view, if it is not in view already.
    void reveal(Vec2 point);
    /// Puts a point of the table in the middle, at once.
    void centreOn(Vec2 point) { pan(m_viewport.centre() - m_goal.toWindow(point)); }
    /// Zooms by `factor`, keeping the table's point under `pixel` in place.
    void zoom(Vec2 pixel, double factor);
    /// Moves the table, at once.
    void pan(Vec2 pixels);
    /// Like pan(), but only as far as there is more of the table to see. Returns whether it moved.
    bool scroll(Vec2 pixels);

    void update(double seconds);
    void snapToGoal() { m_view = m_goal; }

private:
    TableView fitting(const Rect& area) const;
    TableView allowed(TableView view) const;
    double allowedScale(double scale) const;
    void setGoal(const TableView& goal);

    Rect m_table;
    double m_pieceSide;
    Rect m_shown;
    Rect m_viewport{{}, {1, 1}};
    TableView m_view;
    TableView m_goal;
    Vec2 m_unpanned; ///< The fraction of a pixel that is left over from panning by whole pixels.
};

} // namespace tumblegrid::jigsaw
