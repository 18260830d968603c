#pragma once

#include <string_view>

namespace tumblegrid::jigsaw {

/// Throws Unreadable if part of a JPEG's picture is missing. The file may lack its end marker.
///
/// libjpeg fills a gap with grey and only warns, as it does of the harmless quirks of many cameras. libvips
/// can fail on all warnings or on none, so this reads the file through libjpeg to tell them apart.
void requireWholeJpeg(std::string_view bytes);

} // namespace tumblegrid::jigsaw
