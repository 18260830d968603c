#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace tumblegrid::jigsaw {

/// A kind of picture file that can be opened.
struct PictureFormat {
    std::string_view name;
    std::vector<std::string_view> extensions;
    bool (*begins)(std::string_view bytes);
    std::string_view loader; ///< The operation of libvips that reads it, if libvips does.
    std::string_view saver;  ///< The suffix and options with which libvips writes it, if we ever do.
    bool trusted = true;     ///< False if libvips calls its decoder untrusted.
};

/// So many of a file's first bytes tell its format.
inline constexpr std::size_t formatBytes = 65'536;

std::span<const PictureFormat> pictureFormats();

/// Whether it begins as a camera's raw file does. Those that begin as a plain TIFF are not seen here.
bool beginsCameraRaw(std::string_view bytes);

// These give null if there is none.

const PictureFormat* formatOfBytes(std::string_view bytes);
const PictureFormat* formatOfName(const std::filesystem::path& file);

} // namespace tumblegrid::jigsaw
