#pragma once

#include "apps/jigsaw/picture/format.hpp"
#include "apps/jigsaw/picture/picture.hpp"
#include "apps/jigsaw/picture/picture_file.hpp"
#include "libpuzzle/base/rect.hpp"

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>

namespace tumblegrid::jigsaw {

inline constexpr int longestPictureSide = 65'000; ///< A JPEG can hold no more.
inline constexpr int maxMegapixels = 300;
inline constexpr Rect uncropped{{0, 0}, {1, 1}};

/// Thrown when a progress callback asks to stop.
struct Cancelled : std::runtime_error {
    Cancelled() : std::runtime_error("cancelled") {}
};

/// Thrown by `previewPicture`, with the name of the format.
struct NoPreview : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Told the share of the work that is done, perhaps on another thread. Returns whether to go on.
using ProgressCallback = std::function<bool(double fraction)>;

struct DecodeSettings {
    int longestSide = longestPictureSide; ///< A larger picture is reduced to this.
    int drawingSide = 0;                  ///< A smaller SVG drawing is enlarged to this.
    ProgressCallback progress;
    /// For the picture of a saved jigsaw, which must go on: it is taken even if it is blank or lacks a part.
    bool lenient = false;
    Rect crop =
        uncropped; ///< The part to keep, in shares of the upright picture. The sizes here are of that.
    double megapixels = 36; ///< A picture with more is reduced to this.

    /// With enough detail for so many pieces.
    static DecodeSettings forJigsaw(int pieces, const Rect& crop = uncropped);
};

/// Looks at the header alone, and throws the InputError that decoding would if the fault shows there.
void checkPicture(const PictureFile& file);

/// The size that `decodePicture` would give, from the header alone. Throws as `checkPicture` does.
Size decodedSize(const PictureFile& file, const DecodeSettings& settings);

/// The picture as its owner sees it: upright, sRGB, and on an opaque backing. Of an animation, the first
/// frame. Throws InputError, naming the file and the cause, or Cancelled. Any thread may call it.
Picture decodePicture(const PictureFile& file, const DecodeSettings& settings = {});

/// A thumbnail of a file that nobody has chosen yet. Throws as `decodePicture` does, or NoPreview if its
/// content needs a decoder that libvips calls untrusted. A built-in picture always has one.
Picture previewPicture(const PictureFile& file, int side, const ProgressCallback& progress);

/// The format that a file's extension asks for, or PNG if it has none. Throws InputError unless we write it.
const PictureFormat& formatToWrite(const std::filesystem::path& file);

/// The bytes for a file of that name, without the alpha channel, and with no metadata.
std::string encodePicture(const Picture& picture, const std::filesystem::path& file);

} // namespace tumblegrid::jigsaw
