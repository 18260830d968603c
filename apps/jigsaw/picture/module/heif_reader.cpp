#include "apps/jigsaw/picture/module/file_bytes.hpp"
#include "apps/jigsaw/picture/module/vips_image.hpp"

#include <lcms2.h>
#include <libheif/heif.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace tumblegrid::jigsaw {
namespace {

using HeifHandle = std::shared_ptr<heif_image_handle>;

/// Compresses all light above a knee into the range that is left below 1, which is paper white.
double withHighlights(double light) {
    constexpr double knee = 0.8;
    return light <= knee ? light : knee + (1 - knee) * (light - knee) / (light + 1 - 2 * knee);
}

/// Converts a signal from 0 to 1 to linear light. The constants are those of ITU-R BT.2100, with BT.2408's
/// white.
double lightOf(double signal, heif_transfer_characteristics transfer) {
    if (transfer == heif_transfer_characteristic_ITU_R_BT_2100_0_PQ) {
        const double root = std::pow(signal, 1 / 78.84375);
        const double nits = 10'000 * std::pow(std::max(root - 0.8359375, 0.0) / (18.8515625 - 18.6875 * root),
                                              1 / 0.1593017578125);
        return withHighlights(nits / 203);
    }
    if (transfer == heif_transfer_characteristic_ITU_R_BT_2100_0_HLG) {
        const double scene = signal <= 0.5 ? signal * signal / 3
                                           : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
        return withHighlights(1000 * std::pow(scene, 1.2) / 203);
    }
    if (transfer == heif_transfer_characteristic_linear)
        return signal;
    return signal <= 0.04045 ? signal / 12.92 : std::pow((signal + 0.055) / 1.055, 2.4);
}

/// Returns an ICC profile for colours that the file describes by code points.
std::string profileOf(const heif_color_profile_nclx& codes) {
    std::array<float, 256> lights{};
    for (std::size_t i = 0; i < lights.size(); ++i)
        lights[i] = static_cast<float>(lightOf(static_cast<double>(i) / 255, codes.transfer_characteristics));
    const std::shared_ptr<cmsToneCurve> curve(
        cmsBuildTabulatedToneCurveFloat(nullptr, lights.size(), lights.data()), cmsFreeToneCurve);
    const std::array curves{curve.get(), curve.get(), curve.get()};
    const cmsCIExyY white{codes.color_primary_white_x, codes.color_primary_white_y, 1};
    const cmsCIExyYTRIPLE primaries{{codes.color_primary_red_x, codes.color_primary_red_y, 1},
                                    {codes.color_primary_green_x, codes.color_primary_green_y, 1},
                                    {codes.color_primary_blue_x, codes.color_primary_blue_y, 1}};
    const std::unique_ptr<void, cmsBool (*)(void*)> profile(
        white.y > 0 ? cmsCreateRGBProfile(&white, &primaries, curves.data()) : nullptr, cmsCloseProfile);
    cmsUInt32Number size = 0;
    if (!profile || cmsSaveProfileToMem(profile.get(), nullptr, &size) == 0)
        return {};
    std::string bytes(size, '\0');
    cmsSaveProfileToMem(profile.get(), bytes.data(), &size);
    return bytes;
}

/// Returns the image's ICC profile. Empty if the file does not say what its colours are.
std::string profileOf(const HeifHandle& handle) {
    std::string profile(heif_image_handle_get_raw_color_profile_size(handle.get()), '\0');
    heif_color_profile_nclx* codes = nullptr;
    if (!profile.empty()) {
        heif_image_handle_get_raw_color_profile(handle.get(), profile.data());
    } else if (heif_image_handle_get_nclx_color_profile(handle.get(), &codes).code == heif_error_Ok) {
        profile = profileOf(*codes);
        heif_nclx_color_profile_free(codes);
    }
    return profile;
}

Size sizeOf(const HeifHandle& handle) {
    return {heif_image_handle_get_width(handle.get()), heif_image_handle_get_height(handle.get())};
}

/// Returns the file's own thumbnail if it is large enough, or else the picture.
HeifHandle smallestFor(int side, const HeifHandle& picture) {
    heif_item_id id = 0;
    heif_image_handle* found = nullptr;
    if (heif_image_handle_get_list_of_thumbnail_IDs(picture.get(), &id, 1) == 0 ||
        heif_image_handle_get_thumbnail(picture.get(), id, &found).code != heif_error_Ok)
        return picture;
    const HeifHandle thumbnail(found, heif_image_handle_release);
    const auto longer = [](Size size) { return std::max(size.width, size.height); };
    return side <= longer(sizeOf(thumbnail)) && side < longer(sizeOf(picture)) ? thumbnail : picture;
}

