#pragma once

#include "libpuzzle/base/rect.hpp"

namespace tumblegrid::jigsaw {

/// The reference picture, as on a jigsaw's box, in a window that floats over the table. Lengths are in the
/// canvas's units.
struct ReferenceWindow {
    enum class Grip { Window, Picture, Corner };

    /// Keeps the window inside `room`, and the picture in the window. A window with no size gets its default
    /// place.
    void settle(const Rect& room, Vec2 pictureSize);

    Rect head() const { return {place.min, {place.max.x, place.min.y + headHeight}}; }
    Rect body() const { return {{place.min.x, place.min.y + headHeight}, place.max}; }
    /// Returns the rectangle of the whole picture, before it is clipped to body().
    Rect picture() const;

    /// Returns what a drag from `point` moves. A picture that is not zoomed moves with its window.
    Grip gripAt(Vec2 point) const;
    /// `before` is the window when the drag began, and `by` is the pointer's movement since then.
    void drag(Grip grip, const ReferenceWindow& before, Vec2 by);
    /// Zooms by `factor`, keeping the part of the picture at `point` in place.
    void zoomAt(Vec2 point, double factor);

    static constexpr double headHeight = 30;

    bool shown = false;
    Rect place;
    double zoom = 1;
    /// The picture's point that is in the middle of the window, as fractions of its sides.
    Vec2 centre{0.5, 0.5};
    Vec2 shape{1, 1}; ///< The picture's size.
};

} // namespace tumblegrid::jigsaw
