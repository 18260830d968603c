#include "apps/jigsaw/picture/codec.hpp"

#include "apps/jigsaw/picture/vips_library.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

namespace tumblegrid::jigsaw {
namespace {

using Image = std::unique_ptr<VipsImage, void (*)(void*)>;

struct VipsFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

const VipsLibrary& vips() {
    return VipsLibrary::get();
}

/// The first line of what libvips has complained of.
std::string takeVipsError() {
    const std::unique_ptr<char, void (*)(void*)> errors(vips().takeErrors(), vips().free);
    const std::string_view text = errors.get();
    return std::string(text.substr(0, text.find('\n')));
}

Image owned(VipsImage* image) {
    if (image == nullptr)
        throw VipsFailure(takeVipsError());
    return {image, vips().release};
}

/// Runs an operation of the form `operation(input, &output, arguments..., NULL)`.
template <class Operation, class... Arguments>
Image applied(Operation operation, VipsImage* input, Arguments... arguments) {
    VipsImage* output = nullptr;
    return owned(operation(input, &output, arguments..., nullptr) == 0 ? output : nullptr);
}

/// The name of libvips's reader for the file, chosen by its contents.
std::string_view checkedLoader(const PictureFile& file) {
    if (file.bytes.empty())
        throw InputError(fmt::format("{}: the file is empty", file.name));
    const char* found = vips().findBufferLoader(file.bytes.data(), file.bytes.size());
    takeVipsError();
    const std::string_view loader = found == nullptr ? "" : found;
    // ImageMagick would try hundreds of formats, scripts among them. We need it for BMP alone.
    const bool bitmap = file.bytes.starts_with("BM");
    constexpr std::array wanted{"Jpeg", "Png", "Spng", "Webp", "Nsgif", "Tiff",
                                "Heif", "Jxl", "Jp2k", "Ppm",  "Svg"};
    const auto isLoader = [&](const char* format) { return loader.find(format) != std::string_view::npos; };
    if (std::ranges::none_of(wanted, isLoader) && !(bitmap && isLoader("Magick"))) {
        throw InputError(fmt::format("{}: not a picture in a known format (JPEG, PNG, WebP, GIF, TIFF, HEIC, "
                                     "AVIF, JPEG XL, BMP or SVG)",
                                     file.name));
    }
    return loader;
}

Image checkedHeader(const PictureFile& file) {
    Image header = owned(vips().openBuffer(file.bytes.data(), file.bytes.size(), "", nullptr));
    const double megapixels = 1e-6 * header->Xsize * header->Ysize;
    if (megapixels > mostMegapixels) {
        throw InputError(fmt::format("{}: too large: {}x{} is {:.0f} megapixels, and the limit is {}",
                                     file.name, header->Xsize, header->Ysize, std::ceil(megapixels),
                                     mostMegapixels));
    }
    return header;
}

Image reduced(const PictureFile& file, const DecodeSettings& settings) {
    const bool drawing = checkedLoader(file).find("Svg") != std::string_view::npos;
    const Image header = checkedHeader(file);
    const int side = std::min(std::max({header->Xsize, header->Ysize, drawing ? settings.drawingSide : 0}),
                              settings.longestSide);
    // Converting a picture that has no profile would shift its colours. A null name ends the options.
    const char* profile =
        vips().typeOfField(header.get(), VIPS_META_ICC_NAME) != 0 ? "export_profile" : nullptr;
    VipsImage* output = nullptr;
    // For a buffer, libvips 8.14 passes only the option string on to the reader.
    const int status =
        vips().reduceBuffer(const_cast<char*>(file.bytes.data()), file.bytes.size(), &output, side, "height",
                            side, "option_string", "fail_on=truncated", profile, "srgb", nullptr);
    return owned(status == 0 ? output : nullptr);
}

/// Three bands of bytes.
Image opaqueSrgb(Image image) {
    image = applied(vips().convertColours, image.get(), VIPS_INTERPRETATION_sRGB);
    if (vips().hasAlpha(image.get()) != 0) {
        constexpr std::array paper{244.0, 240.0, 232.0};
        const std::unique_ptr<VipsArea, void (*)(VipsArea*)> backing(&vips().newArray(paper.data(), 3)->area,
                                                                     vips().releaseArray);
        image = applied(vips().extractBands, image.get(), 0, "n", 4);
        image = applied(vips().flatten, image.get(), "background", backing.get());
    }
    image = applied(vips().extractBands, image.get(), 0, "n", 3);
    return applied(vips().castToBytes, image.get());
}

/// Pulls the pixels through the pipeline a strip at a time, so the full-size original is never in memory.
Picture pixelsOf(const Image& image, const Progress& progress) {
    struct Sink {
        Picture picture;
        const Progress& progress;
        bool cancelled = false;
    } sink{Picture::filled(image->Xsize, image->Ysize), progress};
    const auto takeStrip = [](VipsRegion* region, VipsRect* strip, void* context) {
        Sink& to = *static_cast<Sink*>(context);
        for (int y = strip->top; y < strip->top + strip->height; ++y) {
            const VipsPel* from = region->data + (y - region->valid.top) * region->bpl;
            Pixel* row = &to.picture.at(0, y);
            for (int x = 0; x < strip->width; ++x, from += 3)
                row[x] = {from[0], from[1], from[2], 255};
        }
        if (to.progress && !to.progress(1.0 * (strip->top + strip->height) / to.picture.height))
            to.cancelled = true;
        return to.cancelled ? -1 : 0;
    };
    const bool failed = vips().forEachStrip(image.get(), takeStrip, &sink) != 0;
    const std::string error = takeVipsError();
    if (sink.cancelled)
        throw Cancelled();
    if (failed)
        throw VipsFailure(error);
    return std::move(sink.picture);
}

[[noreturn]] void refuseDamaged(const PictureFile& file, const VipsFailure& failure) {
    throw InputError(fmt::format("{}: the picture is damaged or cut short ({})", file.name, failure.what()));
}

} // namespace

void checkPicture(const PictureFile& file) {
    try {
        checkedLoader(file);
        checkedHeader(file);
    } catch (const VipsFailure& failure) {
        refuseDamaged(file, failure);
    }
}

Picture decodePicture(const PictureFile& file, const DecodeSettings& settings) {
    try {
        return pixelsOf(opaqueSrgb(reduced(file, settings)), settings.progress);
    } catch (const VipsFailure& failure) {
        refuseDamaged(file, failure);
    }
}

std::string encodePicture(const Picture& picture, PictureFormat format) {
    const Image all = owned(vips().wrapPixels(picture.pixels.data(), picture.pixels.size() * sizeof(Pixel),
                                              picture.width, picture.height, 4, VIPS_FORMAT_UCHAR));
    const Image colours = applied(vips().extractBands, all.get(), 0, "n", 3);
    void* bytes = nullptr;
    std::size_t size = 0;
    const char* suffix = format == PictureFormat::Png ? ".png[compression=3]" : ".jpg[Q=96]";
    if (vips().encode(colours.get(), suffix, &bytes, &size, nullptr) != 0)
        throw VipsFailure(takeVipsError());
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, vips().free);
    return {static_cast<const char*>(bytes), size};
}

} // namespace tumblegrid::jigsaw
