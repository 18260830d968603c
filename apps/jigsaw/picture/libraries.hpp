#pragma once

#include "apps/platform/system/process.hpp"

#include <cstdio> // jpeglib.h needs it first.

#include <jpeglib.h>
#include <lcms2.h>
#include <libheif/heif.h>
#include <librsvg/rsvg.h>
#include <tiffio.h>
#define VIPS_DISABLE_COMPAT // libvips's old names are macros, and one of them is Rect.
#include <vips/vips.h>

// The functions that we call in the picture libraries. Each library is opened when a picture first needs
// it, because linking them and their hundred dependencies would add 50 ms to the start of every mode.

// NOLINTBEGIN(readability-identifier-naming,bugprone-macro-parentheses): the libraries' own names
#define TUMBLEGRID_IMPORT(function) decltype(&::function) function = library(#function)

namespace tumblegrid::jigsaw {

/// libvips, with the GLib, libtiff and Little CMS that it is linked to.
struct Vips {
    SharedLibrary library{"vips", 42};
    TUMBLEGRID_IMPORT(vips_area_unref);
    TUMBLEGRID_IMPORT(vips_autorot);
    TUMBLEGRID_IMPORT(vips_bandjoin2);
    TUMBLEGRID_IMPORT(vips_blob_new);
    TUMBLEGRID_IMPORT(vips_cache_set_max);
    TUMBLEGRID_IMPORT(vips_call);
    TUMBLEGRID_IMPORT(vips_cast);
    TUMBLEGRID_IMPORT(vips_colourspace);
    TUMBLEGRID_IMPORT(vips_copy);
    TUMBLEGRID_IMPORT(vips_crop);
    TUMBLEGRID_IMPORT(vips_error_buffer_copy);
    TUMBLEGRID_IMPORT(vips_extract_band);
    TUMBLEGRID_IMPORT(vips_icc_transform);
    TUMBLEGRID_IMPORT(vips_image_copy_memory);
    TUMBLEGRID_IMPORT(vips_image_generate);
    TUMBLEGRID_IMPORT(vips_image_get_blob);
    TUMBLEGRID_IMPORT(vips_image_get_orientation);
    TUMBLEGRID_IMPORT(vips_image_get_typeof);
    TUMBLEGRID_IMPORT(vips_image_init_fields);
    TUMBLEGRID_IMPORT(vips_image_new);
    TUMBLEGRID_IMPORT(vips_image_new_from_memory);
    TUMBLEGRID_IMPORT(vips_image_new_memory);
    TUMBLEGRID_IMPORT(vips_image_pipelinev);
    TUMBLEGRID_IMPORT(vips_image_set_blob_copy);
    TUMBLEGRID_IMPORT(vips_image_set_int);
    TUMBLEGRID_IMPORT(vips_image_write_prepare);
    TUMBLEGRID_IMPORT(vips_image_write_to_buffer);
    TUMBLEGRID_IMPORT(vips_init);
    TUMBLEGRID_IMPORT(vips_linear1);
    TUMBLEGRID_IMPORT(vips_premultiply);
    TUMBLEGRID_IMPORT(vips_region_prepare);
    TUMBLEGRID_IMPORT(vips_region_region);
    TUMBLEGRID_IMPORT(vips_relational_const1);
    TUMBLEGRID_IMPORT(vips_resize);
    TUMBLEGRID_IMPORT(vips_sink_disc);
    TUMBLEGRID_IMPORT(vips_start_one);
    TUMBLEGRID_IMPORT(vips_stop_one);
    TUMBLEGRID_IMPORT(vips_type_find);
    TUMBLEGRID_IMPORT(vips_unpremultiply);
    TUMBLEGRID_IMPORT(vips_verror);
    TUMBLEGRID_IMPORT(g_free);
    TUMBLEGRID_IMPORT(g_log_set_handler);
    TUMBLEGRID_IMPORT(g_object_unref);
    TUMBLEGRID_IMPORT(TIFFClientOpen);
    TUMBLEGRID_IMPORT(TIFFClose);
    TUMBLEGRID_IMPORT(TIFFGetFieldDefaulted);
    TUMBLEGRID_IMPORT(TIFFIsCODECConfigured);
    TUMBLEGRID_IMPORT(TIFFIsTiled);
    TUMBLEGRID_IMPORT(TIFFNumberOfStrips);
    TUMBLEGRID_IMPORT(TIFFNumberOfTiles);
    TUMBLEGRID_IMPORT(TIFFReadEncodedStrip);
    TUMBLEGRID_IMPORT(TIFFReadEncodedTile);
    TUMBLEGRID_IMPORT(TIFFReadRawStrip);
    TUMBLEGRID_IMPORT(TIFFReadRawTile);
    TUMBLEGRID_IMPORT(TIFFRGBAImageOK);
    TUMBLEGRID_IMPORT(TIFFStripSize);
    TUMBLEGRID_IMPORT(TIFFTileSize);
    TUMBLEGRID_IMPORT(TIFFSetErrorHandler);
    TUMBLEGRID_IMPORT(TIFFSetWarningHandler);
    TUMBLEGRID_IMPORT(TIFFReadRGBAImageOriented);
    TUMBLEGRID_IMPORT(cmsBuildTabulatedToneCurveFloat);
    TUMBLEGRID_IMPORT(cmsCloseProfile);
    TUMBLEGRID_IMPORT(cmsCreateRGBProfile);
    TUMBLEGRID_IMPORT(cmsFreeToneCurve);
    TUMBLEGRID_IMPORT(cmsSaveProfileToMem);
};

struct Jpeg {
    SharedLibrary library{"jpeg", JPEG_LIB_VERSION < 70 ? JPEG_LIB_VERSION : JPEG_LIB_VERSION / 10};
    TUMBLEGRID_IMPORT(jpeg_CreateDecompress);
    TUMBLEGRID_IMPORT(jpeg_destroy_decompress);
    TUMBLEGRID_IMPORT(jpeg_mem_src);
    TUMBLEGRID_IMPORT(jpeg_read_header);
    TUMBLEGRID_IMPORT(jpeg_read_scanlines);
    TUMBLEGRID_IMPORT(jpeg_start_decompress);
    TUMBLEGRID_IMPORT(jpeg_std_error);
};

struct Heif {
    SharedLibrary library{"heif", 1};
    TUMBLEGRID_IMPORT(heif_context_alloc);
    TUMBLEGRID_IMPORT(heif_context_free);
    TUMBLEGRID_IMPORT(heif_context_get_primary_image_handle);
#if LIBHEIF_HAVE_VERSION(1, 19, 0)
    TUMBLEGRID_IMPORT(heif_context_get_security_limits);
#endif
    TUMBLEGRID_IMPORT(heif_context_read_from_memory_without_copy);
    TUMBLEGRID_IMPORT(heif_decode_image);
    TUMBLEGRID_IMPORT(heif_have_decoder_for_format);
    TUMBLEGRID_IMPORT(heif_image_get_height);
    TUMBLEGRID_IMPORT(heif_image_get_plane_readonly);
    TUMBLEGRID_IMPORT(heif_image_get_width);
    TUMBLEGRID_IMPORT(heif_image_handle_get_height);
    TUMBLEGRID_IMPORT(heif_image_handle_get_list_of_thumbnail_IDs);
    TUMBLEGRID_IMPORT(heif_image_handle_get_nclx_color_profile);
    TUMBLEGRID_IMPORT(heif_image_handle_get_raw_color_profile);
    TUMBLEGRID_IMPORT(heif_image_handle_get_raw_color_profile_size);
    TUMBLEGRID_IMPORT(heif_image_handle_get_thumbnail);
    TUMBLEGRID_IMPORT(heif_image_handle_get_width);
    TUMBLEGRID_IMPORT(heif_image_handle_has_alpha_channel);
    TUMBLEGRID_IMPORT(heif_image_handle_is_premultiplied_alpha);
    TUMBLEGRID_IMPORT(heif_image_handle_release);
    TUMBLEGRID_IMPORT(heif_image_release);
    TUMBLEGRID_IMPORT(heif_nclx_color_profile_free);
};

/// librsvg, with the GLib and cairo that it is linked to.
struct Rsvg {
    SharedLibrary library{"rsvg-2", 2};
    TUMBLEGRID_IMPORT(rsvg_handle_get_geometry_for_layer);
    TUMBLEGRID_IMPORT(rsvg_handle_get_intrinsic_dimensions);
    TUMBLEGRID_IMPORT(rsvg_handle_get_intrinsic_size_in_pixels);
    TUMBLEGRID_IMPORT(rsvg_handle_new_from_stream_sync);
    TUMBLEGRID_IMPORT(rsvg_handle_render_document);
    TUMBLEGRID_IMPORT(rsvg_handle_set_dpi);
    TUMBLEGRID_IMPORT(cairo_create);
    TUMBLEGRID_IMPORT(cairo_destroy);
    TUMBLEGRID_IMPORT(cairo_image_surface_create_for_data);
    TUMBLEGRID_IMPORT(cairo_scale);
    TUMBLEGRID_IMPORT(cairo_surface_destroy);
    TUMBLEGRID_IMPORT(cairo_translate);
    TUMBLEGRID_IMPORT(g_base64_decode_inplace);
    TUMBLEGRID_IMPORT(g_converter_convert);
    TUMBLEGRID_IMPORT(g_error_free);
    TUMBLEGRID_IMPORT(g_memory_input_stream_new_from_data);
    TUMBLEGRID_IMPORT(g_object_unref);
    TUMBLEGRID_IMPORT(g_zlib_decompressor_new);
};

// These load their library on first use, and throw Unreadable if it is not installed.

const Vips& vips();
const Jpeg& jpeg();
const Heif& heif();
const Rsvg& rsvg();

} // namespace tumblegrid::jigsaw

#undef TUMBLEGRID_IMPORT
// NOLINTEND(readability-identifier-naming,bugprone-macro-parentheses)
