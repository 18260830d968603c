#include "apps/jigsaw/picture/picture_file.hpp"

#include "apps/jigsaw/picture/built_in.hpp"
#include "apps/jigsaw/picture/format/format.hpp"
#include "apps/platform/system/paths.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

namespace tumblegrid::jigsaw {
namespace {

/// A larger file is mapped into memory rather than read.
constexpr std::size_t maxBytesRead = std::size_t{64} << 20;

bool seemsAPicture(const FolderEntry& file) {
    if (formatOfName(file.path) != nullptr)
        return true;
    if (file.isInCloud)
        return false;
    std::string start(formatBytes, '\0');
    std::ifstream stream(file.path, std::ios::binary);
    start.resize(static_cast<std::size_t>(stream.read(start.data(), std::ssize(start)).gcount()));
    return formatOfBytes(start) != nullptr;
}

void collectPictures(const std::filesystem::path& folder, int depth,
                     std::vector<std::filesystem::path>& found) {
    const PictureFolder listed = listPictureFolder(folder);
    std::error_code error;
    // Wallpaper packages link one picture under the names of many screen sizes.
    std::ranges::copy_if(listed.pictures, std::back_inserter(found),
                         [&](const auto& picture) { return !std::filesystem::is_symlink(picture, error); });
    for (const std::filesystem::path& inner : listed.folders) {
        if (depth > 0)
            collectPictures(inner, depth - 1, found);
    }
}

} // namespace

PictureFile openPicture(const std::string& name) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(name, error);
    if (error && pictureSetOf(name) != nullptr)
        return builtInPicture(name);
    if (!error && size > maxBytesRead) {
        const auto bytes = mapFile(name);
        return {name, *bytes, bytes};
    }
    const auto bytes = std::make_shared<const std::string>(readBytes(name, maxBytesRead));
    return {name, *bytes, bytes};
}

PictureFolder listPictureFolder(const std::filesystem::path& folder) {
    PictureFolder found;
    for (const FolderEntry& entry : entriesOf(folder)) {
        if (entry.isHidden)
            continue;
        if (entry.isFolder)
            found.folders.push_back(entry.path);
        else if (entry.isFile)
            (seemsAPicture(entry) ? found.pictures : found.others).push_back(entry.path);
    }
    for (auto* paths : {&found.folders, &found.pictures, &found.others})
        std::ranges::sort(*paths, {},
                          [](const std::filesystem::path& path) { return lowerCase(path.string()); });
    return found;
}

std::vector<std::filesystem::path> systemWallpapers() {
    std::vector<std::filesystem::path> found;
    for (const std::filesystem::path& folder : UserFolders::get().wallpapers)
        collectPictures(folder, 3, found);
    return found;
}

} // namespace tumblegrid::jigsaw
