#pragma once

#include "libpuzzle/base/rect.hpp"

namespace tumblegrid::jigsaw {

/// The part of a picture to keep, as the player shapes it. Points are in shares of the picture, from 0 to 1.
class CropFrame {
public:
    /// `least` is the smallest size that it can be given.
    explicit CropFrame(Vec2 least) : m_min(least) {}

    const Rect& rect() const { return m_rect; }

    /// Takes hold of the sides within `reach` of the point, or else of all of it. Outside it, or while it is
    /// the whole picture, that starts a new frame.
    void grab(Vec2 point, Vec2 reach);
    void drag(Vec2 point);

    void move(Vec2 by);
    /// About its middle.
    void resize(Vec2 size);
    /// The largest whose width is `ratio` times its height, in shares.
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
