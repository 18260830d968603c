#include "apps/jigsaw/picture/module/file_bytes.hpp"
#include "apps/jigsaw/picture/module/vips_image.hpp"
#include "libpuzzle/base/task.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <optional>

namespace tumblegrid::jigsaw {
namespace {

template <class... Options>
Image loaded(std::string_view bytes, const std::string& loader, Options... options) {
    const std::unique_ptr<VipsArea, void (*)(VipsArea*)> blob(
        &vips_blob_new(nullptr, bytes.data(), bytes.size())->area, vips_area_unref);
    VipsImage* image = nullptr;
    const int status = vips_call(loader.c_str(), blob.get(), &image, "access", VIPS_ACCESS_SEQUENTIAL,
                                 "fail_on", VIPS_FAIL_ON_TRUNCATED, options..., nullptr);
    return owned(status == 0 ? image : nullptr);
}

Picture readJpeg(std::string_view bytes, const std::string& loader, Size full, const ReadRequest& request,
                 Strictness strictness) {
    // libjpeg reduces quickly but roughly, so the last halving is left to libvips.
    const int margin = request.draft ? 1 : 2;
    int shrink = 1;
    while (shrink < 8 && std::max(full.width, full.height) >= 2 * margin * shrink * request.side &&
           std::min(full.width, full.height) >= 2 * shrink)
        shrink *= 2;
    const auto read = [&](std::string_view from) {
        return toPicture(loaded(from, loader, "shrink", shrink), full, request);
    };
    Task<void> check([&](TaskState&) {
        if (strictness == Strictness::Strict)
            requireWholeJpeg(bytes);
    });
    std::optional<Picture> picture;
    try {
        picture = read(bytes);
    } catch (const Unreadable&) {
        picture.reset(); // The file may lack only its end marker, which is added below.
    }
    check.take();
    return picture ? std::move(*picture) : read(std::string(bytes) + "\xFF\xD9");
}

} // namespace

Reader readRaster(std::string_view bytes, const PictureFormat& format, Strictness strictness) {
    const std::string loader(format.loader);
    if (vips_type_find("VipsOperation", loader.c_str()) == 0)
        throw Unreadable(Unreadable::Cause::NoDecoder, tr("libvips has no {}", loader));
    if (strictness == Strictness::Strict && (format.name == "GIF" || format.name == "JPEG 2000"))
        bytes = withoutZeroFill(bytes);
    const Image header = loaded(bytes, loader);
    const Size full{header->Xsize, header->Ysize};
    return {uprightSize(full, vips_image_get_orientation(header.get())),
            [=, jpeg = format.name == "JPEG"](const ReadRequest& request) {
                return jpeg ? readJpeg(bytes, loader, full, request, strictness)
                            : toPicture(header, full, request);
            }};
}

} // namespace tumblegrid::jigsaw
