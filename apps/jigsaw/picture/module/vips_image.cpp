#include "apps/jigsaw/picture/module/vips_image.hpp"

#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

bool hasField(const Image& image, const char* name) {
    return vips_image_get_typeof(image.get(), name) != 0;
}

int colourBands(const Image& image) {
    return image->Bands < 3 ? 1 : image->Type == VIPS_INTERPRETATION_CMYK && image->Bands > 3 ? 4 : 3;
}

bool hasAlpha(const Image& image) {
    return image->Coding == VIPS_CODING_NONE && image->Bands > colourBands(image);
}

/// The value of white, and of full alpha.
double fullValue(VipsBandFormat format) {
    switch (format) {
    case VIPS_FORMAT_CHAR:
        return INT8_MAX;
    case VIPS_FORMAT_UCHAR:
        return UINT8_MAX;
    case VIPS_FORMAT_SHORT:
        return INT16_MAX;
    case VIPS_FORMAT_USHORT:
        return UINT16_MAX;
    case VIPS_FORMAT_INT:
        return INT32_MAX;
    case VIPS_FORMAT_UINT:
        return UINT32_MAX;
    default:
        return 1;
    }
}

Image rescaled(const Image& image, VipsBandFormat format) {
    if (image->BandFmt == format)
        return image;
    const double factor = fullValue(format) / fullValue(image->BandFmt);
    return applied(vips_cast, applied(vips_linear1, image, factor, 0.5), format);
}

/// Editors leave profiles in pictures that they have converted to or from grey or CMYK.
bool hasFittingProfile(const Image& colours) {
    const void* data = nullptr;
    std::size_t size = 0;
    if (!hasField(colours, VIPS_META_ICC_NAME) ||
        vips_image_get_blob(colours.get(), VIPS_META_ICC_NAME, &data, &size) != 0 || size < 20)
        return false;
    const std::string_view space(static_cast<const char*>(data) + 16, 4);
    return space == (colours->Bands == 1 ? "GRAY" : colours->Bands == 3 ? "RGB " : "CMYK");
}

/// Converts an image without alpha to three bands of 8-bit sRGB.
Image srgbOf(Image colours) {
    const bool lab = colours->Type == VIPS_INTERPRETATION_LABQ || colours->Type == VIPS_INTERPRETATION_LAB ||
                     colours->Type == VIPS_INTERPRETATION_LABS || colours->Type == VIPS_INTERPRETATION_XYZ;
    const bool profiled = !lab && hasFittingProfile(colours);
    const bool linearLight = colours->Type == VIPS_INTERPRETATION_scRGB && colours->Bands == 3 && !profiled;
    if (lab) {
        // Packed Lab would go to sRGB through a coarse table.
        colours = applied(vips_colourspace, colours, VIPS_INTERPRETATION_XYZ);
    } else if (!linearLight) {
        // Loaders name colour spaces inconsistently, so the number of bands decides.
        const bool deep = profiled && colours->BandFmt != VIPS_FORMAT_UCHAR;
        const VipsInterpretation grey = deep ? VIPS_INTERPRETATION_GREY16 : VIPS_INTERPRETATION_B_W;
        const VipsInterpretation rgb = deep ? VIPS_INTERPRETATION_RGB16 : VIPS_INTERPRETATION_sRGB;
        const int bands = colours->Bands;
        colours = applied(vips_copy, rescaled(colours, deep ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR),
                          "interpretation",
                          bands == 1   ? grey
                          : bands == 3 ? rgb
                                       : VIPS_INTERPRETATION_CMYK);
    }
    if (profiled) {
        VipsImage* converted = nullptr;
        if (vips_icc_transform(colours.get(), &converted, "srgb", "embedded", TRUE, "depth", 8, nullptr) == 0)
            return owned(converted);
        takeVipsError(); // A broken profile is ignored.
    }
    return applied(vips_cast, applied(vips_colourspace, colours, VIPS_INTERPRETATION_sRGB),
                   VIPS_FORMAT_UCHAR);
}

Image premultipliedSrgbOf(const Image& image) {
    const int bands = colourBands(image);
    const Image colours = srgbOf(applied(vips_extract_band, image, 0, "n", bands));
    Image alpha = applied(vips_extract_band, image, bands);
    // The scale of a Lab picture's alpha differs between depths, and between versions of libvips.
    alpha = image->Type == VIPS_INTERPRETATION_LABS
                ? applied(vips_relational_const1, alpha, VIPS_OPERATION_RELATIONAL_NOTEQ, 0.0)
                : rescaled(alpha, VIPS_FORMAT_UCHAR);
    VipsImage* both = nullptr;
    vips_bandjoin2(colours.get(), alpha.get(), &both, nullptr);
    return applied(vips_cast, applied(vips_premultiply, owned(both)), VIPS_FORMAT_UCHAR);
}

Image resized(const Image& image, Size size) {
    if (image->Xsize == size.width && image->Ysize == size.height)
        return image;
    return applied(vips_resize, image, 1.0 * size.width / image->Xsize, "vscale",
                   1.0 * size.height / image->Ysize);
}

