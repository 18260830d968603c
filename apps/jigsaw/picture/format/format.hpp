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
    /// The libvips operation that reads the format. Empty if libvips does not read it for us.
    std::string_view loader;
    /// The suffix and options with which libvips writes the format. Empty if we never write it.
    std::string_view saver;
    bool trusted = true; ///< False if libvips calls its decoder untrusted.
};

/// The number of bytes at the start of a file that are examined to find its format.
inline constexpr std::size_t formatBytes = 65'536;

std::span<const PictureFormat> pictureFormats();

/// Whether the bytes begin as a camera's raw file does. Raw files that begin as a plain TIFF are not detected
/// here.
bool beginsCameraRaw(std::string_view bytes);

// These two return null if no format matches.

const PictureFormat* formatOfBytes(std::string_view bytes);
const PictureFormat* formatOfName(const std::filesystem::path& file);

} // namespace tumblegrid::jigsaw
