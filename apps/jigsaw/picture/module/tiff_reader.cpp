#include "apps/jigsaw/picture/module/tiff_directories.hpp"
#include "apps/jigsaw/picture/module/vips_image.hpp"
#include "libpuzzle/base/translate.hpp"

#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace tumblegrid::jigsaw {
namespace {

/// A TIFF that libtiff reads from memory.
class TiffInMemory {
public:
    explicit TiffInMemory(std::string_view bytes) : m_bytes(bytes) {
        const auto write = [](void*, void*, tmsize_t) { return tmsize_t{0}; };
        const auto close = [](void*) { return 0; };
        const auto size = [](void* self) -> toff_t { return of(self).m_bytes.size(); };
        // libtiff would print to standard error, since a newer libvips handles messages only for the files
        // that it opens itself.
        TIFFSetWarningHandler(nullptr);
        TIFFSetErrorHandler(vips_verror);
        m_tiff.reset(TIFFClientOpen("TIFF", "rm", this, read, write, seek, close, size, nullptr, nullptr));
        if (!m_tiff)
            throw takeVipsError();
    }

    TIFF* get() const { return m_tiff.get(); }

    template <class Value>
    int field(std::uint32_t tag) const {
        Value value = 0;
        TIFFGetFieldDefaulted(get(), tag, &value);
        return static_cast<int>(std::min<std::uint32_t>(value, INT32_MAX));
    }

private:
    static TiffInMemory& of(void* self) { return *static_cast<TiffInMemory*>(self); }

    static tmsize_t read(void* self, void* to, tmsize_t count) {
        TiffInMemory& file = of(self);
        const std::size_t copied = file.m_bytes.copy(static_cast<char*>(to), static_cast<std::size_t>(count),
                                                     std::min<std::size_t>(file.m_at, file.m_bytes.size()));
        file.m_at += copied;
        return static_cast<tmsize_t>(copied);
    }

    static toff_t seek(void* self, toff_t offset, int from) {
        TiffInMemory& file = of(self);
        return file.m_at = offset + (from == SEEK_CUR   ? file.m_at
                                     : from == SEEK_END ? file.m_bytes.size()
                                                        : 0);
    }

    std::string_view m_bytes;
    toff_t m_at = 0;
    std::unique_ptr<TIFF, void (*)(TIFF*)> m_tiff{nullptr, TIFFClose};
};

/// libvips 8.18 would return a black picture for a compression that it cannot decode.
void requireDecoder(std::string_view bytes) {
    const int scheme = TiffInMemory(bytes).field<std::uint16_t>(TIFFTAG_COMPRESSION);
    if (TIFFIsCODECConfigured(static_cast<std::uint16_t>(scheme)) == 0)
        throw Unreadable(Unreadable::Cause::Unsupported, tr("compression {}", scheme));
}

/// From 8.17, libvips leaves a strip or tile black if it cannot read it, unless it is set to fail on harmless
/// warnings too. So each one is read here first. Where libtiff has no codec, this only checks that the data
/// is in the file.
void requireEveryStrip(std::string_view bytes, const ProgressCallback& progress) {
    const TiffInMemory tiff(bytes);
    const bool tiled = TIFFIsTiled(tiff.get()) != 0;
    const bool decodes = TIFFIsCODECConfigured(
                             static_cast<std::uint16_t>(tiff.field<std::uint16_t>(TIFFTAG_COMPRESSION))) != 0;
    const auto read = decodes ? (tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)
                              : (tiled ? TIFFReadRawTile : TIFFReadRawStrip);
    const tmsize_t size = (tiled ? TIFFTileSize : TIFFStripSize)(tiff.get());
    const std::unique_ptr<void, void (*)(void*)> strip(std::malloc(static_cast<std::size_t>(size)),
                                                       std::free);
    if (!strip)
        throw Unreadable(Unreadable::Cause::OverLimit, tr("one of its strips does not fit in memory"));
    const std::uint32_t count = (tiled ? TIFFNumberOfTiles : TIFFNumberOfStrips)(tiff.get());
    for (std::uint32_t index = 0; index < count; ++index) {
        if (progress && !progress(0))
            throw Cancelled();
        if (read(tiff.get(), index, strip.get(), size) < 0) {
            const Unreadable error = takeVipsError();
            throw error.cause == Unreadable::Cause::Unknown
                ? Unreadable(Unreadable::Cause::Damaged, error.what())
                : error;
        }
    }
}

Reader readRareTiff(std::string_view bytes) {
    const auto tiff = std::make_shared<TiffInMemory>(bytes);
    if (std::array<char, 1024> reason{}; TIFFRGBAImageOK(tiff->get(), reason.data()) == 0)
        throw Unreadable(Unreadable::Cause::Unsupported, reason.data());
    const Size full{tiff->field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                    tiff->field<std::uint32_t>(TIFFTAG_IMAGELENGTH)};
    const int orientation = tiff->field<std::uint16_t>(TIFFTAG_ORIENTATION);
    return {uprightSize(full, orientation), [=](const ReadRequest& request) {
                // When it is asked for the file's own orientation, libtiff leaves the rotation to us.
                const Image image = blankImage(full, 4);
                if (TIFFReadRGBAImageOriented(tiff->get(), static_cast<std::uint32_t>(full.width),
                                              static_cast<std::uint32_t>(full.height),
                                              reinterpret_cast<std::uint32_t*>(image->data), orientation,
                                              1) == 0)
                    throw takeVipsError();
                vips_image_set_int(image.get(), VIPS_META_ORIENTATION, orientation);
                return toPicture(unpremultiplied(image), full, request);
            }};
}

Reader readFirstDirectory(std::string_view bytes, const PictureFormat& format, bool jpeg2000) {
    const auto instead = [bytes](const Unreadable& failure) {
        return failure.cause == Unreadable::Cause::Damaged ? throw failure : readRareTiff(bytes);
    };
    try {
        // libvips rejects some kinds from their header, and others only when it reads them.
        const Reader usual = readRaster(bytes, format, Strictness::Strict);
        if (!jpeg2000) // libvips decodes JPEG 2000 itself.
            requireDecoder(bytes);
        return {usual.size, [=](const ReadRequest& request) {
                    try {
                        return usual.read(request);
                    } catch (const Unreadable& failure) {
                        return instead(failure).read(request);
                    }
                }};
    } catch (const Unreadable& failure) {
        return instead(failure);
    }
}

} // namespace

Reader readTiff(std::string_view bytes, const PictureFormat& format, Strictness strictness) {
    const TiffContents contents = inspectTiff(bytes);
    const bool strict = strictness == Strictness::Strict;
    if (strict && (contents.cameraRaw || beginsCameraRaw(bytes)))
        throw Unreadable(Unreadable::Cause::CameraRaw, tr(cameraRawAdvice));
    if (strict && contents.cutShort)
        throw Unreadable(Unreadable::Cause::Damaged, tr("the file ends before its full-size picture"));
    std::shared_ptr<std::string> reordered;
    if (!contents.cameraRaw && !contents.betterHeader.empty()) {
        reordered = std::make_shared<std::string>(bytes);
        bytes = reordered->replace(0, contents.betterHeader.size(), contents.betterHeader);
    }
    const Reader reader = readFirstDirectory(bytes, format, contents.jpeg2000);
    return {reader.size, [reordered, reader, bytes, strict](const ReadRequest& request) {
                if (strict)
                    requireEveryStrip(bytes, request.progress);
                return reader.read(request);
            }};
}

} // namespace tumblegrid::jigsaw
