#include "apps/jigsaw/picture/libraries.hpp"

#include "apps/jigsaw/picture/reader.hpp"

namespace tumblegrid::jigsaw {
namespace {

template <class Library>
Library imported() try {
    return {};
} catch (const std::runtime_error& error) {
    throw Unreadable(Unreadable::Cause::NoDecoder, error.what());
}

Vips startVips() {
    const auto started = imported<Vips>();
    // libvips warns on standard error about files that it reads well.
    started.g_log_set_handler(
        "VIPS", G_LOG_LEVEL_WARNING, [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
    if (started.vips_init("tumblegrid") != 0)
        throw std::runtime_error("libvips did not start");
    // Its cache would keep decoded pictures, and pointers into buffers that we have freed.
    started.vips_cache_set_max(0);
    return started;
}

} // namespace

const Vips& vips() {
    static const Vips library = startVips();
    return library;
}

const Jpeg& jpeg() {
    static const auto library = imported<Jpeg>();
    return library;
}

const Heif& heif() {
    static const auto library = imported<Heif>();
    return library;
}

const Rsvg& rsvg() {
    static const auto library = imported<Rsvg>();
    return library;
}

} // namespace tumblegrid::jigsaw
