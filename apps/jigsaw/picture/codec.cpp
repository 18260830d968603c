#include "apps/jigsaw/picture/codec.hpp"

#include "apps/jigsaw/picture/backing.hpp"
#include "apps/jigsaw/picture/tiff_directories.hpp"
#include "apps/jigsaw/picture/vips_image.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/suggestion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <shared_mutex>

namespace tumblegrid::jigsaw {
namespace {

constexpr const char* cameraRawError = "this is a camera's raw file, which is not a finished picture";

const PictureFormat& checkedFormat(const PictureFile& file) {
    if (file.bytes.empty())
        throw InputError(fmt::format("{}: the file is empty", file.name));
    if (const PictureFormat* format = formatOfBytes(file.bytes))
        return *format;
    if (beginsCameraRaw(file.bytes))
        throw InputError(fmt::format("{}: {} ({})", file.name, cameraRawError, cameraRawAdvice));
    // An SVG file may be packed with gzip, or begin with a comment longer than formatBytes.
    const PictureFormat& drawing = *formatOfName("drawing.svg");
    if (file.bytes.starts_with("\x1F\x8B") ||
        (file.bytes.starts_with('<') && file.bytes.size() > formatBytes &&
         file.bytes.find("<svg") != std::string_view::npos))
        return drawing;
    std::vector<std::string_view> names;
    for (const PictureFormat& format : pictureFormats())
        names.push_back(format.name);
    throw InputError(fmt::format("{}: not a picture in a known format ({})", file.name, alternatives(names)));
}

Reader readHeader(std::string_view bytes, const PictureFormat& format, Strictness strictness) {
    if (format.name == "SVG")
        return readSvg(bytes, strictness);
    if (format.name == "TIFF")
        return readTiff(bytes, format, strictness);
    if (format.name == "BMP")
        return readBmp(bytes, strictness);
    if (format.name == "PPM")
        return readPpm(bytes);
    return format.loader.empty() ? readHeif(bytes, format, strictness)
                                 : readRaster(bytes, format, strictness);
}

std::string errorText(Unreadable::Cause cause, std::string_view format) {
    switch (cause) {
    case Unreadable::Cause::Damaged:
        return "the picture is damaged or cut short";
    case Unreadable::Cause::Unsupported:
        return fmt::format("this kind of {} is unsupported", format);
    case Unreadable::Cause::NoDecoder:
        return fmt::format("no decoder for {} is installed", format);
    case Unreadable::Cause::OverLimit:
        return "too large";
    case Unreadable::Cause::CameraRaw:
        return cameraRawError;
    case Unreadable::Cause::Linked:
        return "the drawing links to another file, and links are not followed";
    default:
        return fmt::format("this {} cannot be read: it may be cut short, or of an unsupported kind", format);
    }
}

std::shared_mutex readingMutex;

/// libvips has one error buffer for all threads, so a failure's message may be lost, or belong to another
/// picture. A read that fails is therefore repeated while no other read runs.
template <class Read>
auto withOwnErrors(Read read) {
    try {
        const std::shared_lock together(readingMutex);
        return read();
    } catch (const Unreadable&) {
        const std::scoped_lock alone(readingMutex);
        takeVipsError();
        return read();
    }
}

/// Passes the file's Reader to `use`, and turns Unreadable into InputError.
template <class Use>
auto withReader(const PictureFile& file, const DecodeSettings& settings, Use use) {
    const PictureFormat& format = checkedFormat(file);
    const Strictness strictness = settings.lenient ? Strictness::Lenient : Strictness::Strict;
    const auto read = [&] { return use(readerOf(file.bytes, format, strictness), format); };
    try {
        return withOwnErrors(read);
    } catch (const Unreadable& failure) {
        throw InputError(fmt::format("{}: {} ({})", file.name, errorText(failure.cause, format.name),
                                     *failure.what() != 0 ? failure.what() : "no reason given"));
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
    return std::max(
        1, static_cast<int>(std::lround(format.name == "SVG" ? std::min(side, longestDrawing) : side)));
}

int pixelsOfFraction(double fraction, int length, int least, int most) {
    return std::clamp(static_cast<int>(std::lround(fraction * length)), least, most);
}

} // namespace

Reader readerOf(std::string_view bytes, const PictureFormat& format, Strictness strictness) {
    Reader reader = readHeader(bytes, format, strictness);
    const auto [width, height] = reader.size;
    if (const double megapixels = 1e-6 * width * height; megapixels > maxMegapixels) {
        throw Unreadable(Unreadable::Cause::OverLimit,
                         fmt::format("{}x{} is {:.0f} megapixels, and the limit is {}", width, height,
                                     std::ceil(megapixels), maxMegapixels));
    }
    return reader;
}

bool isBlank(const Picture& picture) {
    return std::ranges::all_of(picture.pixels, [](Pixel pixel) { return pixel.alpha == 0; });
}

CroppedPart::CroppedPart(Size whole, const Rect& crop)
    : size{pixelsOfFraction(crop.width(), whole.width, 1, whole.width),
           pixelsOfFraction(crop.height(), whole.height, 1, whole.height)},
      left(pixelsOfFraction(crop.min.x, whole.width, 0, whole.width - size.width)),
      top(pixelsOfFraction(crop.min.y, whole.height, 0, whole.height - size.height)) {}

DecodeSettings DecodeSettings::forJigsaw(int pieces, const Rect& crop) {
    // An SVG drawing can have any size. With few pieces, each is seen large, so each gets more pixels.
    const double root = std::sqrt(pieces);
    const double side = std::max(std::clamp(220 * root, 1600.0, 4096.0), std::min(128 * root, 6400.0));
    DecodeSettings settings{.drawingSide = static_cast<int>(side), .crop = crop};
    settings.megapixels = std::max(settings.megapixels, 1e-6 * 105 * 105 * pieces);
    return settings;
}

Size fitted(double width, double height, int side) {
    const auto scaled = [&](double length) {
        return std::max(1, static_cast<int>(std::lround(length * side / std::max(width, height))));
    };
    return {scaled(width), scaled(height)};
}

void checkPicture(const PictureFile& file) {
    withReader(file, {}, [](const Reader&, const PictureFormat&) {});
}

Size decodedSize(const PictureFile& file, const DecodeSettings& settings) {
    return withReader(file, settings, [&](const Reader& reader, const PictureFormat& format) {
        const int side = sideToRead(reader.size, format, settings);
        return CroppedPart(fitted(reader.size.width, reader.size.height, side), settings.crop).size;
    });
}

Picture decodePicture(const PictureFile& file, const DecodeSettings& settings) {
    return withReader(file, settings, [&](const Reader& reader, const PictureFormat& format) {
        Picture picture =
            reader.read({sideToRead(reader.size, format, settings), settings.crop, settings.progress});
        if (!settings.lenient && isBlank(picture))
            throw InputError(file.name + ": the picture is wholly transparent");
        layOnBacking(picture);
        return picture;
    });
}

Picture previewPicture(const PictureFile& file, int side, const ProgressCallback& progress) {
    const PictureFormat& format = checkedFormat(file);
    if ((!format.trusted && !isBuiltIn(file)) || (format.name == "TIFF" && inspectTiff(file.bytes).jpeg2000))
        throw NoPreview(std::string(format.name));
    return decodePicture(file, {side, side, progress});
}

const PictureFormat& formatToWrite(const std::filesystem::path& file) {
    const PictureFormat* format = formatOfName(file.has_extension() ? file : "picture.png");
    if (format != nullptr && !format->saver.empty())
        return *format;
    std::vector<std::string_view> written;
    for (const PictureFormat& each : pictureFormats()) {
        if (!each.saver.empty())
            written.push_back(each.extensions.front());
    }
    throw InputError(fmt::format("{}: a picture can be written as {}", file.string(), alternatives(written)));
}

std::string encodePicture(const Picture& picture, const std::filesystem::path& file) {
    const std::string saver(formatToWrite(file).saver);
    const Image all =
        owned(vips().vips_image_new_from_memory(picture.pixels.data(), picture.pixels.size() * sizeof(Pixel),
                                                picture.width, picture.height, 4, VIPS_FORMAT_UCHAR));
    const Image colours = applied(vips().vips_extract_band, all, 0, "n", 3);
    void* bytes = nullptr;
    std::size_t size = 0;
    if (vips().vips_image_write_to_buffer(colours.get(), saver.c_str(), &bytes, &size, nullptr) != 0)
        throw std::runtime_error(fmt::format("{}: {}", file.string(), takeVipsError().what()));
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, vips().g_free);
    return {static_cast<const char*>(bytes), size};
}

} // namespace tumblegrid::jigsaw
