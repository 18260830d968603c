#include "apps/jigsaw/picture/vips_image.hpp"

#include <algorithm>

namespace tumblegrid::jigsaw {
namespace {

template <class... Options>
Image loaded(std::string_view bytes, const std::string& loader, VipsFailOn failOn, Options... options) {
    const std::unique_ptr<VipsArea, void (*)(VipsArea*)> blob(
        &vips().vips_blob_new(nullptr, bytes.data(), bytes.size())->area, vips().vips_area_unref);
    VipsImage* image = nullptr;
    const int status = vips().vips_call(loader.c_str(), blob.get(), &image, "access", VIPS_ACCESS_SEQUENTIAL,
                                        "fail_on", failOn, options..., nullptr);
    return owned(status == 0 ? image : nullptr);
}

Picture readJpeg(std::string_view bytes, const std::string& loader, Size full, const Wanted& wanted) {
    // libjpeg reduces quickly but roughly, so the last halving is left to libvips.
    int shrink = 1;
    while (shrink < 8 && std::max(full.width, full.height) >= 4 * shrink * wanted.side &&
           std::min(full.width, full.height) >= 2 * shrink)
        shrink *= 2;
    const auto read = [&](std::string_view from, VipsFailOn failOn) {
        return developed(loaded(from, loader, failOn, "shrink", shrink), full, wanted);
    };
    try {
        return read(bytes, VIPS_FAIL_ON_TRUNCATED);
    } catch (const Unreadable&) {
        // If it lacks only its end marker, nothing that is put before the marker changes the picture.
        Picture picture = read(std::string(bytes) + "\xFF\xD9", VIPS_FAIL_ON_WARNING);
        const std::string padding =
            (bytes.ends_with('\xFF') ? std::string(1, '\0') : "") + std::string(256, 'U');
        if (picture != read(std::string(bytes) + padding + "\xFF\xD9", VIPS_FAIL_ON_TRUNCATED))
            throw;
        return picture;
    }
}

} // namespace

Reader readRaster(std::string_view bytes, const PictureFormat& format) {
    const std::string loader(format.loader);
    if (vips().vips_type_find("VipsOperation", loader.c_str()) == 0)
        throw Unreadable(Unreadable::Cause::NoDecoder, "libvips has no " + loader);
    const Image header = loaded(bytes, loader, VIPS_FAIL_ON_TRUNCATED);
    const Size full{header->Xsize, header->Ysize};
    return {uprightSize(full, vips().vips_image_get_orientation(header.get())),
            [=, jpeg = format.name == "JPEG"](const Wanted& wanted) {
                return jpeg ? readJpeg(bytes, loader, full, wanted) : developed(header, full, wanted);
            }};
}

} // namespace tumblegrid::jigsaw
