#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "apps/ui/render/canvas.hpp"

namespace tumblegrid::jigsaw {

/// A picture on the graphics card, to be drawn at about its size or smaller.
class PictureTexture {
public:
    explicit PictureTexture(const Picture& picture);

    /// The largest rectangle of the picture's shape in the middle of `room`.
    Rect fittedIn(const Rect& room) const;
    void draw(Canvas& canvas, const Rect& room) const { canvas.image(m_texture, fittedIn(room), 6); }

private:
    desktop::Texture m_texture;
};

} // namespace tumblegrid::jigsaw
