#pragma once

#include "apps/jigsaw/picture/codec.hpp"

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tumblegrid::jigsaw {

/// What to read of a picture.
struct ReadRequest {
    int side = 0; ///< The longer side of all of it.
    Rect crop;
    ProgressCallback progress;
};

/// The pixels that a crop keeps.
struct CroppedPart {
    CroppedPart(Size whole, const Rect& crop);

    Size size;
    int left;
    int top;
};

/// A file whose header has been read. Its bytes must outlive this.
struct Reader {
    Size size; ///< Upright.
    /// The picture upright, in sRGB multiplied by alpha.
    std::function<Picture(const ReadRequest&)> read;
};

bool isBlank(const Picture& picture);

/// Why a reader gave up, in its library's words.
struct Unreadable : std::runtime_error {
    enum class Cause { Damaged, Unsupported, NoDecoder, OverLimit, CameraRaw, Linked, Unknown };

    Unreadable(Cause why, const std::string& detail) : std::runtime_error(detail), cause(why) {}

    Cause cause;
};

inline constexpr const char* cameraRawAdvice = "export it as a JPEG first";

/// Whether a picture is refused for a part that is missing. One that a jigsaw is already cut from is not.
enum class Strictness { Strict, Lenient };

/// The size with the same proportions whose longer side is `side`.
Size fitted(double width, double height, int side);

// These throw Unreadable, and so do the readers that they give.

/// By whichever of those below suits the format. It refuses too many pixels from the header.
Reader readerOf(std::string_view bytes, const PictureFormat& format, Strictness strictness);
/// All that libvips reads.
Reader readRaster(std::string_view bytes, const PictureFormat& format, Strictness strictness);
/// HEIC and AVIF. libvips would refuse some that are turned or animated, and misread wide and HDR colours.
Reader readHeif(std::string_view bytes, const PictureFormat& format);
/// By libvips, or else by libtiff, which reads some kinds that it does not, such as subsampled YCbCr.
Reader readTiff(std::string_view bytes, const PictureFormat& format, Strictness strictness);
/// libvips would hand BMP to ImageMagick, whose policy on Debian stops at 16,000 pixels a side.
Reader readBmp(std::string_view bytes, Strictness strictness);
/// PBM, PGM and PPM. libvips would not scale the samples by the file's greatest value.
Reader readPpm(std::string_view bytes);
/// libvips would draw nothing of a drawing that states no size, and draws the rest anew for every tile.
Reader readSvg(std::string_view bytes, Strictness strictness);

} // namespace tumblegrid::jigsaw
