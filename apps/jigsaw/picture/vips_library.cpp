#include "apps/jigsaw/picture/vips_library.hpp"

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace tumblegrid::jigsaw {
namespace {

/// Converts to whichever function pointer it is assigned to.
struct LibrarySymbol {
    void* address;

    template <class Function>
    operator Function*() const {
        return reinterpret_cast<Function*>(address);
    }
};

VipsLibrary openVips() {
    // It is never closed: GLib's types cannot be unloaded.
    void* library = dlopen("libvips.so.42", RTLD_LAZY | RTLD_GLOBAL);
    if (library == nullptr)
        throw std::runtime_error(std::string("jigsaws need libvips (the package libvips42): ") + dlerror());
    const auto find = [&](const char* name) {
        void* address = dlsym(library, name);
        if (address == nullptr)
            throw std::runtime_error(std::string("this libvips lacks ") + name);
        return LibrarySymbol{address};
    };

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
