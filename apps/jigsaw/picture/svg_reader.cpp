#include "apps/jigsaw/picture/libraries.hpp"
#include "apps/jigsaw/picture/reader.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <memory>

namespace tumblegrid::jigsaw {
namespace {

[[noreturn]] void refuseDrawing(GError* error) {
    const std::unique_ptr<GError, void (*)(GError*)> owner(error, rsvg().g_error_free);
    const std::string message = error != nullptr ? error->message : "librsvg gave no reason";
    const bool malformed = message.find("XML") != std::string::npos;
    throw Unreadable(malformed ? Unreadable::Cause::Damaged : Unreadable::Cause::Unknown,
                     message.substr(0, message.find('\n')));
}

struct Page {
    RsvgRectangle viewport; ///< What the drawing is laid out in.
    RsvgRectangle shown;    ///< The part that becomes the picture.
};

/// The side of the viewport that gives a drawing its own length, or `otherwise` if that is only a share.
double viewportSide(const RsvgLength& own, double otherwise) {
    // In the order of RsvgUnit: percent, px, em, ex, in, cm, mm, pt and pc.
    constexpr std::array<double, 9> pixels{0, 1, 12, 6, 96, 96 / 2.54, 96 / 25.4, 96 / 72.0, 16};
    const auto unit = static_cast<std::size_t>(own.unit);
    const double side = unit < pixels.size() ? own.length * pixels[unit] : 0;
    return side > 0 ? side : otherwise;
}

double shareOfViewport(const RsvgLength& own) {
    return own.unit == RSVG_UNIT_PERCENT && own.length > 0 ? own.length : 1;
}

/// By the drawing's stated size, or else its view box, or else the bounds of what it draws.
Page pageOf(RsvgHandle* drawing) {
    RsvgRectangle page{};
    if (rsvg().rsvg_handle_get_intrinsic_size_in_pixels(drawing, &page.width, &page.height) != 0)
        return {page, page};
    RsvgLength width{};
    RsvgLength height{};
    gboolean hasViewBox = FALSE;
    rsvg().rsvg_handle_get_intrinsic_dimensions(drawing, nullptr, &width, nullptr, &height, &hasViewBox,
                                                &page);
    if (hasViewBox != 0)
        return {{0, 0, page.width, page.height}, {0, 0, page.width, page.height}};
    // Percentages need something to be shares of. This is what a browser gives them.
    RsvgRectangle viewport{0, 0, viewportSide(width, 300), viewportSide(height, 150)};
    if (GError* error = nullptr;
        rsvg().rsvg_handle_get_geometry_for_layer(drawing, nullptr, &viewport, &page, nullptr, &error) == 0)
        refuseDrawing(error);
    viewport.width = viewportSide(width, std::max(viewport.width, page.x + page.width));
    viewport.height = viewportSide(height, std::max(viewport.height, page.y + page.height));

    // librsvg measures a drawing as it is, but draws it enlarged to fit the viewport, and in its middle.
    const double scale = 1 / std::max(shareOfViewport(width), shareOfViewport(height));
    return {viewport,
            {page.x * scale + viewport.width * (1 - shareOfViewport(width) * scale) / 2,
             page.y * scale + viewport.height * (1 - shareOfViewport(height) * scale) / 2, page.width * scale,
             page.height * scale}};
}

Picture drawn(RsvgHandle* drawing, const Page& page, Size whole, const Rect& crop) {
    const CroppedPart part(whole, crop);
    const Size size = part.size;
    Picture picture = Picture::filled(size.width, size.height);
    {
        const std::shared_ptr<cairo_surface_t> surface(
            rsvg().cairo_image_surface_create_for_data(&picture.pixels.front().red, CAIRO_FORMAT_ARGB32,
                                                       size.width, size.height, 4 * size.width),
            rsvg().cairo_surface_destroy);
        const std::shared_ptr<cairo_t> cairo(rsvg().cairo_create(surface.get()), rsvg().cairo_destroy);
        rsvg().cairo_translate(cairo.get(), -part.left, -part.top);
        rsvg().cairo_scale(cairo.get(), whole.width / page.shown.width, whole.height / page.shown.height);
        rsvg().cairo_translate(cairo.get(), -page.shown.x, -page.shown.y);
        if (GError* error = nullptr;
            rsvg().rsvg_handle_render_document(drawing, cairo.get(), &page.viewport, &error) == 0)
            refuseDrawing(error);
    }
    for (Pixel& pixel : picture.pixels) {
        const auto byte = [argb = std::bit_cast<std::uint32_t>(pixel)](int shift) {
            return static_cast<std::uint8_t>(argb >> shift);
        };
        pixel = {byte(16), byte(8), byte(0), byte(24)};
    }
    return picture;
}

} // namespace

Reader readSvg(std::string_view bytes) {
    GError* error = nullptr;
    RsvgHandle* parsed =
        rsvg().rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes.data()), bytes.size(), &error);
    if (parsed == nullptr)
        refuseDrawing(error);
    const std::shared_ptr<RsvgHandle> drawing(parsed, rsvg().g_object_unref);
    rsvg().rsvg_handle_set_dpi(parsed, 96);
    const Page page = pageOf(parsed);
    const double width = page.shown.width;
    const double height = page.shown.height;
    if (!(width > 0 && height > 0 && std::isfinite(width * height)))
        throw Unreadable(Unreadable::Cause::Unknown, "it draws nothing");
    const double ownSide = std::clamp<double>(std::round(std::max(width, height)), 1, 4096);
    return {fitted(width, height, static_cast<int>(ownSide)), [=](const Wanted& wanted) {
                if (wanted.progress && !wanted.progress(0))
                    throw Cancelled();
                return drawn(drawing.get(), page, fitted(width, height, wanted.side), wanted.crop);
            }};
}

} // namespace tumblegrid::jigsaw
