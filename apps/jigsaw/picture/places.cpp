#include "apps/jigsaw/picture/places.hpp"

#include "apps/jigsaw/picture/picture_file.hpp"
#include "apps/platform/system/paths.hpp"

namespace tumblegrid::jigsaw {
namespace {

void collectPictures(const std::filesystem::path& folder, int depth,
                     std::vector<std::filesystem::path>& found) {
    const PictureFolder listed = listPictureFolder(folder);
    std::error_code error;
    for (const std::filesystem::path& picture : listed.pictures) {
        // Wallpaper packages link one picture under the names of many screen sizes.
        if (!std::filesystem::is_symlink(picture, error))
            found.push_back(picture);
    }
    for (const std::filesystem::path& inner : listed.folders) {
        if (depth > 0)
            collectPictures(inner, depth - 1, found);
    }
}

} // namespace

std::vector<std::filesystem::path> systemWallpapers() {
    std::vector<std::filesystem::path> found;
    for (const std::filesystem::path& root : UserFolders::get().sharedData) {
        for (const char* name : {"backgrounds", "wallpapers"})
            collectPictures(root / name, 3, found);
    }
    return found;
}

} // namespace tumblegrid::jigsaw
