#include "apps/jigsaw/picture/places.hpp"

#include "apps/jigsaw/picture/picture_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <cstdlib>
#include <sstream>

namespace tumblegrid::jigsaw {
namespace {

std::string environmentOr(const char* name, const std::string& fallback) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : fallback;
}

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

std::filesystem::path homeFolder() {
    return environmentOr("HOME", "/");
}

std::filesystem::path picturesFolder() {
    const std::filesystem::path config = environmentOr("XDG_CONFIG_HOME", homeFolder() / ".config");
    try {
        constexpr std::string_view key = "XDG_PICTURES_DIR=\"";
        std::istringstream lines(readText(config / "user-dirs.dirs", 65'536));
        for (std::string line; std::getline(lines, line);) {
            if (!line.starts_with(key))
                continue;
            const std::string value = line.substr(key.size(), line.rfind('"') - key.size());
            return value.starts_with("$HOME") ? homeFolder().string() + value.substr(5) : value;
        }
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch)
        // Most systems without a desktop have no such file.
    }
    return homeFolder() / "Pictures";
}

std::vector<std::filesystem::path> systemWallpapers() {
    std::vector<std::filesystem::path> found;
    std::istringstream roots(environmentOr("XDG_DATA_DIRS", "/usr/local/share:/usr/share"));
    for (std::string root; std::getline(roots, root, ':');) {
        for (const char* name : {"backgrounds", "wallpapers"})
            collectPictures(std::filesystem::path(root) / name, 3, found);
    }
    return found;
}

} // namespace tumblegrid::jigsaw
