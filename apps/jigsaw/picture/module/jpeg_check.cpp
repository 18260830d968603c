
#include "apps/jigsaw/picture/module/file_bytes.hpp"
#include "apps/jigsaw/picture/module/reader.hpp"
#include "libpuzzle/base/translate.hpp"

// clang-format off: each of these needs the one before it
#include <cstdio>
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include <algorithm>
#include <csetjmp>

namespace tumblegrid::jigsaw {
namespace {

struct JpegTrial {
    jpeg_decompress_struct decoder{};
    jpeg_error_mgr errors{};
    std::jmp_buf escape{};
    const char* loss = nullptr;
};

/// Stops the trial read. Errors other than missing data are left for libvips to find and report.
[[noreturn]] void abandonTrial(j_common_ptr decoder) {
    std::longjmp(static_cast<JpegTrial*>(decoder->client_data)->escape, 1);
}

void onJpegWarning(j_common_ptr decoder, int /*level*/) {
    JpegTrial& trial = *static_cast<JpegTrial*>(decoder->client_data);
    const int code = trial.errors.msg_code;
    // Arithmetic coding may stop at any marker, so there only the end marker shows that nothing is missing.
    if (code == JWRN_HIT_MARKER || (code == JWRN_JPEG_EOF && trial.decoder.arith_code != 0))
        trial.loss = "its data ends before the picture does";
    else if (code == JWRN_MUST_RESYNC || code == JWRN_HUFF_BAD_CODE)
        trial.loss = "part of its data is missing or corrupt";
    if (trial.loss != nullptr)
        abandonTrial(decoder);
}

/// A file of several scans that is cut off between two of them causes no warning, so this checks for it.
bool hasEveryScan(const jpeg_decompress_struct& decoder) {
    for (int index = 0; index < decoder.num_components; ++index)
        if (decoder.comp_info[index].quant_table == nullptr ||
            (decoder.coef_bits != nullptr &&
             std::ranges::any_of(decoder.coef_bits[index], [](int lacking) { return lacking != 0; })))
            return false;
    return true;
}

/// longjmp can leave this function, so nothing in it may have a destructor.
void runTrial(JpegTrial& trial, std::string_view bytes) {
    jpeg_decompress_struct& decoder = trial.decoder;
    if (setjmp(trial.escape) != 0)
        return;
    jpeg_create_decompress(&decoder);
    jpeg_mem_src(&decoder, reinterpret_cast<const unsigned char*>(bytes.data()),
                 static_cast<unsigned long>(bytes.size()));
    jpeg_read_header(&decoder, TRUE);
    decoder.scale_denom = 8 * decoder.scale_num;
    jpeg_start_decompress(&decoder);
    if (!hasEveryScan(decoder)) {
        trial.loss = "its last scans are missing";
        return;
    }
    JSAMPARRAY row = decoder.mem->alloc_sarray(
        reinterpret_cast<j_common_ptr>(&decoder), JPOOL_IMAGE,
        decoder.output_width * static_cast<JDIMENSION>(decoder.output_components), 1);
    while (jpeg_read_scanlines(&decoder, row, 1) == 1 && decoder.output_scanline < decoder.output_height) {
    }
}

} // namespace

void requireWholeJpeg(std::string_view bytes) {
    JpegTrial trial;
    trial.decoder.err = jpeg_std_error(&trial.errors);
    trial.decoder.client_data = &trial;
    trial.errors.error_exit = abandonTrial;
    trial.errors.emit_message = onJpegWarning;
    runTrial(trial, withoutZeroFill(bytes));
    jpeg_destroy_decompress(&trial.decoder);
    if (trial.loss != nullptr)
        throw Unreadable(Unreadable::Cause::Damaged, tr(trial.loss));
}

} // namespace tumblegrid::jigsaw
