#pragma once

#include <string>
#include <string_view>

namespace tumblegrid::jigsaw {

/// What the directories of a TIFF hold. libtiff cannot tell us: it refuses those of many cameras.
struct TiffContents {
    bool cameraRaw = false;
    bool jpeg2000 = false; ///< The file has a picture that libvips would hand to its JPEG 2000 decoder.
    bool cutShort = false; ///< A directory is missing, and only reduced pictures come before it.
    /// A replacement header that points at the first full-size picture. Empty if the file's own header
    /// already does.
    std::string betterHeader;
};

/// Scans a classic TIFF or a BigTIFF, which may be cut short anywhere after its first four bytes.
TiffContents inspectTiff(std::string_view bytes);

} // namespace tumblegrid::jigsaw
