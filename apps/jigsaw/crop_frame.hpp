#pragma once

#include "libpuzzle/base/rect.hpp"

namespace tumblegrid::jigsaw {

/// The crop rectangle of a picture, as the player drags it. Points are fractions of the picture's size, from
/// 0 to 1.
class CropFrame {
public:
    /// `least` is the smallest size that the frame can be given.
    explicit CropFrame(Vec2 least) : m_min(least) {}

    const Rect& rect() const { return m_rect; }

    /// Starts a drag of the sides within `reach` of the point, or else of the whole frame. Outside the frame,
    /// or while it covers the whole picture, the drag draws a new frame.
    void grab(Vec2 point, Vec2 reach);
    void drag(Vec2 point);

    void move(Vec2 by);
    /// Resizes the frame about its centre.
    void resize(Vec2 size);
    /// Makes the frame the largest whose width is `ratio` times its height, both as fractions of the picture.
    void shape(double ratio);

private:
    /// What a drag moves, along one axis.
    enum class Hold { Nothing, Low, High, Both, Anew };

    Vec2 m_min;
    Rect m_rect{{0, 0}, {1, 1}};
    Rect m_grabbed;
    Vec2 m_from;
    Hold m_across = Hold::Nothing;
    Hold m_down = Hold::Nothing;
};

} // namespace tumblegrid::jigsaw
