#include "apps/jigsaw/picture/format/format.hpp"

#include "libpuzzle/base/lines.hpp"

#include <algorithm>
#include <string>

namespace tumblegrid::jigsaw {
namespace {

using namespace std::string_view_literals;
using Bytes = std::string_view;

bool holds(Bytes bytes, std::size_t at, std::initializer_list<Bytes> choices) {
    return at <= bytes.size() &&
           std::ranges::any_of(choices, [&](Bytes choice) { return bytes.substr(at).starts_with(choice); });
}

/// Whether the first box of an ISO media file lists one of these brands.
bool hasBrand(Bytes bytes, std::initializer_list<Bytes> brands) {
    if (!holds(bytes, 4, {"ftyp"}))
        return false;
    for (std::size_t at = 8; at < static_cast<unsigned char>(bytes[3]); at += 4) {
        if (holds(bytes, at, brands))
            return true;
    }
    return false;
}

/// Whether the bytes are XML whose first element is `svg`, with or without a prefix.
bool beginsSvg(Bytes bytes) {
    std::string text(bytes.substr(0, formatBytes));
    std::erase(text, '\0'); // UTF-16 without its zero bytes is good enough for reading the markup.
    std::size_t at = text.find_first_not_of("\xEF\xBB\xBF\xFE\xFF \t\r\n");
    while (holds(text, at, {"<?", "<!"})) {
        const bool declaresEntities =
            holds(text, at, {"<!DOCTYPE"}) && text.find('[', at) < text.find('>', at);
        at = text.find('<', text.find(holds(text, at, {"<!--"}) ? "-->" : declaresEntities ? "]" : ">", at));
    }
    if (!holds(text, at, {"<"}))
        return false;
    const std::string element = text.substr(at, text.find_first_of(" \t\r\n/>", at) - at);
    return element == "<svg" || element.ends_with(":svg");
}

} // namespace

std::span<const PictureFormat> pictureFormats() {
    // clang-format off
    static const std::vector<PictureFormat> formats{
        // This loader reads the ordinary picture of an Ultra HDR file, which is the one for our screen.
        {"JPEG", {".jpg", ".jpeg", ".jpe", ".jfif"}, [](Bytes b) { return holds(b, 0, {"\xFF\xD8\xFF"}); },
         "jpegload_buffer", ".jpg[Q=96,strip]"},
        {"PNG", {".png"}, [](Bytes b) { return holds(b, 0, {"\x89PNG"}); },
         "pngload_buffer", ".png[compression=3]"},
        {"WebP", {".webp"}, [](Bytes b) { return holds(b, 0, {"RIFF"}) && holds(b, 8, {"WEBP"}); },
         "webpload_buffer", ".webp[lossless,effort=0]"},
        {"GIF", {".gif"}, [](Bytes b) { return holds(b, 0, {"GIF87a", "GIF89a"}); }, "gifload_buffer"},
        {"TIFF", {".tif", ".tiff"}, [](Bytes b) { return holds(b, 0, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}); },
         "tiffload_buffer", ".tif[compression=deflate]"},
        {"AVIF", {".avif", ".avifs"}, [](Bytes b) { return hasBrand(b, {"avif", "avis"}); }},
        {"HEIC", {".heic", ".heif", ".hif"}, [](Bytes b) { return hasBrand(b, {"heic", "heix", "mif1", "msf1"}); }},
        {"JPEG XL", {".jxl"}, [](Bytes b) { return holds(b, 0, {"\xFF\x0A", "\0\0\0\x0CJXL "sv}); },
         "jxlload_buffer", "", false},
        {"JPEG 2000", {".jp2", ".j2k", ".jpx"}, [](Bytes b) { return holds(b, 0, {"\xFF\x4F\xFF\x51", "\0\0\0\x0CjP  "sv}); },
         "jp2kload_buffer", "", false},
        {"PPM", {".ppm", ".pgm", ".pbm", ".pnm"},
         [](Bytes b) { return holds(b, 0, {"P1", "P2", "P3", "P4", "P5", "P6"}) && holds(b, 2, {"\n", "\r", " ", "\t", "#"}); }},
        {"BMP", {".bmp"}, [](Bytes b) { return holds(b, 0, {"BM"}) && holds(b, 15, {"\0\0\0"sv}); }},
        {"SVG", {".svg", ".svgz"}, beginsSvg, "", "", false}};
    // clang-format on
    return formats;
}

bool beginsCameraRaw(std::string_view bytes) {
    // Olympus, Panasonic, Fujifilm, Minolta and Sigma; then Canon's three, and Phase One.
    return holds(bytes, 0, {"IIRO", "IIRS", "MMOR", "IIU\0"sv, "FUJIFILMCCD-RAW", "\0MRM"sv, "FOVb"}) ||
           hasBrand(bytes, {"crx "}) || holds(bytes, 6, {"HEAPCCDR"}) ||
           (holds(bytes, 0, {"II*\0"sv, "MM\0*"sv}) && holds(bytes, 8, {"CR\2\0"sv, "IIIICwaR", "MMMMRawC"}));
}

const PictureFormat* formatOfBytes(std::string_view bytes) {
    for (const PictureFormat& format : pictureFormats()) {
        if (format.begins(bytes))
            return &format;
    }
    return nullptr;
}

const PictureFormat* formatOfName(const std::filesystem::path& file) {
    const std::string extension = lowerCase(file.extension().string());
    for (const PictureFormat& format : pictureFormats()) {
        if (std::ranges::count(format.extensions, extension) > 0)
            return &format;
    }
    return nullptr;
}

} // namespace tumblegrid::jigsaw
