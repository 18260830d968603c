#include "apps/jigsaw/picture/picture_file.hpp"

#include "apps/platform/system/paths.hpp"
#include "assets/assets.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <algorithm>
#include <array>

namespace tumblegrid::jigsaw {
namespace {

/// A larger file is mapped into memory rather than read.
constexpr std::size_t mostBytesRead = std::size_t{64} << 20;

bool hasPictureExtension(const std::filesystem::path& file) {
    constexpr std::array known{".avif", ".bmp", ".gif", ".heic", ".heif", ".jfif", ".jpeg",
                               ".jpg",  ".jxl", ".png", ".svg",  ".tif",  ".tiff", ".webp"};
    return std::ranges::find(known, lowerCase(file.extension().string())) != known.end();
}

} // namespace

PictureFile openPicture(const std::string& name) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(name, error);
    if (const auto builtIn = assets::find("pictures/" + lowerCase(name) + ".svg"); builtIn && error)
        return {name, *builtIn};
    if (!error && size > mostBytesRead) {
        const auto bytes = mapFile(name);
        return {name, *bytes, bytes};
    }
    const auto bytes = std::make_shared<const std::string>(readBytes(name, mostBytesRead));
    return {name, *bytes, bytes};
}

std::vector<std::string> builtInPictures() {
    std::vector<std::string> names = assets::list("pictures");
    std::ranges::stable_partition(names, [](const std::string& name) { return name == "owl"; });
    return names;
}

PictureFolder listPictureFolder(const std::filesystem::path& folder) {
    PictureFolder found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        if (path.filename().string().starts_with('.'))
            continue;
        if (entry->is_directory(error))
            found.folders.push_back(path);
        else if (hasPictureExtension(path) && entry->is_regular_file(error))
            found.pictures.push_back(path);
    }
    for (auto* paths : {&found.folders, &found.pictures})
        std::ranges::sort(*paths, {},
                          [](const std::filesystem::path& path) { return lowerCase(path.string()); });
    return found;
}

} // namespace tumblegrid::jigsaw
