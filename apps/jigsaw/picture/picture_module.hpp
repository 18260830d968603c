#pragma once

#include "apps/jigsaw/picture/codec.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tumblegrid::jigsaw {

/// The error that the module throws for a picture that it cannot read. Its message is the decoding library's
/// own.
struct Unreadable : std::runtime_error {
    enum class Cause { Damaged, Unsupported, NoDecoder, OverLimit, CameraRaw, Linked, Unknown };

    Unreadable(Cause why, const std::string& detail) : std::runtime_error(detail), cause(why) {}

    Cause cause;
};

inline constexpr const char* cameraRawAdvice = "export it as a JPEG first";

inline bool isBlank(const Picture& picture) {
    return std::ranges::all_of(picture.pixels, [](Pixel pixel) { return pixel.alpha == 0; });
}

/// The code that uses the picture libraries. It is a loadable module, which codec.cpp opens when a picture is
/// first needed, because linking those libraries and their hundred dependencies would add 50 ms to the start
/// of every mode. Any thread may call it.
class PictureModule {
public:
    virtual ~PictureModule() = default;

    /// Reads only the header. Throws Unreadable.
    virtual Size decodedSize(std::string_view bytes, const PictureFormat& format,
                             const DecodeSettings& settings) const = 0;
    /// Returns the picture upright, in sRGB with premultiplied alpha. Throws Unreadable or Cancelled.
    virtual Picture decode(std::string_view bytes, const PictureFormat& format,
                           const DecodeSettings& settings) const = 0;
    /// Returns a file's bytes, without the alpha channel. Throws Unreadable.
    virtual std::string encode(const Picture& picture, const PictureFormat& format) const = 0;
    /// Whether a TIFF has a picture that libvips would hand to its JPEG 2000 decoder.
    virtual bool holdsJpeg2000(std::string_view tiff) const = 0;
};

/// The module's one entry point.
extern "C" [[gnu::visibility("default")]] const PictureModule* tumblegridPictureModule();

} // namespace tumblegrid::jigsaw
