#pragma once

#include "apps/ui/render/atlas.hpp"
#include "apps/ui/render/mesh.hpp"

namespace tumblegrid::inline ui {

/// Picks the cheapest way to draw each thing, in pixels. Software OpenGL pays for every pixel that it
/// blends, more if it is textured, and more again if it is filtered; a change of pass costs a draw call.
class Passes {
public:
    explicit Passes(desktop::Window& target) : m_mesh(target) {}

    /// Returns the mesh for a shape of plain colour that lies within `extent`.
    Mesh& forShape(const Rect& extent);
    Mesh& forLines();

    /// Returns the mesh for a picture of the atlas that is shown pixel for pixel.
    Mesh& copied();
    /// Like copied(), for an opaque picture, which needs no blending.
    Mesh& stamped() { return enter(Pass::Stamped); }
    /// Returns the mesh for a picture of the atlas that is turned, scaled or between pixels.
    Mesh& filtered();
    Mesh& textured(const desktop::Texture& texture);

    /// The next three functions take rectangles on whole pixels.
    void fillBox(const Rect& box, Rgba top, Rgba bottom);
    void fillRoundedBox(const Rect& box, Rgba colour, int radius);
    void copy(const Rect& fromAtlas, const Rect& to, Rgba tint);

    Atlas& atlas() { return m_atlas; }
    void flush() { m_mesh.flush(); }

private:
    enum class Pass { Opaque, Blended, Stamped, Copied, Filtered, Textured };

    Mesh& enter(Pass pass);

    Mesh m_mesh;
    Atlas m_atlas{[this] { flush(); }};
    Pass m_pass = Pass::Blended;
    int m_copiesInARow = 0;
};

} // namespace tumblegrid::inline ui
