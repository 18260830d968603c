#include "apps/ui/render/passes.hpp"

#include "libpuzzle/base/random.hpp"

#include <cairo.h>

namespace tumblegrid::inline ui {
namespace {

/// Whether a shape is large enough to pay for a change of pass. The renderer works in blocks of four by four
/// pixels, so a hairline costs as much as a bar.
bool worthADrawCall(const Rect& extent) {
    return (extent.width() + 3) * (extent.height() + 3) > 4000 ||
           std::max(extent.width(), extent.height()) > 250;
}

} // namespace

Mesh& Passes::enter(Pass pass) {
    if (pass == m_pass)
        return m_mesh;
    m_pass = pass;
    const bool fromAtlas = pass == Pass::Stamped || pass == Pass::Copied || pass == Pass::Filtered;
    m_mesh.start(fromAtlas ? &m_atlas.texture() : nullptr, pass != Pass::Opaque && pass != Pass::Stamped,
                 Atlas::blank);
    if (fromAtlas)
        m_atlas.setFiltered(pass == Pass::Filtered);
    return m_mesh;
}

Mesh& Passes::forShape(const Rect& extent) {
    return worthADrawCall(extent) ? enter(Pass::Blended) : forLines();
}

Mesh& Passes::forLines() {
    return m_pass == Pass::Opaque || m_pass == Pass::Stamped || m_pass == Pass::Textured ? enter(Pass::Copied)
                                                                                         : m_mesh;
}

Mesh& Passes::copied() {
    // Filtering does not change a pixel-for-pixel copy, so a few copies among turned tiles need no pass of
    // their own.
    constexpr int few = 12;
    return m_pass == Pass::Filtered && ++m_copiesInARow < few ? m_mesh : enter(Pass::Copied);
}

Mesh& Passes::filtered() {
    m_copiesInARow = 0;
    return enter(Pass::Filtered);
}

Mesh& Passes::textured(const desktop::Texture& texture) {
    m_pass = Pass::Textured;
    m_mesh.start(&texture, true, {});
    return m_mesh;
}

void Passes::fillBox(const Rect& box, Rgba top, Rgba bottom) {
    const bool opaque = top.a >= 1 && bottom.a >= 1;
    Mesh& mesh =
        opaque && (worthADrawCall(box) || m_pass == Pass::Opaque) ? enter(Pass::Opaque) : forShape(box);
    mesh.quad({box.min, top, Atlas::blank}, {{box.max.x, box.min.y}, top, Atlas::blank},
              {box.max, bottom, Atlas::blank}, {{box.min.x, box.max.y}, bottom, Atlas::blank});
}

/// Three boxes and the quarters of a disc: a fan of long thin triangles would cost several times as much.
void Passes::fillRoundedBox(const Rect& box, Rgba colour, int radius) {
    const Rect core = box.grown(-radius);
    fillBox({{core.min.x, box.min.y}, {core.max.x, box.max.y}}, colour, colour);
    fillBox({{box.min.x, core.min.y}, {core.min.x, core.max.y}}, colour, colour);
    fillBox({{core.max.x, core.min.y}, {box.max.x, core.max.y}}, colour, colour);

    const Rect disc = m_atlas.find(scrambled(radius), 2 * radius, 2 * radius, [radius](cairo_t* cairo) {
        cairo_set_source_rgb(cairo, 1, 1, 1);
        cairo_arc(cairo, radius, radius, radius, 0, 4 * quarterTurn);
        cairo_fill(cairo);
    });
    const Vec2 size{1.0 * radius, 1.0 * radius};
    for (const double x : {0, 1})
        for (const double y : {0, 1})
            copy(Rect::at(disc.min + Vec2{x, y} * radius, size),
                 Rect::at(box.min + Vec2{x * (box.width() - radius), y * (box.height() - radius)}, size),
                 colour);
}

void Passes::copy(const Rect& fromAtlas, const Rect& to, Rgba tint) {
    copied().quad(
        {to.min, tint, fromAtlas.min}, {{to.max.x, to.min.y}, tint, {fromAtlas.max.x, fromAtlas.min.y}},
        {to.max, tint, fromAtlas.max}, {{to.min.x, to.max.y}, tint, {fromAtlas.min.x, fromAtlas.max.y}});
}

} // namespace tumblegrid::inline ui
