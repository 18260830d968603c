#include "apps/jigsaw/picture/libraries.hpp"
#include "apps/jigsaw/picture/reader.hpp"

#include <algorithm>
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

/// By the drawing's stated size, or else its view box, or else the bounds of what it draws.
Page pageOf(RsvgHandle* drawing) {
    RsvgRectangle page{};
    if (rsvg().rsvg_handle_get_intrinsic_size_in_pixels(drawing, &page.width, &page.height) != 0)
        return {page, page};
    gboolean hasViewBox = FALSE;
    rsvg().rsvg_handle_get_intrinsic_dimensions(drawing, nullptr, nullptr, nullptr, nullptr, &hasViewBox,
                                                &page);
    if (hasViewBox != 0)
        return {{0, 0, page.width, page.height}, {0, 0, page.width, page.height}};
    // Percentages need something to be shares of. This is what a browser gives them.
    const RsvgRectangle viewport{0, 0, 300, 150};
    if (GError* error = nullptr;
        rsvg().rsvg_handle_get_geometry_for_layer(drawing, nullptr, &viewport, &page, nullptr, &error) == 0)
        refuseDrawing(error);
    return {{0, 0, std::max(viewport.width, page.x + page.width),
             std::max(viewport.height, page.y + page.height)},
            page};
}

Picture drawn(RsvgHandle* drawing, const Page& page, Size size) {
    Picture picture = Picture::filled(size.width, size.height);
    {
        const std::shared_ptr<cairo_surface_t> surface(
            rsvg().cairo_image_surface_create_for_data(&picture.pixels.front().red, CAIRO_FORMAT_ARGB32,
                                                       size.width, size.height, 4 * size.width),
            rsvg().cairo_surface_destroy);
        const std::shared_ptr<cairo_t> cairo(rsvg().cairo_create(surface.get()), rsvg().cairo_destroy);
        rsvg().cairo_scale(cairo.get(), size.width / page.shown.width, size.height / page.shown.height);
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
    const double ownSide = std::clamp<double>(std::round(std::max(width, height)), 1, longestPictureSide);
    return {fitted(width, height, static_cast<int>(ownSide)), [=](int side, const Progress& progress) {
                if (progress && !progress(0))
                    throw Cancelled();
                return drawn(drawing.get(), page, fitted(width, height, side));
            }};
}

} // namespace tumblegrid::jigsaw
