#include "apps/jigsaw/menus/cut_preview.hpp"

#include "apps/jigsaw/picture/codec.hpp"
#include "apps/jigsaw/table/picture_texture.hpp"
#include "libpuzzle/jigsaw/cut.hpp"

#include <cairo.h>

#include <array>
#include <cmath>
#include <functional>
#include <memory>

namespace tumblegrid::jigsaw {
namespace {

void drawCropHandles(Canvas& canvas, const Rect& frame, Rgba colour) {
    const double arm = std::min({18.0, frame.width() / 3, frame.height() / 3});
    const Rect rim = frame.grown(1);
    for (const auto& [ink, width] : {std::pair(black.faded(0.55), 6.0), std::pair(colour, 3.5)}) {
        for (const double x : {-1.0, 1.0}) {
            for (const double y : {-1.0, 1.0}) {
                const Vec2 corner = rim.centre() + Vec2{x * rim.width(), y * rim.height()} / 2;
                canvas.path(std::array{corner - Vec2{x * arm, 0}, corner, corner - Vec2{0, y * arm}}, ink,
                            width);
            }
            const Vec2 side = rim.centre() + Vec2{x * rim.width() / 2, 0};
            const Vec2 end = rim.centre() + Vec2{0, x * rim.height() / 2};
            canvas.line(side - Vec2{0, arm / 2}, side + Vec2{0, arm / 2}, ink, width);
            canvas.line(end - Vec2{arm / 2, 0}, end + Vec2{arm / 2, 0}, ink, width);
        }
    }
}

} // namespace

CutPreview::CutPreview(const PictureFile& file)
    : m_decoding([file](TaskState& state) {
          constexpr int side = 1400;
          return decodePicture(file, {side, side, std::bind_front(&TaskState::report, &state)});
      }) {}

CutPreview::Lines CutPreview::paintLines(const CutSettings& settings, double width) {
    const Cut cut(planCut(settings));
    const double scale = width / settings.width;
    Picture lines = Picture::filled(static_cast<int>(width),
                                    std::max(1, static_cast<int>(std::lround(settings.height * scale))));
    // White at any opacity has the same four bytes in Cairo's order as in ours.
    const std::shared_ptr<cairo_surface_t> surface(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(lines.pixels.data()),
                                            CAIRO_FORMAT_ARGB32, lines.width, lines.height, 4 * lines.width),
        cairo_surface_destroy);
    const std::shared_ptr<cairo_t> pen(cairo_create(surface.get()), cairo_destroy);
    cairo_scale(pen.get(), scale, 1.0 * lines.height / settings.height);
    cairo_set_source_rgb(pen.get(), 1, 1, 1);
    cairo_set_line_join(pen.get(), CAIRO_LINE_JOIN_BEVEL);
    cairo_set_line_width(pen.get(), std::min(cut.pieceSide() / 40, 1.2 / scale));
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        for (const Vec2 point : cut.outline(piece, 0.25 / scale))
            cairo_line_to(pen.get(), point.x, point.y);
        cairo_close_path(pen.get());
        cairo_stroke(pen.get());
    }
    return {cut.count(), std::move(lines)};
}

void CutPreview::update(const std::optional<CutSettings>& cut) {
    if (m_decoding.ready())
        m_picture = textureOf(m_decoding.take(), true);
    if (m_cutting.ready()) {
        const auto [count, lines] = m_cutting.take();
        m_count = count;
        m_lines = textureOf(lines, true);
    }
    if (cut && m_width >= 1 && !m_cutting.pending() && m_asked != std::pair(*cut, m_width)) {
        m_asked = {*cut, m_width};
        m_cutting = Task<Lines>(
            [settings = *cut, width = m_width](TaskState&) { return paintLines(settings, width); });
    }
    m_shown = cut && m_asked && m_asked->first == *cut && !m_cutting.pending();
}

void CutPreview::draw(Ui& ui, const Rect& place, const Rect& crop, Rgba handles) {
    Canvas& canvas = ui.canvas;
    const auto placed = [&](Vec2 fraction) {
        return canvas.snapped(place.min + Vec2{fraction.x * place.width(), fraction.y * place.height()});
    };
    const Rect whole{placed({0, 0}), placed({1, 1})};
    const Rect kept{placed(crop.min), placed(crop.max)};
    m_width = std::max(1.0, std::round(kept.width() * canvas.scale()));
    if (!m_picture)
        return ui.show(text(tr("Reading the picture…"), style::control.in(&Theme::dim).centred()),
                       Rect::around(place.centre(), canvas.area().size()));
    canvas.image(*m_picture, whole);
    for (const Rect& lost :
         {Rect{whole.min, {whole.max.x, kept.min.y}}, Rect{{whole.min.x, kept.max.y}, whole.max},
          Rect{{whole.min.x, kept.min.y}, {kept.min.x, kept.max.y}},
          Rect{{kept.max.x, kept.min.y}, {whole.max.x, kept.max.y}}})
        if (lost.width() > 0 && lost.height() > 0)
            canvas.fill(lost, ui.theme.well.faded(0.72));
    if (m_shown) {
        canvas.image(*m_lines, kept.moved(Vec2{1, 1} / canvas.scale()), 0, black.faded(0.55));
        canvas.image(*m_lines, kept, 0, white.faded(0.8));
    }
    canvas.outline(kept, white.faded(0.8));
    drawCropHandles(canvas, kept, handles);
}

} // namespace tumblegrid::jigsaw
