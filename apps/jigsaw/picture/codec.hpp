#pragma once

#include "apps/jigsaw/picture/format/format.hpp"
#include "apps/jigsaw/picture/picture.hpp"
#include "apps/jigsaw/picture/picture_file.hpp"
#include "libpuzzle/base/rect.hpp"
#include "libpuzzle/base/task.hpp"

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>

namespace tumblegrid::jigsaw {

inline constexpr int longestPictureSide = 65'000; ///< A JPEG can hold no more.
inline constexpr int maxMegapixels = 300;
inline constexpr Rect uncropped{{0, 0}, {1, 1}};

/// Thrown by `previewPicture`. Its message is the name of the format.
struct NoPreview : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Called with the fraction of the work that is done, perhaps on another thread. Returns whether to go on.
using ProgressCallback = std::function<bool(double fraction)>;

struct DecodeSettings {
    int longestSide = longestPictureSide; ///< A larger picture is reduced to this.
    int drawingSide = 0;                  ///< A smaller SVG drawing is enlarged to this.
    ProgressCallback progress;
    /// Accepts a picture even if it is blank or lacks a part. This is for saved jigsaws, which must still
    /// open.
    bool lenient = false;
    /// The part to keep, in fractions of the upright picture. The sizes in this struct apply to that
    /// part.
    Rect crop = uncropped;
    double megapixels = 36; ///< A picture with more is reduced to this.
    /// Gives a quarter of the width and height that the other settings would, and takes the quickest way
    /// there.
    bool draft = false;

    /// Returns settings that keep enough detail for that many pieces.
    static DecodeSettings forJigsaw(int pieces, const Rect& crop = uncropped);
};

/// Reads only the header, and throws the InputError that decoding would throw, if the header shows the fault.
void checkPicture(const PictureFile& file);

/// Returns the size that `decodePicture` would give, from the header alone. Throws as `checkPicture` does.
Size decodedSize(const PictureFile& file, const DecodeSettings& settings);

/// Decodes a picture: upright, in sRGB, and on an opaque backing. An animation gives its first frame. Throws
/// InputError, naming the file and the cause, or Cancelled. Any thread may call it.
Picture decodePicture(const PictureFile& file, const DecodeSettings& settings = {});

/// As `decodePicture`, with mipmaps. A large JPEG comes as a draft first, which takes far less time.
/// The pyramid then keeps a copy of the file.
Pyramid decodePyramid(const PictureFile& file, DecodeSettings settings);

/// Decodes a thumbnail of a file that the player has not chosen yet. Throws as `decodePicture` does, or
/// NoPreview if the file needs a decoder that libvips marks as untrusted. A built-in picture always has a
/// preview.
Picture previewPicture(const PictureFile& file, int side, const ProgressCallback& progress);

/// Returns the format that a file's extension names, or PNG if it has none. Throws InputError if we cannot
/// write that format.
const PictureFormat& formatToWrite(const std::filesystem::path& file);

/// Encodes a picture in the format that `file` names, without the alpha channel and with no metadata.
std::string encodePicture(const Picture& picture, const std::filesystem::path& file);

} // namespace tumblegrid::jigsaw
