#include "apps/jigsaw/table/table_insets.hpp"

#include "apps/jigsaw/table/picture_texture.hpp"
#include "apps/jigsaw/view/sampler.hpp"
#include "apps/ui/widgets/buttons.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tumblegrid::jigsaw {
namespace {

/// Far quicker than TablePainter: a piece has no bevel, and a tiny one is only a dot.
Picture paintMinimap(const JigsawSession& session, Pixel cloth, Vec2 size) {
    const Table& table = session.table();
    const Layout& layout = table.layout();
    const Cut& cut = table.cut();
    const double scale = size.x / layout.table().width();
    Picture map = Picture::filled(static_cast<int>(size.x), static_cast<int>(size.y), cloth);
    const auto forPixelsIn = [&](const Rect& area, const auto& paint) {
        const PixelBox box =
            PixelBox::covering(area.moved(-layout.table().min), scale).within({0, 0, map.width, map.height});
        for (int y = box.top; y < box.bottom; ++y) {
            for (int x = box.left; x < box.right; ++x)
                paint(map.at(x, y), layout.table().min + Vec2{x + 0.5, y + 0.5} / scale);
        }
    };
    forPixelsIn(cut.frame(), [](Pixel& pixel, Vec2 /*point*/) { pixel = blend(pixel, {0, 0, 0, 255}, 90); });

    const Picture& small = session.picture().atLeast(cut.frame().width() * scale);
    const bool dots = cut.pieceSide() * scale < 4;
    for (const bool placed : {true, false}) {
        for (PieceId piece = 0; piece < cut.count(); ++piece) {
            const PieceState& state = layout.state(piece);
            if (state.placed != placed || !table.isShown(piece))
                continue;
            const Polygon outline = dots ? Polygon{} : cut.outline(piece, 0.5 / scale);
            const double dot = layout.isSingle(piece) ? 0.6 * cut.pieceSide() : cut.pieceSide();
            forPixelsIn(dots ? Rect::around(layout.grip(piece), {dot, dot}) : layout.bounds(piece),
                        [&](Pixel& pixel, Vec2 point) {
                            const Vec2 home = state.at.toHome(point);
                            const Vec2 texel = home * (small.width / cut.frame().width());
                            if (dots || contains(outline, home))
                                pixel = small.at(std::clamp(static_cast<int>(texel.x), 0, small.width - 1),
                                                 std::clamp(static_cast<int>(texel.y), 0, small.height - 1));
                        });
        }
    }
    return map;
}

/// Paints the visible part of the picture, of `size`. `all` is the whole picture's rectangle, relative to
/// that part.
Picture paintReference(const JigsawSession& session, const Rect& all, Vec2 size) {
    const Vec2 frame = session.table().cut().frame().size();
    Picture part = Picture::filled(static_cast<int>(size.x), static_cast<int>(size.y));
    const auto left = static_cast<int>(-all.min.x);
    const auto top = static_cast<int>(-all.min.y);
    Sampler sampler(session.picture(), frame, std::max(all.width() / frame.x, all.height() / frame.y));
    sampler.aim({}, {left, top, left + part.width, top + part.height});
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x)
            part.at(x, y) = sampler.at(left + x, top + y);
    }
    return part;
}

Rect commonPart(const Rect& a, const Rect& b) {
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

/// An outline of upright rectangles, which software OpenGL draws faster than Canvas::outline.
void frame(Canvas& canvas, const Rect& rect, Rgba colour, double width) {
    canvas.fill({rect.min, {rect.max.x, rect.min.y + width}}, colour);
    canvas.fill({rect.min, {rect.min.x + width, rect.max.y}}, colour);
    canvas.fill({{rect.max.x - width, rect.min.y}, rect.max}, colour);
    canvas.fill({{rect.min.x, rect.max.y - width}, rect.max}, colour);
}

} // namespace

void TableInsets::draw(Ui& ui, Pixel cloth) {
    if (const std::optional<Rect> place = m_scene.minimap())
        drawMinimap(ui.canvas, *place, cloth);
    if (m_scene.showsReference())
        drawReference(ui);
}

void TableInsets::drawMinimap(Canvas& canvas, const Rect& place, Pixel cloth) {
    const Rect& table = m_scene.table().layout().table();
    const Rect pixels = wholePixelsOf(place, canvas.scale());
    if (std::min(pixels.width(), pixels.height()) < 2)
        return;
    if (const std::tuple shows{m_scene.table().version(), cloth, pixels.size()};
        std::exchange(m_mapShows, shows) != shows)
        m_map = textureOf(paintMinimap(m_scene.session(), cloth, pixels.size()));
    frame(canvas, place.grown(4), canvas.theme().background, 5);
    canvas.target().copy(*m_map, {{}, pixels.size()}, pixels);
    const Rect seen = m_scene.camera().view().toTable(m_scene.camera().viewport()).moved(-table.min);
    const double scale = place.width() / table.width();
    const Rect mark =
        commonPart(Rect{seen.min * scale, seen.max * scale}.moved(place.min).grown(1), place.grown(1));
    frame(canvas, mark.grown(1), black, 4);
    frame(canvas, mark, white, 2);
}

void TableInsets::drawReference(Ui& ui) {
    Canvas& canvas = ui.canvas;
    const Theme& theme = ui.theme;
    ReferenceWindow& window = m_scene.viewState().reference;
    canvas.shadow(window.place.grown(3), black.faded(0.4), 10, 8);
    canvas.fill(window.place.grown(3), theme.panel, 8);

    const Rect all = wholePixelsOf(window.picture(), canvas.scale());
    const Rect seen = commonPart(all, wholePixelsOf(window.body(), canvas.scale()));
    if (std::min(seen.width(), seen.height()) >= 1) {
        if (const std::tuple shows{all.moved(-seen.min), seen.size(),
                                   m_scene.session().picture().sharpest().width};
            std::exchange(m_referenceShows, shows) != shows)
            m_reference = textureOf(paintReference(m_scene.session(), std::get<Rect>(shows), seen.size()));
        canvas.target().copy(*m_reference, {{}, seen.size()}, seen);
    }

    const auto zoomButton = [&](const char* label, double factor) {
        return button(
                   label, [&window, factor] { window.zoomAt(window.body().centre(), factor); },
                   {.enabled = factor > 1 || window.zoom > 1, .focusable = false, .size = ButtonSize::Tiny})
            .width(32);
    };
    ui.show(
        row({text(tr("Picture"), style::note.strong()).grow(), zoomButton("−", 1 / 1.5), zoomButton("+", 1.5),
             crossButton(tr("Close the picture"), [&window] { window.shown = false; }).width(36)},
            4)
            .padded({8, 1}, {0, 4}),
        window.head());
    const Vec2 corner = window.place.max;
    canvas.fill(std::array{corner, corner - Vec2{24, 0}, corner - Vec2{0, 24}}, theme.panel);
    for (const double reach : {8.0, 15.0})
        canvas.line(corner - Vec2{reach, 2}, corner - Vec2{2, reach}, theme.text, 1.5);
}

} // namespace tumblegrid::jigsaw
