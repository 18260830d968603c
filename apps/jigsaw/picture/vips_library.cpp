#include "apps/jigsaw/picture/vips_library.hpp"

#include <stdexcept>
#include <string>

#include "apps/platform/system/process.hpp"

namespace tumblegrid::jigsaw {
namespace {

VipsLibrary openVips() {
    const SharedLibrary find("vips", 42);

    // libvips warns on standard error about files that it reads well, such as every AVIF.
    const decltype(&g_log_set_handler) setLogHandler = find("g_log_set_handler");
    setLogHandler(
        "VIPS", G_LOG_LEVEL_WARNING, [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
    const decltype(&vips_init) start = find("vips_init");
    if (start("tumblegrid") != 0)
        throw std::runtime_error("libvips did not start");
    // Its cache would keep decoded pictures, and pointers into buffers that we have freed.
    const decltype(&vips_cache_set_max) setCacheSize = find("vips_cache_set_max");
    setCacheSize(0);

    return {.findBufferLoader = find("vips_foreign_find_load_buffer"),
            .openBuffer = find("vips_image_new_from_buffer"),
            .wrapPixels = find("vips_image_new_from_memory"),
            .typeOfField = find("vips_image_get_typeof"),
            .hasAlpha = find("vips_image_hasalpha"),
            .encode = find("vips_image_write_to_buffer"),
            .reduceBuffer = find("vips_thumbnail_buffer"),
            .convertColours = find("vips_colourspace"),
            .flatten = find("vips_flatten"),
            .extractBands = find("vips_extract_band"),
            .castToBytes = find("vips_cast_uchar"),
            .forEachStrip = find("vips_sink_disc"),
            .newArray = find("vips_array_double_new"),
            .releaseArray = find("vips_area_unref"),
            .takeErrors = find("vips_error_buffer_copy"),
            .release = find("g_object_unref"),
            .free = find("g_free")};
}

} // namespace

const VipsLibrary& VipsLibrary::get() {
    static const VipsLibrary library = openVips();
    return library;
}

} // namespace tumblegrid::jigsaw
