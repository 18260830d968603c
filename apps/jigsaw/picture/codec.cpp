#include "apps/jigsaw/picture/codec.hpp"

#include "apps/jigsaw/picture/backing.hpp"
#include "apps/jigsaw/picture/built_in.hpp"
#include "apps/jigsaw/picture/picture_module.hpp"
#include "apps/platform/system/process.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/suggestion.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <cmath>

namespace tumblegrid::jigsaw {
namespace {

constexpr const char* cameraRawError = "this is a camera's raw file, which is not a finished picture";

const PictureFormat& checkedFormat(const PictureFile& file) {
    if (file.bytes.empty())
        throw InputError(tr("{}: the file is empty", file.name));
    if (const PictureFormat* format = formatOfBytes(file.bytes))
        return *format;
    if (beginsCameraRaw(file.bytes))
        throw InputError(tr("{}: {} ({})", file.name, tr(cameraRawError), tr(cameraRawAdvice)));
    // An SVG file may be packed with gzip, or begin with a comment longer than formatBytes.
    const PictureFormat& drawing = *formatOfName("drawing.svg");
    if (file.bytes.starts_with("\x1F\x8B") ||
        (file.bytes.starts_with('<') && file.bytes.size() > formatBytes &&
         file.bytes.find("<svg") != std::string_view::npos))
        return drawing;
    std::vector<std::string_view> names;
    for (const PictureFormat& format : pictureFormats())
        names.push_back(format.name);
    throw InputError(tr("{}: not a picture in a known format ({})", file.name, alternatives(names)));
}

std::string errorText(Unreadable::Cause cause, std::string_view format) {
    switch (cause) {
    case Unreadable::Cause::Damaged:
        return tr("the picture is damaged or cut short");
    case Unreadable::Cause::Unsupported:
        return tr("this kind of {} is unsupported", format);
    case Unreadable::Cause::NoDecoder:
        return tr("this copy of Tumblegrid has no decoder for {}", format);
    case Unreadable::Cause::OverLimit:
        return tr("too large");
    case Unreadable::Cause::CameraRaw:
        return tr(cameraRawError);
    case Unreadable::Cause::Linked:
        return tr("the drawing links to another file, and links are not followed");
    default:
        return tr("this {} cannot be read: it may be cut short, or of an unsupported kind", format);
    }
}

const PictureModule& pictureModule() try {
    static const PictureModule* const module = [] {
        const decltype(&tumblegridPictureModule) entry =
            SharedLibrary("tumblegrid-pictures")("tumblegridPictureModule");
        return entry();
    }();
    return *module;
} catch (const std::runtime_error& error) {
    throw Unreadable(Unreadable::Cause::NoDecoder, error.what());
}

/// Passes the file's format to `use`, and turns Unreadable into InputError.
template <class Use>
auto withFormat(const PictureFile& file, Use use) {
    const PictureFormat& format = checkedFormat(file);
    try {
        return use(format);
    } catch (const Unreadable& failure) {
        throw InputError(tr("{}: {} ({})", file.name, errorText(failure.cause, format.name),
                            *failure.what() != 0 ? failure.what() : tr("no reason given")));
    }
}

} // namespace

DecodeSettings DecodeSettings::forJigsaw(int pieces, const Rect& crop) {
    // An SVG drawing can have any size. With few pieces, each is seen large, so each gets more pixels.
    const double root = std::sqrt(pieces);
    const double side = std::max(std::clamp(220 * root, 1600.0, 4096.0), std::min(128 * root, 6400.0));
    DecodeSettings settings{.drawingSide = static_cast<int>(side), .crop = crop};
    settings.megapixels = std::max(settings.megapixels, 1e-6 * 105 * 105 * pieces);
    return settings;
}

void checkPicture(const PictureFile& file) {
    decodedSize(file, {});
}

Size decodedSize(const PictureFile& file, const DecodeSettings& settings) {
    return withFormat(file, [&](const PictureFormat& format) {
        return pictureModule().decodedSize(file.bytes, format, settings);
    });
}

Picture decodePicture(const PictureFile& file, const DecodeSettings& settings) {
    Picture picture = withFormat(file, [&](const PictureFormat& format) {
        return pictureModule().decode(file.bytes, format, settings);
    });
    if (!settings.lenient && isBlank(picture))
        throw InputError(tr("{}: the picture is wholly transparent", file.name));
    layOnBacking(picture);
    return picture;
}

Pyramid decodePyramid(const PictureFile& file, DecodeSettings settings) {
    constexpr double largePixels = 8e6;
    const Size size = checkedFormat(file).name == "JPEG" ? decodedSize(file, settings) : Size{};
    if (1.0 * size.width * size.height < largePixels)
        return Pyramid(decodePicture(file, settings));
    DecodeSettings draft = settings;
    draft.draft = true;
    settings.lenient = true; // The draft has been checked.
    const auto bytes = std::make_shared<const std::string>(file.bytes);
    return {decodePicture(file, draft), size,
            [copy = PictureFile{file.name, *bytes, bytes}, settings](TaskState& state) mutable {
                releaseFreeMemory(); // That which cutting and storing have left.
                settings.progress = std::bind_front(&TaskState::report, &state);
                return decodePicture(copy, settings);
            }};
}

Picture previewPicture(const PictureFile& file, int side, const ProgressCallback& progress) {
    withFormat(file, [&](const PictureFormat& format) {
        if ((!format.trusted && !isBuiltIn(file)) ||
            (format.name == "TIFF" && pictureModule().holdsJpeg2000(file.bytes)))
            throw NoPreview(std::string(format.name));
    });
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
    throw InputError(tr("{}: a picture can be written as {}", file.string(), alternatives(written)));
}

std::string encodePicture(const Picture& picture, const std::filesystem::path& file) {
    try {
        return pictureModule().encode(picture, formatToWrite(file));
    } catch (const Unreadable& failure) {
        throw std::runtime_error(tr("{}: {}", file.string(), failure.what()));
    }
}

} // namespace tumblegrid::jigsaw