/// Adds a step that passes pixels on, and sets `lost` if any could not be decoded. libvips 8.14 takes its
/// result before its last threads have ended, and so can accept a file that is cut short near its end.
Image watched(const Image& source, std::atomic<bool>& lost) {
    const auto pass = [](VipsRegion* to, void* sequence, void*, void* flag, gboolean*) {
        auto* from = static_cast<VipsRegion*>(sequence);
        const VipsRect* area = &to->valid;
        if (vips_region_prepare(from, area) == 0)
            return vips_region_region(to, from, area, area->left, area->top);
        *static_cast<std::atomic<bool>*>(flag) = true;
        return -1;
    };
    Image image = owned(vips_image_new());
    if (vips_image_pipelinev(image.get(), VIPS_DEMAND_STYLE_ANY, source.get(), nullptr) != 0 ||
        vips_image_generate(image.get(), vips_start_one, pass, vips_stop_one, source.get(), &lost) != 0)
        throw takeVipsError();
    return image;
}

/// Pulls the pixels through the pipeline a strip at a time, so the full-size original is never in memory.
Picture pixelsOf(const Image& image, const std::atomic<bool>& lost, const ProgressCallback& progress) {
    struct Sink {
        Picture picture;
        const ProgressCallback& progress;
        bool cancelled = false;
        std::mutex turn; ///< libvips's own locks are GLib's, which ThreadSanitizer cannot see.
    } sink{Picture::filled(image->Xsize, image->Ysize), progress};
    const auto takeStrip = [](VipsRegion* region, VipsRect* strip, void* context) {
        Sink& to = *static_cast<Sink*>(context);
        const std::scoped_lock lock(to.turn);
        const int bands = region->im->Bands;
        for (int y = strip->top; y < strip->top + strip->height; ++y) {
            const VipsPel* from = region->data + (y - region->valid.top) * region->bpl;
            Pixel* row = &to.picture.at(0, y);
            for (int x = 0; x < strip->width; ++x, from += bands)
                row[x] = {from[0], from[1], from[2], bands == 4 ? from[3] : VipsPel{255}};
        }
        if (to.progress && !to.progress(1.0 * (strip->top + strip->height) / to.picture.height))
            to.cancelled = true;
        return to.cancelled ? -1 : 0;
    };
    std::unique_lock lock(sink.turn);
    lock.unlock();
    const bool failed = vips_sink_disc(image.get(), takeStrip, &sink) != 0;
    lock.lock();
    const Unreadable error = takeVipsError();
    if (sink.cancelled)
        throw Cancelled();
    if (failed || lost)
        throw Unreadable(error);
    return std::move(sink.picture);
}

} // namespace

void startVips() {
    [[maybe_unused]] static const bool started = [] {
        // libvips warns on standard error about files that it reads well.
        g_log_set_handler(
            "VIPS", G_LOG_LEVEL_WARNING, [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
        if (vips_init("tumblegrid") != 0)
            throw std::runtime_error(tr("libvips did not start"));
        // Its cache would keep decoded pictures, and pointers into buffers that we have freed.
        vips_cache_set_max(0);
        return true;
    }();
}

Unreadable takeVipsError() {
    const std::unique_ptr<char, void (*)(void*)> errors(vips_error_buffer_copy(), g_free);
    const std::string text = errors.get();
    // libvips has no error codes, so the cause is guessed from the message. An ambiguous message gives
    // Unknown.
    const auto says = [lower = lowerCase(text)](std::initializer_list<std::string_view> phrases) {
        return std::ranges::any_of(phrases, [&](auto phrase) { return lower.find(phrase) != lower.npos; });
    };
    using enum Unreadable::Cause;
    const Unreadable::Cause cause =
        says({"support", "not implemented", "not configured", "can not handle"}) ? Unsupported
        : says({"limit", "too large", "too big", "too many"})                    ? OverLimit
        : says({"premature", "truncated", "end of", "end-of", "read error", "corrupt", "crc", "too short",
                "too small", "not enough", "insufficient", "exceeds", "directory count"})
            ? Damaged
            : Unknown;
    return {cause, text.substr(0, text.find('\n'))};
}

Image owned(VipsImage* image) {
    if (image == nullptr)
        throw takeVipsError();
    return {image, g_object_unref};
}

Image blankImage(Size size, int bands) {
    Image image = owned(vips_image_new_memory());
    vips_image_init_fields(image.get(), size.width, size.height, bands, VIPS_FORMAT_UCHAR, VIPS_CODING_NONE,
                           VIPS_INTERPRETATION_sRGB, 1, 1);
    if (vips_image_write_prepare(image.get()) != 0)
        throw takeVipsError();
    return image;
}

Image unpremultiplied(const Image& image) {
    return applied(vips_cast, applied(vips_unpremultiply, image), VIPS_FORMAT_UCHAR);
}

Picture toPicture(const Image& source, Size size, const ReadRequest& request) {
    std::atomic<bool> lost = false;
    Image image = watched(source, lost);
    size = fitted(size.width, size.height, request.side);
    // Colours are converted where there are fewest pixels, unless alpha must be dealt with first.
    image = hasAlpha(image) ? resized(premultipliedSrgbOf(image), size) : srgbOf(resized(image, size));
    // A file is read from top to bottom, but rotation needs another order, so the image is copied to memory
    // first.
    if (vips_image_get_orientation(image.get()) > 1)
        image = applied(vips_autorot, owned(vips_image_copy_memory(image.get())));
    const CroppedPart part({image->Xsize, image->Ysize}, request.crop);
    return pixelsOf(applied(vips_crop, image, part.left, part.top, part.size.width, part.size.height), lost,
                    request.progress);
}

} // namespace tumblegrid::jigsaw
