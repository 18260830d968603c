#pragma once

#include "apps/jigsaw/picture/picture_module.hpp"

#include <functional>
#include <string_view>

namespace tumblegrid::jigsaw {

/// The size and the part of a picture to decode.
struct ReadRequest {
    int side = 0; ///< The longer side of the whole picture, before cropping.
    Rect crop;
    ProgressCallback progress;
    bool draft = false; ///< Speed counts for more than the sharpest reduction.
};

/// The pixels that a crop keeps.
struct CroppedPart {
    CroppedPart(Size whole, const Rect& crop);

    Size size;
    int left;
    int top;
};

/// A picture file whose header has been read. The file's bytes must outlive this object.
struct Reader {
    Size size; ///< The size once the picture is turned upright.
    /// Decodes the picture: upright, in sRGB with premultiplied alpha.
    std::function<Picture(const ReadRequest&)> read;
};

/// Whether a picture with a missing part is refused. Lenient is for a picture that a jigsaw has already been
/// cut from.
enum class Strictness { Strict, Lenient };

/// Returns the size with the same proportions whose longer side is `side`.
Size fitted(double width, double height, int side);

// The functions below throw Unreadable, and so do the Readers that they return.

/// Reads the header with whichever function below suits the format. It refuses a picture whose header states
/// too many pixels.
Reader readerOf(std::string_view bytes, const PictureFormat& format, Strictness strictness);
/// Reads the formats that libvips loads for us.
Reader readRaster(std::string_view bytes, const PictureFormat& format, Strictness strictness);
/// Reads HEIC and AVIF. libvips would refuse some rotated or animated files, and misread wide-gamut and HDR
/// colours.
Reader readHeif(std::string_view bytes, const PictureFormat& format, Strictness strictness);
/// Reads TIFF with libvips, or else with libtiff, which reads some kinds that libvips does not, such as
/// subsampled YCbCr.
Reader readTiff(std::string_view bytes, const PictureFormat& format, Strictness strictness);
/// Reads BMP. libvips would hand it to ImageMagick, whose policy on Debian stops at 16,000 pixels a side.
Reader readBmp(std::string_view bytes, Strictness strictness);
/// Reads PBM, PGM and PPM. libvips would not scale the samples by the file's greatest value.
Reader readPpm(std::string_view bytes);
/// Reads SVG. libvips would draw nothing for a file that states no size, and redraws the others for every
/// tile.
Reader readSvg(std::string_view bytes, Strictness strictness);

/// Throws if part of a JPEG's picture is missing. The file may lack its end marker.
///
/// libjpeg fills a gap with grey and only warns, as it does of the harmless quirks of many cameras. libvips
/// can fail on all warnings or on none, so this reads the file through libjpeg to tell them apart.
void requireWholeJpeg(std::string_view bytes);

} // namespace tumblegrid::jigsaw
