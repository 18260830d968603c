#pragma once

#include <string_view>

namespace tumblegrid::jigsaw {

/// Whether this build should read the file. The bundles leave out JPEG XL and JPEG 2000.
inline bool hasDecoder([[maybe_unused]] std::string_view name) {
#ifdef TUMBLEGRID_BUNDLE
    return !name.ends_with(".jxl") && !name.ends_with(".jp2");
#else
    return true;
#endif
}

} // namespace tumblegrid::jigsaw
