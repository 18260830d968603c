#pragma once

#include <vips/vips.h>

namespace tumblegrid::jigsaw {

/// The functions of libvips that we call. The library is opened when the first picture is needed, because
/// linking it and its hundred dependencies would add 50 ms to the start of every mode.
struct VipsLibrary {
    /// Opens and starts the library, once. Throws std::runtime_error if it is not installed.
    static const VipsLibrary& get();

    decltype(&vips_foreign_find_load_buffer) findBufferLoader;
    decltype(&vips_image_new_from_buffer) openBuffer;
    decltype(&vips_image_new_from_memory) wrapPixels;
    decltype(&vips_image_get_typeof) typeOfField;
    decltype(&vips_image_hasalpha) hasAlpha;
    decltype(&vips_image_write_to_buffer) encode;
    decltype(&vips_thumbnail_buffer) reduceBuffer;
    decltype(&vips_colourspace) convertColours;
    decltype(&vips_flatten) flatten;
    decltype(&vips_extract_band) extractBands;
    decltype(&vips_cast_uchar) castToBytes;
    decltype(&vips_sink_disc) forEachStrip;
    decltype(&vips_array_double_new) newArray;
    decltype(&vips_area_unref) releaseArray;
    decltype(&vips_error_buffer_copy) takeErrors;
    decltype(&g_object_unref) release;
    decltype(&g_free) free;
};

} // namespace tumblegrid::jigsaw
