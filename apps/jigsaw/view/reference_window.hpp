#pragma once

#include "libpuzzle/base/rect.hpp"

namespace tumblegrid::jigsaw {

/// The picture as on the box's lid, in a window that floats over the table. Lengths are in the canvas's
/// units.
struct ReferenceWindow {
    enum class Grip { Window, Picture, Corner };

    /// Keeps the window in the room, and the picture in the window. A window with no size gets its first.
    void settle(const Rect& room, Vec2 pictureSize);

    Rect head() const { return {place.min, {place.max.x, place.min.y + headHeight}}; }
    Rect body() const { return {{place.min.x, place.min.y + headHeight}, place.max}; }
    /// Where all of the picture would be, were it not cut off by the body.
    Rect picture() const;

    /// A picture that is not zoomed moves with its window.
    Grip gripAt(Vec2 point) const;
    /// `before` is the window as it was gripped, and `by` the way since then.
    void drag(Grip grip, const ReferenceWindow& before, Vec2 by);
    /// The part of the picture that is at the point stays there.
    void zoomAt(Vec2 point, double factor);

    static constexpr double headHeight = 30;

    bool shown = false;
    Rect place;
    double zoom = 1;
    Vec2 centre{0.5, 0.5}; ///< The point in the middle, as a share of the picture's sides.
    Vec2 shape{1, 1};      ///< The picture's size.
};

} // namespace tumblegrid::jigsaw
