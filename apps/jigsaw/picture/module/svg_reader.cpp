#include "apps/jigsaw/picture/module/reader.hpp"
#include "apps/jigsaw/picture/module/svg_text.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <librsvg/rsvg.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <memory>

namespace tumblegrid::jigsaw {
namespace {

[[noreturn]] void refuseDrawing(GError* error) {
    const std::unique_ptr<GError, void (*)(GError*)> owner(error, g_error_free);
    const std::string message = error != nullptr ? error->message : "librsvg gave no reason";
    const auto says = [&](const char* words) { return message.find(words) != std::string::npos; };
    using enum Unreadable::Cause;
    const bool overLimit =
        says("Huge") || says("HUGE") || says("too long") || says("more than") || says("limit");
    throw Unreadable(overLimit     ? OverLimit
                     : says("XML") ? Damaged
                                   : Unknown,
                     message.substr(0, message.find('\n')));
}

using Drawing = std::shared_ptr<RsvgHandle>;

/// The drawing is given no base URL, so librsvg reads no other file for it.
Drawing parsedDrawing(std::string_view markup) {
    // libxml2's limits stop at 10 MB of text in one piece, such as a photograph, but also guard against
    // abuse.
    const bool unlimited = markup.size() > 9'000'000 && !nestsEntities(markup);
    const std::shared_ptr<GInputStream> stream(
        g_memory_input_stream_new_from_data(markup.data(), std::ssize(markup), nullptr), g_object_unref);
    GError* error = nullptr;
    RsvgHandle* parsed = rsvg_handle_new_from_stream_sync(
        stream.get(), nullptr, unlimited ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE, nullptr,
        &error);
    if (parsed == nullptr)
        refuseDrawing(error);
    rsvg_handle_set_dpi(parsed, 96);
    return {parsed, g_object_unref};
}

struct Page {
    RsvgRectangle viewport; ///< What the drawing is laid out in.
    RsvgRectangle shown;    ///< The part that becomes the picture.
};

/// Returns a drawing's stated length in pixels, for a side of the viewport, or `otherwise` if the length is a
/// percentage.
double viewportSide(const RsvgLength& own, double otherwise) {
    // In the order of RsvgUnit: percent, px, em, ex, in, cm, mm, pt and pc.
    constexpr std::array<double, 9> pixels{0, 1, 12, 6, 96, 96 / 2.54, 96 / 25.4, 96 / 72.0, 16};
    const auto unit = static_cast<std::size_t>(own.unit);
    const double side = unit < pixels.size() ? own.length * pixels[unit] : 0;
    return side > 0 ? side : otherwise;
}

double fractionOfViewport(const RsvgLength& own) {
    return own.unit == RSVG_UNIT_PERCENT && own.length > 0 ? own.length : 1;
}

/// Finds the page from the drawing's stated size, or else its view box, or else the bounds of what it draws.
Page pageOf(RsvgHandle* drawing) {
    RsvgRectangle page{};
    if (rsvg_handle_get_intrinsic_size_in_pixels(drawing, &page.width, &page.height) != 0)
        return {page, page};
    RsvgLength width{};
    RsvgLength height{};
    gboolean hasViewBox = FALSE;
    rsvg_handle_get_intrinsic_dimensions(drawing, nullptr, &width, nullptr, &height, &hasViewBox, &page);
    if (hasViewBox != 0)
        return {{0, 0, page.width, page.height}, {0, 0, page.width, page.height}};
    // Percentages need a size to refer to. This is the one that a browser uses.
    RsvgRectangle viewport{0, 0, viewportSide(width, 300), viewportSide(height, 150)};
    if (GError* error = nullptr;
        rsvg_handle_get_geometry_for_layer(drawing, nullptr, &viewport, &page, nullptr, &error) == 0)
        refuseDrawing(error);
    viewport.width = viewportSide(width, std::max(viewport.width, page.x + page.width));
    viewport.height = viewportSide(height, std::max(viewport.height, page.y + page.height));

    // librsvg measures a drawing as it is, but draws it enlarged to fit the viewport, and in its middle.
    const double scale = 1 / std::max(fractionOfViewport(width), fractionOfViewport(height));
    return {viewport,
            {page.x * scale + viewport.width * (1 - fractionOfViewport(width) * scale) / 2,
             page.y * scale + viewport.height * (1 - fractionOfViewport(height) * scale) / 2,
             page.width * scale, page.height * scale}};
}

Picture drawn(RsvgHandle* drawing, const Page& page, Size whole, const Rect& crop) {
    const CroppedPart part(whole, crop);
    const Size size = part.size;
    Picture picture = Picture::filled(size.width, size.height);
    {
        const std::shared_ptr<cairo_surface_t> surface(
            cairo_image_surface_create_for_data(&picture.pixels.front().red, CAIRO_FORMAT_ARGB32, size.width,
                                                size.height, 4 * size.width),
            cairo_surface_destroy);
        const std::shared_ptr<cairo_t> cairo(cairo_create(surface.get()), cairo_destroy);
        cairo_translate(cairo.get(), -part.left, -part.top);
        cairo_scale(cairo.get(), whole.width / page.shown.width, whole.height / page.shown.height);
        cairo_translate(cairo.get(), -page.shown.x, -page.shown.y);
        if (GError* error = nullptr;
            rsvg_handle_render_document(drawing, cairo.get(), &page.viewport, &error) == 0)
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

bool hasArea(const Page& page) {
    return page.shown.width > 0 && page.shown.height > 0 &&
           std::isfinite(page.shown.width * page.shown.height);
}

bool isDataUrl(std::string_view target) {
    return lowerCase(target.substr(0, 5)) == "data:";
}

/// Returns a small picture of the drawing, which is empty if the drawing has no size.
Picture smallPictureOf(std::string_view markup) {
    const Drawing drawing = parsedDrawing(markup);
    const Page page = pageOf(drawing.get());
    return hasArea(page)
               ? drawn(drawing.get(), page, fitted(page.shown.width, page.shown.height, 256), uncropped)
               : Picture{};
}

/// Throws if the drawing links to another file, since librsvg would silently leave that out. A linked picture
/// that would not show, as on a hidden layer, is allowed. That is tested by drawing a patch of colour in its
/// place.
void requireNoLinks(std::string_view markup, const std::vector<SvgReference>& references) {
    constexpr std::string_view patch = "data:image/svg+xml,%3Csvg%20xmlns=%22http://www.w3.org/2000/svg%22%20"
                                       "width=%22999%22%20height=%22999%22%3E%3Crect%20width=%22999%22%20"
                                       "height=%22999%22%20fill=%22orchid%22/%3E%3C/svg%3E";
    std::string patched;
    std::string_view rest = markup;
    const auto refuse = [](std::string_view link) {
        throw Unreadable(Unreadable::Cause::Linked, tr("embed {} in it", printable(link.substr(0, 200))));
    };
    std::string_view first;
    for (const auto& [picture, target] : references) {
        if (isDataUrl(target))
            continue;
        if (!picture)
            refuse(target);
        first = first.empty() ? target : first;
        const auto before = static_cast<std::size_t>(target.data() - rest.data());
        patched.append(rest.substr(0, before)).append(patch);
        rest.remove_prefix(before + target.size());
    }
    if (!first.empty() && smallPictureOf(patched.append(rest)) != smallPictureOf(markup))
        refuse(first);
}

/// Throws for an embedded picture that is damaged, or that librsvg has no decoder for, since it would
/// silently leave that out too.
void requireEmbeddedPicture(std::string_view url) {
    const std::size_t comma = url.find(";base64,");
    if (!isDataUrl(url) || comma == url.npos)
        return;
    std::string bytes;
    // Editors break the lines with character references, whose digits would pass for data.
    for (std::size_t at = comma + 8; at < url.size(); ++at)
        if (url[at] == '&')
            at = std::min(url.find(';', at), url.size());
        else if (url[at] > ' ')
            bytes += url[at];
    const std::string alone = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><image width='9' "
                              "height='9' preserveAspectRatio='none' href='" +
                              std::string(url.substr(0, comma + 8)) + bytes + "'/></svg>";
    gsize size = 0;
    if (bytes.size() > 1)
        g_base64_decode_inplace(bytes.data(), &size);
    bytes.resize(size);
    const PictureFormat* format = formatOfBytes(bytes);
    if (format != nullptr && isBlank(readerOf(bytes, *format, Strictness::Strict).read({64, uncropped})))
        return;
    if (isBlank(smallPictureOf(alone)))
        throw Unreadable(Unreadable::Cause::Unsupported, tr("librsvg cannot draw the {} in it",
                                                            format != nullptr ? format->name : "picture"));
}

} // namespace

Reader readSvg(std::string_view bytes, Strictness strictness) {
    const auto markup = std::make_shared<const std::string>(markupOf(bytes));
    const Drawing drawing = parsedDrawing(*markup);
    const std::vector<SvgReference> references =
        strictness == Strictness::Strict ? referencesIn(*markup) : std::vector<SvgReference>();
    requireNoLinks(*markup, references);
    const Page page = pageOf(drawing.get());
    const double width = page.shown.width;
    const double height = page.shown.height;
    if (!hasArea(page))
        throw Unreadable(Unreadable::Cause::Unknown, tr("it draws nothing"));
    const double ownSide = std::clamp<double>(std::round(std::max(width, height)), 1, 4096);
    return {fitted(width, height, static_cast<int>(ownSide)),
            [markup, references, drawing, page, width, height](const ReadRequest& request) {
                if (request.progress && !request.progress(0))
                    throw Cancelled();
                for (const SvgReference& reference : references)
                    if (reference.picture)
                        requireEmbeddedPicture(reference.target);
                return drawn(drawing.get(), page, fitted(width, height, request.side), request.crop);
            }};
}

} // namespace tumblegrid::jigsaw