void require(const heif_error& error) {
    using enum Unreadable::Cause;
    if (error.code == heif_error_Ok)
        return;
    const bool unsupported =
        error.code == heif_error_Unsupported_feature || error.code == heif_error_Unsupported_filetype ||
        error.subcode == heif_suberror_Nonexisting_item_referenced; // An animation with no still picture.
    if (error.subcode == heif_suberror_Security_limit_exceeded)
        throw Unreadable(OverLimit, error.message);
    const bool damaged =
        error.subcode == heif_suberror_End_of_data || error.subcode == heif_suberror_Invalid_box_size;
    throw Unreadable(unsupported ? Unsupported : damaged ? Damaged : Unknown, error.message);
}

Image decoded(const HeifHandle& handle) {
    const bool alpha = heif_image_handle_has_alpha_channel(handle.get()) != 0;
    heif_image* made = nullptr;
    require(heif_decode_image(handle.get(), &made, heif_colorspace_RGB,
                              alpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB, nullptr));
    const std::shared_ptr<heif_image> pixels(made, heif_image_release);
    // The header's size may be the size before rotation.
    const Image image = blankImage({heif_image_get_width(made, heif_channel_interleaved),
                                    heif_image_get_height(made, heif_channel_interleaved)},
                                   alpha ? 4 : 3);
    int stride = 0;
    const std::uint8_t* from = heif_image_get_plane_readonly(made, heif_channel_interleaved, &stride);
    const std::size_t rowBytes =
        static_cast<std::size_t>(image->Xsize) * static_cast<std::size_t>(image->Bands);
    for (int y = 0; y < image->Ysize; ++y, from += stride)
        std::memcpy(image->data + static_cast<std::size_t>(y) * rowBytes, from, rowBytes);
    return alpha && heif_image_handle_is_premultiplied_alpha(handle.get()) != 0 ? unpremultiplied(image)
                                                                                : image;
}

} // namespace

Reader readHeif(std::string_view bytes, const PictureFormat& format, Strictness strictness) {
    // A sound file may end in padded metadata, so only a long run of zeros counts as a missing part.
    constexpr std::size_t longestPadding = 16 << 10;
    if (const std::string_view written = withoutZeroFill(bytes);
        strictness == Strictness::Strict &&
        bytes.size() - written.size() > std::min(bytes.size() / 8, longestPadding))
        bytes = written;
    const std::shared_ptr<heif_context> context(heif_context_alloc(), heif_context_free);
#if LIBHEIF_HAVE_VERSION(1, 19, 0)
    // libheif's default limits are below ours. These values allow maxMegapixels in a phone's tiles of
    // 512x512, at 16 bits with alpha.
    heif_security_limits& limits = *heif_context_get_security_limits(context.get());
    limits.max_memory_block_size = std::uint64_t{9'000'000} * maxMegapixels;
    limits.max_items = 16 * maxMegapixels;
#endif
    const bool av1 = format.name == "AVIF";
    if (heif_have_decoder_for_format(av1 ? heif_compression_AV1 : heif_compression_HEVC) == 0) {
        throw Unreadable(Unreadable::Cause::NoDecoder,
                         av1 ? "install libheif-plugin-dav1d" : "install libheif-plugin-libde265");
    }
    require(heif_context_read_from_memory_without_copy(context.get(), bytes.data(), bytes.size(), nullptr));
    heif_image_handle* primary = nullptr;
    require(heif_context_get_primary_image_handle(context.get(), &primary));
    const HeifHandle handle(primary, heif_image_handle_release);
    return {sizeOf(handle), [handle](const ReadRequest& request) {
                const Image image = applied(vips_copy, decoded(smallestFor(request.side, handle)));
                if (const std::string profile = profileOf(handle); !profile.empty())
                    vips_image_set_blob_copy(image.get(), VIPS_META_ICC_NAME, profile.data(), profile.size());
                return toPicture(image, {image->Xsize, image->Ysize}, request);
            }};
}

} // namespace tumblegrid::jigsaw
