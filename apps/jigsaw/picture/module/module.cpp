#include "apps/jigsaw/picture/module/tiff_directories.hpp"
#include "apps/jigsaw/picture/module/vips_image.hpp"
#include "apps/jigsaw/picture/picture_module.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <shared_mutex>

namespace tumblegrid::jigsaw {
namespace {

Reader readHeader(std::string_view bytes, const PictureFormat& format, Strictness strictness) {
    if (format.name == "SVG")
        return readSvg(bytes, strictness);
    startVips();
    if (format.name == "TIFF")
        return readTiff(bytes, format, strictness);
    if (format.name == "BMP")
        return readBmp(bytes, strictness);
    if (format.name == "PPM")
        return readPpm(bytes);
    return format.loader.empty() ? readHeif(bytes, format, strictness)
                                 : readRaster(bytes, format, strictness);
}

std::shared_mutex readingMutex;

/// Passes a file's Reader to `use`. libvips has one error buffer for all threads, so a failure's message may
/// be lost, or belong to another picture. A read that fails is therefore repeated while no other read runs.
template <class Use>
auto withReader(std::string_view bytes, const PictureFormat& format, const DecodeSettings& settings,
                Use use) {
    const Strictness strictness = settings.lenient ? Strictness::Lenient : Strictness::Strict;
    try {
        const std::shared_lock together(readingMutex);
        return use(readerOf(bytes, format, strictness));
    } catch (const Unreadable&) {
        const std::scoped_lock alone(readingMutex);
        startVips();
        takeVipsError();
        return use(readerOf(bytes, format, strictness));
    }
}

/// Returns the length of the longer side at which to read the whole picture.
int sideToRead(Size whole, const PictureFormat& format, const DecodeSettings& settings) {
    const Size part = CroppedPart(whole, settings.crop).size;
    const int longer = std::max(part.width, part.height);
    const int wanted =
        std::min(std::max(longer, format.name == "SVG" ? settings.drawingSide : 0), settings.longestSide);
    const double scale =
        std::min(1.0 * wanted / longer, std::sqrt(1e6 * settings.megapixels / part.width / part.height));
    // librsvg's layers cover the whole drawing, however little of it is kept.
    constexpr double longestDrawing = 8192;
    const double side = scale * std::max(whole.width, whole.height);
    if (settings.draft) // Rounded down, as libjpeg's own reduction is.
        return std::max(1, static_cast<int>(side / 4));
    return std::max(
        1, static_cast<int>(std::lround(format.name == "SVG" ? std::min(side, longestDrawing) : side)));
}

int pixelsOfFraction(double fraction, int length, int least, int most) {
    return std::clamp(static_cast<int>(std::lround(fraction * length)), least, most);
}

class LinkedLibraries final : public PictureModule {
public:
    Size decodedSize(std::string_view bytes, const PictureFormat& format,
                     const DecodeSettings& settings) const override {
        return withReader(bytes, format, settings, [&](const Reader& reader) {
            const int side = sideToRead(reader.size, format, settings);
            return CroppedPart(fitted(reader.size.width, reader.size.height, side), settings.crop).size;
        });
    }

    Picture decode(std::string_view bytes, const PictureFormat& format,
                   const DecodeSettings& settings) const override {
        return withReader(bytes, format, settings, [&](const Reader& reader) {
            return reader.read({sideToRead(reader.size, format, settings), settings.crop, settings.progress,
                                settings.draft});
        });
    }

    std::string encode(const Picture& picture, const PictureFormat& format) const override {
        startVips();
        const Image all =
            owned(vips_image_new_from_memory(picture.pixels.data(), picture.pixels.size() * sizeof(Pixel),
                                             picture.width, picture.height, 4, VIPS_FORMAT_UCHAR));
        const Image colours = applied(vips_extract_band, all, 0, "n", 3);
        void* bytes = nullptr;
        std::size_t size = 0;
        if (vips_image_write_to_buffer(colours.get(), std::string(format.saver).c_str(), &bytes, &size,
                                       nullptr) != 0)
            throw takeVipsError();
        const std::unique_ptr<void, void (*)(void*)> owner(bytes, g_free);
        return {static_cast<const char*>(bytes), size};
    }

    bool holdsJpeg2000(std::string_view tiff) const override { return inspectTiff(tiff).jpeg2000; }
};

} // namespace

const PictureModule* tumblegridPictureModule() {
    static const LinkedLibraries module;
    return &module;
}

Reader readerOf(std::string_view bytes, const PictureFormat& format, Strictness strictness) {
    Reader reader = readHeader(bytes, format, strictness);
    const auto [width, height] = reader.size;
    if (const double megapixels = 1e-6 * width * height; megapixels > maxMegapixels) {
        throw Unreadable(Unreadable::Cause::OverLimit,
                         tr("{}x{} is {:.0f} megapixels, and the limit is {}", width, height,
                            std::ceil(megapixels), maxMegapixels));
    }
    return reader;
}

CroppedPart::CroppedPart(Size whole, const Rect& crop)
    : size{pixelsOfFraction(crop.width(), whole.width, 1, whole.width),
           pixelsOfFraction(crop.height(), whole.height, 1, whole.height)},
      left(pixelsOfFraction(crop.min.x, whole.width, 0, whole.width - size.width)),
      top(pixelsOfFraction(crop.min.y, whole.height, 0, whole.height - size.height)) {}

Size fitted(double width, double height, int side) {
    const auto scaled = [&](double length) {
        return std::max(1, static_cast<int>(std::lround(length * side / std::max(width, height))));
    };
    return {scaled(width), scaled(height)};
}

} // namespace tumblegrid::jigsaw
